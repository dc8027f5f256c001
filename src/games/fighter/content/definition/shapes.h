// Reads the colour lines and shape lines of a definition.
#pragma once

#include "games/fighter/content/definition/reader.h"

// Reads the words NAME RRGGBB [RRGGBB], where the second colour is for the second palette.
void fighter_read_palette(struct definition *definition, char **words);

// Adds a shape to the current part. Returns false if the line is not a shape line.
bool fighter_read_shape(struct definition *definition, char **words);
