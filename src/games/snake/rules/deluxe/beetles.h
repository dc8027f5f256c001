// Brings beetles into the maze, moves them, and scores those that were caught.
#pragma once

#include "games/snake/rules/deluxe/state.h"

// Returns true if running into this beetle is a crash.
bool snake_beetle_is_deadly(const struct beetle *beetle);

// Returns true if the beetle can be caught.
bool snake_beetle_is_loose(const struct beetle *beetle);

// Returns true if any of the beetle is in the cell.
bool snake_beetle_covers(const struct beetle *beetle, struct cell cell);

// Returns the new beetle, or NULL if there is no room for one.
struct beetle *snake_add_beetle(struct maze_state *state, enum beetle_kind kind, struct cell cell);

// Returns what a beetle is worth after a streak of this many.
int snake_beetle_points(int streak);

// Marks the beetle as the player's, to be scored after `delay` ticks.
void snake_catch_beetle(struct beetle *beetle, int player, int delay);

// Moves the beetles at `rate` percent of their speed.
void snake_move_beetles(const struct maze_tick *tick, int rate);

// Lets one tick of the garden's time pass for the beetles, and brings more if any are missing.
void snake_age_beetles(const struct maze_tick *tick);

// Scores the caught beetles whose turn has come. Call it in every tick.
void snake_score_beetles(const struct maze_tick *tick);
