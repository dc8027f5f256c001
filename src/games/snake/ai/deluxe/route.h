// Looks a few turns ahead through the maze, and picks the best way out of a cell.
#pragma once

#include "games/snake/rules/deluxe/state.h"

// An outlook is what a player has taken in, and how they weigh it.
struct outlook {
    struct cell_set food, beetles, prey;
    int depth;      // They plan this many cells ahead.
    int body_sight; // They see that a route meets a snake only within this many cells.
    int reaction;   // They have not yet noticed a strike that is younger than this.
    bool cautious;
};

// Returns the heading to take from the cell that the snake's head is in.
int snake_plan_route(const struct maze_state *state, int player, const struct outlook *outlook,
                     struct rng *rng);
