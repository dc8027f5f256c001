// The settings and every game's library, as one marquee.ini and the folder around it give them.
#pragma once

#include "games/list.h"

struct collection {
    struct settings *settings;
    struct problems problems; // of all those files; whatever was right in them is in effect
    char *path;               // of marquee.ini, or NULL
    bool is_safe;
    bool found_file;
    bool file_is_broken; // it has a mistake, or could not be read
    void **libraries;    // in the order of the games
};

// With a NULL path, it holds the defaults and what the program ships.
struct collection *collection_open(const char *settings_path);
// The same, but leaves out the owner's maps and fighters.
struct collection *collection_open_safely(const char *settings_path);
void collection_close(struct collection *collection);

struct section *collection_options(const struct collection *collection, const struct game *game);
const void *collection_library(const struct collection *collection, const struct game *game);
