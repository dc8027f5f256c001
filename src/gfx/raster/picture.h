// A picture is a finished frame that has no pixels yet. Whoever shows it asks for the parts that it
// lacks, and gets them piece by piece while each is still in the processor's cache.
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "gfx/raster/area.h"

// Takes one piece of a picture, in rows that are `stride` pixels apart. Each pixel is 0xXXRRGGBB.
// The pixels last only until the sink returns. Two threads may be in the sink at once, with pieces
// from different rows.
typedef void picture_sink(void *data, struct area area, uint32_t *pixels, int stride);

struct picture {
    int width, height;
    // This is where the picture differs from the one before. For the first, it is everywhere.
    const cairo_region_t *changed;
    // Gives the sink every pixel of `part` once, or of the whole picture if that is NULL. It may
    // give pixels around them too.
    void (*compose)(const struct picture *picture, const cairo_region_t *part, picture_sink *sink,
                    void *data);
};

// Composes a part of the picture, or all of it if `part` is NULL, into memory that has 4 bytes a
// pixel and `stride` bytes a row. That memory is never read, so it may be a screen's.
void picture_copy(const struct picture *picture, const cairo_region_t *part, void *to, int stride);
