// Turns a player's controls into the turns that a snake means to take.
#pragma once

#include "games/snake/rules/deluxe/state.h"

// Reads one tick's controls. Returns the HELD_ bits that are newly pressed, with directions as they
// are in the maze.
unsigned snake_read_controls(struct maze_snake *snake, const struct controls *controls,
                             bool upright);

// Moves on to the next turn, once the snake has a new heading.
void snake_finish_turn(struct maze_snake *snake);
