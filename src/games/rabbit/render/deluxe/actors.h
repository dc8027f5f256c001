// Draws the tiger, the burrows and the rabbits.
#pragma once

#include "games/rabbit/render/deluxe/view.h"

void rabbit_draw_tiger(const struct board_scene *board);

// Draws the backs of the burrows, with the warnings of the next strike.
void rabbit_draw_burrows(const struct board_scene *board);

// Draws the rabbits, and the fronts of the burrows over them.
void rabbit_draw_rabbits(const struct board_scene *board);
