// Paints the night sky, with its nebula, planet and clouds, and the frame around the field. Nothing
// in art/ knows a game's state, so any rule set can use it.
#pragma once

#include "gfx/sprite/sprite.h"

// Covers a canvas of this width.
void dodger_paint_sky(cairo_t *cr, double width);

// Returns that sky as a sprite.
struct sprite dodger_night_sky(double width);

// Dims the sky inside `field`, and frames it in the colour `edge`.
void dodger_paint_frame(cairo_t *cr, struct rect field, uint32_t edge);
