// Draws the board: the lawn, its fence, and the walls on it.
#pragma once

#include "engine/renderer.h"

// Draws on a canvas that is in the field's units.
void snake_draw_board(const struct scene *scene, const struct canvas *field);

// Paints one cell of wall around the origin. `style` is from 0 to 4.
void snake_paint_stone(cairo_t *cr, int style);
