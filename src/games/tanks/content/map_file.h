// Reads a map from the lines of a text file. docs/maps.md describes the format.
#pragma once

#include "config/problems.h"
#include "games/tanks/rules/common/map.h"

// Fills in all of the map but its name and origin. Returns false, with a problem added, if the
// lines are not a map that can be played.
bool tanks_parse_map(struct tanks_map *map, char **lines, const char *file,
                     struct problems *problems);
