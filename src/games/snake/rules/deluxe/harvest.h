// Grows the halves of the maze, and lets snakes eat what is in them.
#pragma once

#include "games/snake/rules/deluxe/state.h"

// Gives a half its next shape, with fresh berries and sleeping beetles.
void snake_grow_half(const struct maze_tick *tick, int half);

// Lets the player's snake eat whatever is under its head.
void snake_eat(const struct maze_tick *tick, int player);

void snake_break_chain(const struct maze_tick *tick, int player);
