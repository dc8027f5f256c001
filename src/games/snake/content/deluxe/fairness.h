// Checks that a shape can be played beside any other shape of its stage.
#pragma once

#include "games/snake/rules/deluxe/content.h"

// Returns what is wrong with the cell `where` of this shape, or NULL if the shape is fair.
const char *snake_find_unfairness(const struct maze_stage *stage, int index, struct cell *where);
