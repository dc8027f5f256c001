// For the few shapes that keep changing. FreeType's rasteriser yields runs directly, and several
// times sooner than Cairo fills the same outline.
#pragma once

#include "base/geometry.h"
#include "gfx/raster/bitmap.h"

enum {
    POLYGON_POINT_LIMIT = 32767
};

struct polygon {
    uint64_t identity;
    struct bitmap bitmap;
    bool used; // in this frame
};

// Those of this frame and the last.
struct polygons *polygons_create(void);
void polygons_destroy(struct polygons *polygons);

// The part of a polygon that lies in `area`, as a bitmap of the area's size. Points are in pixels.
const struct polygon *polygons_fill(struct polygons *polygons, const struct vec *points, int count,
                                    struct area area, uint32_t pixel);

// Forgets those that this frame did not use.
void polygons_end_frame(struct polygons *polygons);
