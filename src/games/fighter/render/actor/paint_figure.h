// Paints a figure by hanging its parts on its skeleton, from the furthest to the nearest.
#pragma once

#include <cairo.h>

#include "games/fighter/content/figure.h"

// Paints in field units. The figure faces right and stands on the origin.
void fighter_paint_figure(cairo_t *cr, const struct fighter_figure *figure,
                          const struct figure_picture *picture, int palette);

// Returns the box that fighter_paint_figure stays within.
struct rect fighter_figure_bounds(const struct fighter_figure *figure,
                                  const struct figure_picture *picture);

// Paints one part around the origin, in the drawing's units. A part that is missing paints nothing.
void fighter_paint_part(cairo_t *cr, const struct fighter_figure *figure, const char *name,
                        int palette);

// Returns the box that fighter_paint_part stays within.
struct rect fighter_part_bounds(const struct fighter_figure *figure, const char *name);
