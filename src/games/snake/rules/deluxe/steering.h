// Turns a player's controls into the turns that a snake means to take.
#pragma once

#include "games/snake/rules/deluxe/state.h"

// Reads one tick's controls. Returns the HELD_ bits that are newly pressed.
unsigned snake_read_controls(struct maze_snake *snake, const struct controls *controls);

// Moves on to the next turn, once the snake has a new heading.
void snake_finish_turn(struct maze_snake *snake);
