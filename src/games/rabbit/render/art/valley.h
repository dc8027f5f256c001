// Paints the valley behind the gate, at each hour of the day.
#pragma once

#include <cairo.h>

enum {
    NARROW_WIDTH = 700 // A canvas narrower than this has no room for scenery at its sides.
};

// Covers a canvas of this width. The valley is laid out from its two edges, since the lanes cover
// the middle.
void rabbit_paint_valley(cairo_t *cr, double width, int hour);
