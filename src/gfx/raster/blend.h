// The inner loops of drawing. They stand in for pixman's, which take a few times as long over the
// short rows of small sprites, and cannot skip what is clear.
#pragma once

#include "gfx/raster/bitmap.h"

// Opaque pixels, in rows of `width`.
struct target {
    uint32_t *pixels;
    int width;
};

void blend_fill(struct target target, struct area area, uint32_t pixel);

// Lays the bitmap with its corner at x, y, within an area that it covers. `part` is how much of it
// shows, in 256ths.
void blend_bitmap(struct target target, struct area area, const struct bitmap *bitmap, int x, int y,
                  unsigned part);
