// Holds the inner loops of drawing. They stand in for pixman's, which take a few times as long over
// the short rows of small sprites, and cannot skip what is clear.
#pragma once

#include "gfx/raster/bitmap.h"

enum {
    CACHE_LINE = 16 // In pixels.
};

// A target is the opaque piece of the picture that is drawn on. The loops work in whole groups, so
// each row needs BITMAP_GROUP spare pixels on either side.
struct target {
    uint32_t *pixels; // This is the top left corner of `area`.
    int stride;       // This is in pixels.
    struct area area;
};

// A placement says where a bitmap goes, and how it is changed on the way.
struct placement {
    int x, y;        // This is where its top left corner goes, after any mirroring.
    unsigned weight; // This is the opacity, in 256ths.
    bool flip_x, flip_y;
    uint32_t glare; // This opaque pixel is mixed into its colours, by so many 256ths.
    unsigned glare_weight;
};

// Both draw in `area`, which must be within the target's and must not be empty. A bitmap must cover
// it too.
void blend_fill(const struct target *target, struct area area, uint32_t pixel);
void blend_bitmap(const struct target *target, struct area area, const struct bitmap *bitmap,
                  const struct placement *placement);
