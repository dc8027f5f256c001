// Draws the night garden that is behind the board and the pages.
#pragma once

#include "gfx/canvas.h"

// Covers the canvas.
void snake_draw_garden(const struct canvas *canvas);

// Draws the fireflies where they are after `age` ticks.
void snake_draw_fireflies(const struct canvas *canvas, int age);
