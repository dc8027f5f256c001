// The library holds the maps that the program ships and those that the owner adds.
#pragma once

#include "config/problems.h"
#include "games/tanks/rules/common/map.h"

enum {
    OWNER_MAP_LIMIT = 50,
    MAP_FILE_KIB = 16,
    MAP_NAME_LIMIT = 20, // In characters.
};

// The maps are in the order of the map choice: the shipped ones, and then the owner's by name.
struct tanks_library {
    struct tanks_map *maps;
    int count;
};

// These are the `open_library` and `close_library` of struct game.
void *tanks_open_library(const char *folder, struct problems *problems);
void tanks_close_library(void *library);

// Returns the map with this name, as someone typed it, or NULL.
const struct tanks_map *tanks_find_map(const struct tanks_library *library, const char *typed);

// Returns a map's name for the screen. A shipped map's name is translated, and an owner's is not.
const char *tanks_map_title(const struct tanks_map *map);
