// Paints fire, slashes, water, fireworks and lightning in flat colours, which cost the cache
// little.
#pragma once

#include <cairo.h>

#include "games/fighter/content/figure.h"

enum {
    BURST_SIZE = 360,  // A small burst is centred on the origin, in a square of this side.
    TOWER_WIDTH = 640, // A large one stands on the origin.
    TOWER_HEIGHT = 760,
};

// `spent` is the share of its life that the burst has had.
void fighter_paint_burst(cairo_t *cr, enum burst burst, bool towers, uint32_t colour, double spent);

// Returns a number from 0 up to 1 that looks random, and is always the same for an index.
double fighter_scatter(int index);

// Adds a long diamond that points away from the origin, between two distances from it.
void fighter_path_needle(cairo_t *cr, double angle, double from, double to, double half_width);
