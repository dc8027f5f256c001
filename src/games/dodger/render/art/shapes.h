// Draws rings and ribbons. They change in every frame, so they are polygons and not sprites.
#pragma once

#include "gfx/canvas.h"

enum {
    RIBBON_LIMIT = 60 // A ribbon has at most this many points.
};

// Draws a bright ring with a faint band inside it. A strength of 1 is full, and 0 is invisible.
void dodger_draw_ring(const struct canvas *field, struct vec at, double radius, uint32_t colour,
                      double strength);

// Draws a ribbon along `count` points, which tapers from `width` to nothing.
void dodger_draw_ribbon(const struct canvas *field, const struct vec *points, int count,
                        double width, uint32_t colour, double alpha);
