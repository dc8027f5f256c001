// Puts a snake at the start, and moves it through the maze.
#pragma once

#include "games/snake/rules/deluxe/state.h"

enum {
    DASH_COST = 5,    // In segments.
    DASH_LENGTH = 10, // A shorter snake cannot dash.
};

static inline bool maze_can_dash(const struct maze_snake *snake) {
    return snake->dash_recharge == 0 && snake->length >= DASH_LENGTH;
}

// Lays the snake out at the start, to wait for a push.
void snake_place(const struct maze_tick *tick, int player);

// Dashes, or takes a turn that was asked for just too late. `pressed` has the new HELD_ bits.
void snake_handle_presses(const struct maze_tick *tick, int player, unsigned pressed);

// Moves the snake at `rate` percent of its speed. Returns true if it is up against something that
// it has now been warned of for long enough, and sets `cause`.
bool snake_move(const struct maze_tick *tick, int player, int rate, enum crash_cause *cause);
