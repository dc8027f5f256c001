// The maps that the program ships and those that the owner adds. docs/maps.md has the format.
#pragma once

#include "config/problems.h"
#include "games/tanks/rules/rules.h"

enum {
    OWNER_MAP_LIMIT = 50,
    MAP_FILE_KIB = 16,
    MAP_NAME_LIMIT = 20, // characters
};

// In the order of the map choice: the shipped maps, then the owner's by name.
struct tanks_library {
    struct tanks_map *maps;
    int count;
};

// As struct game wants them.
void *tanks_open_library(const char *folder, struct problems *problems);
void tanks_close_library(void *library);

// By a name as someone typed it. Returns NULL if there is none.
const struct tanks_map *tanks_find_map(const struct tanks_library *library, const char *typed);

// map_file.c: fills in all of the map but its name. Returns false, with a problem added, if the
// lines are not a map that can be played.
bool tanks_parse_map(struct tanks_map *map, char **lines, const char *file,
                     struct problems *problems);

// For the screen: a shipped map's name is translated, and an owner's is not.
const char *tanks_map_title(const struct tanks_map *map);
