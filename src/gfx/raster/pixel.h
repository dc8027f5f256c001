// Provides arithmetic on a pixel's four channels at once. A weight is a fraction in 256ths, which
// makes both 0 and 1 exact and needs no division.
#pragma once

#include <stdint.h>

#include "base/geometry.h"

#define PIXEL_OPAQUE 0xff000000U

enum {
    WEIGHT_FULL = 256
};

static inline unsigned pixel_weight(double share) {
    return (unsigned)(clamp(share, 0, 1) * WEIGHT_FULL + 0.5);
}

static inline uint32_t pixel_scale(uint32_t pixel, unsigned weight) {
    return ((pixel & 0xff00ff) * weight >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * weight & 0xff00ff00);
}

static inline uint32_t pixel_over(uint32_t above, uint32_t below) {
    return above + pixel_scale(below, WEIGHT_FULL - (above >> 24));
}

// Returns the premultiplied pixel for a 0xRRGGBB colour.
static inline uint32_t pixel_of(uint32_t colour, double alpha) {
    return pixel_scale(colour | PIXEL_OPAQUE, pixel_weight(alpha));
}
