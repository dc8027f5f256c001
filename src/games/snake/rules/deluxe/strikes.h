// Plays the attacks that mark the ground before they land, and the timing of the moving hedges.
#pragma once

#include "games/snake/rules/deluxe/state.h"

enum {
    LANE_TICKS = 18 // A swoop or a rush takes this long to cross the maze.
};

static inline bool strike_is_deadly(const struct strike *strike) {
    return strike->kind != STRIKE_NONE && strike->age >= strike->warning;
}

// Announces a strike, which lands after the tuning's warning and is deadly for `ticks`.
void snake_add_strike(const struct maze_tick *tick, enum strike_kind kind, struct cell_area area,
                      int heading, int ticks);

// Announces a strike that crosses the whole maze through this cell.
void snake_add_lane(const struct maze_tick *tick, enum strike_kind kind, struct cell through,
                    int heading);

// Returns the running snake that the next attack is aimed at, or NULL.
const struct maze_snake *snake_choose_prey(struct maze_state *state);

// Lets one tick of the garden's time pass for the strikes, the spouts, the owl and the hedges.
void snake_age_strikes(const struct maze_tick *tick);
