// Says what a snake can crash into, and raises the alarm before it does.
#pragma once

#include "games/snake/rules/deluxe/state.h"

// Returns what the snake would crash into if it entered the cell `steps` steps from now.
enum crash_cause snake_danger_in(const struct maze_state *state, int player, struct cell cell,
                                 int steps);

// Returns the heading of the snake's next step, which is its waiting turn if that way is clear.
// Returns NO_HEADING at a fork where it has not been told which way to go.
int snake_next_way(const struct maze_state *state, int player);

// Counts the ticks for which a crash has been near, and slows time as that begins.
void snake_watch_for_danger(const struct maze_tick *tick, int player);

void snake_crash(const struct maze_tick *tick, int player, enum crash_cause cause);

// Crashes a snake whose head is under a strike, and lets the mongoose bite its tail.
void snake_suffer_strikes(const struct maze_tick *tick, int player);
