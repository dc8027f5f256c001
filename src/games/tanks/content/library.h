// The library holds the maps that the program ships and those that the owner adds.
#pragma once

#include <glib.h>

#include "config/problems.h"
#include "games/tanks/rules/common/map.h"

enum {
    OWNER_MAP_LIMIT = 50,
    ARENA_COUNT = 4,
    MAP_FILE_KIB = 16,
    MAP_NAME_LIMIT = 20, // In characters.
};

// The maps are in the order of the map choice: the shipped ones, and then the owner's by name.
struct tanks_library {
    struct tanks_map *maps;
    int count;
    // These are shipped for the deluxe rules alone. An owner's map of the same name hides one.
    struct tanks_map *arenas; // There are ARENA_COUNT.
};

// These are the `open_library` and `close_library` of struct game.
void *tanks_open_library(const char *folder, struct problems *problems);
void tanks_close_library(void *library);

// Returns the map with this name, as someone typed it, or NULL.
const struct tanks_map *tanks_find_map(const struct tanks_library *library, const char *typed);

// Returns the maps that a rule set offers, in order. The caller frees the list with
// g_ptr_array_unref.
GPtrArray *tanks_list_maps(const struct tanks_library *library, bool with_arenas);

// Returns the index in such a list of the map with this name, as someone typed it, or -1.
int tanks_index_of_map(const GPtrArray *maps, const char *typed);

// Returns the map with this name from such a list. Returns NULL, with a problem added, if there is
// none.
const struct tanks_map *tanks_require_map(const struct tanks_library *library, bool with_arenas,
                                          const char *typed, struct problems *problems);

// Returns a map's name for the screen. A shipped map's name is translated, and an owner's is not.
const char *tanks_map_title(const struct tanks_map *map);
