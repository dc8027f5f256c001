// A collection holds a cabinet's games, its settings and each game's library of maps or fighters.
// It is read from marquee.ini and the folder that the file is in.
#pragma once

#include "config/settings.h"
#include "engine/game.h"

enum {
    GAME_LIMIT = 16
};

// This is the [menu] section.
struct menu_settings {
    unsigned boot_into;     // This is 0 for the menu, or 1 more than the index of a game.
    unsigned single_game;   // This is 0 for none, or 1 more than the index of a game.
    bool shown[GAME_LIMIT]; // These are in the order of the games.
};

struct collection {
    const struct game *const *games; // They are in the menu's order, and the list ends with NULL.
    int game_count;
    struct settings *settings; // Its sections include those of the menu and of each game.
    struct menu_settings menu;
    struct game_options *options[GAME_LIMIT];
    void *libraries[GAME_LIMIT];
    struct logo *logo; // The owner's logo.png, or NULL.
    char *pad_list;    // These are the usable lines of the owner's gamecontrollerdb.txt, or NULL.

    struct problems problems; // Whatever was right in a file with a problem is still in effect.
    char *path;               // The path of marquee.ini, or NULL.
    bool is_safe;             // The owner's maps and fighters were left out.
    bool found_file;
    bool file_is_broken; // The file has a mistake, or could not be read.

    struct menu_table *menu_table;
};

// Returns a collection that has the default settings and no libraries, so it cannot start a match
// until collection_open_library has been called.
struct collection *collection_create(const struct game *const *games);

// Reads the settings and opens the libraries. With a NULL path, the collection has the default
// settings and the content that the program ships.
struct collection *collection_open(const struct game *const *games, const char *settings_path);
// Does the same, but leaves out the owner's maps and fighters.
struct collection *collection_open_safely(const struct game *const *games,
                                          const char *settings_path);
// Opens one game's library with the content that the program ships, unless it is open already.
void collection_open_library(struct collection *collection, const struct game *game);
void collection_close(struct collection *collection);

// These return a game's options and library. The game must be in the collection.
struct game_options *collection_options(const struct collection *collection,
                                        const struct game *game);
const void *collection_library(const struct collection *collection, const struct game *game);
