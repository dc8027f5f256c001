// Holds the inner loops of drawing. They stand in for pixman's, which take a few times as long over
// the short rows of small sprites, and cannot skip what is clear.
#pragma once

#include "gfx/raster/bitmap.h"

// A target is the opaque picture that is drawn on, in rows of `width` pixels.
struct target {
    uint32_t *pixels;
    int width;
};

void blend_fill(struct target target, struct area area, uint32_t pixel);

// Blends the bitmap, with its corner at x, y, into an area that it covers. `weight` is its opacity
// in 256ths.
void blend_bitmap(struct target target, struct area area, const struct bitmap *bitmap, int x, int y,
                  unsigned weight);
