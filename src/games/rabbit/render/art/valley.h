// Paints the valley behind the gate, at each hour of the day.
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "base/geometry.h"

enum {
    NARROW_WIDTH = 700 // A canvas narrower than this has no room for scenery at its sides.
};

// Covers a canvas of this width. The valley is laid out from its two edges, since the lanes cover
// the middle.
void rabbit_paint_valley(cairo_t *cr, double width, int hour);

// Paints a range of peaks, with their contour lines in the colour `cuts`.
void rabbit_paint_range(cairo_t *cr, double width, double top, double half, uint32_t colour,
                        uint32_t cuts);

// Paints a roof with upturned eaves, about 100 across, whose lower edge is on the origin.
void rabbit_paint_eaves(cairo_t *cr);

// Paints a house if there is one storey, and a pagoda if there are more.
void rabbit_paint_building(cairo_t *cr, struct vec foot, double scale, int storeys, int hour);
