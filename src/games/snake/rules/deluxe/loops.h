// Finds the loops that snakes close, and catches what is inside them.
#pragma once

#include "games/snake/rules/deluxe/state.h"

enum {
    LOOP_GAP = 2 // A loop counts as closed while the head still has this many cells to go.
};

// Returns the cells inside the loops of this snake, and of its partner with it.
struct cell_set snake_looped_cells(const struct maze_state *state, int player);

// Catches the beetles, and hurts a dazed mongoose, inside those loops.
void snake_close_loops(const struct maze_tick *tick, int player);
