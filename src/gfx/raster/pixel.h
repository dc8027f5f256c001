// Arithmetic on a pixel's four channels at once. A part is a share in 256ths, which makes both
// nothing and the whole exact, and needs no division.
#pragma once

#include <stdint.h>

#include "base/geometry.h"

#define PIXEL_OPAQUE 0xff000000U

enum {
    PIXEL_WHOLE = 256
};

static inline unsigned pixel_part(double share) {
    return (unsigned)(clamp(share, 0, 1) * PIXEL_WHOLE + 0.5);
}

static inline uint32_t pixel_scale(uint32_t pixel, unsigned part) {
    return ((pixel & 0xff00ff) * part >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * part & 0xff00ff00);
}

static inline uint32_t pixel_over(uint32_t above, uint32_t below) {
    return above + pixel_scale(below, PIXEL_WHOLE - (above >> 24));
}

static inline uint32_t pixel_of(uint32_t colour, double alpha) {
    return pixel_scale(colour | PIXEL_OPAQUE, pixel_part(alpha));
}
