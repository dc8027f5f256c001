// Places the fruit and the walls.
#pragma once

#include "games/snake/rules/state.h"

// Picks a random cell of empty lawn. Returns false, and leaves `cell` alone, if there is none.
bool snake_pick_free_cell(struct snake_state *state, struct cell *cell);

// Replaces all walls with the sprouts of this level, which must be 2 or more.
void snake_plant_level(struct snake_state *state, int level);

// Turns sprouts into walls, except under a snake or near its head. Returns how many rose.
int snake_raise_walls(struct snake_state *state);
