// Paints the plants that the garden and the board share.
#pragma once

#include "gfx/sprite/paint.h"

// Paints a leaf that grows from `at` and points `angle` clockwise from straight up.
void snake_paint_leaf(cairo_t *cr, struct vec at, double angle, double length, uint32_t colour);

void snake_paint_flower(cairo_t *cr, struct vec at, double size, uint32_t colour);
