// Paints the smear that a striking limb leaves in a clip: a crescent if it was swung, and a cone of
// speed lines if it went straight. Both functions work in the drawing's units.
#pragma once

#include <cairo.h>

#include "games/fighter/content/figure.h"

// Paints from the nearest band to the furthest, for a `cr` that puts each under what it has.
void fighter_paint_smear(cairo_t *cr, const struct fighter_figure *figure,
                         const struct figure_picture *picture, int palette);

// Returns the box that fighter_paint_smear stays within.
struct rect fighter_smear_bounds(const struct fighter_figure *figure,
                                 const struct figure_picture *picture);
