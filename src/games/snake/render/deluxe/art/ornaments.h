// Paints the plant or ornament that marks out each look.
#pragma once

#include "games/snake/rules/deluxe/content.h"
#include "gfx/sprite/paint.h"

// It is about `size` across. `variety` turns and changes it a little.
void snake_paint_ornament(cairo_t *cr, enum look look, struct vec at, double size, int variety);
