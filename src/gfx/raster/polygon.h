// Fills polygons, for the few shapes that keep changing. FreeType's rasteriser yields runs
// directly, and is several times faster than Cairo at the same outline.
#pragma once

#include "base/geometry.h"
#include "gfx/raster/bitmap.h"

enum {
    POLYGON_POINT_LIMIT = 32767
};

struct polygon {
    uint64_t identity;
    struct bitmap bitmap;
    bool used; // This frame has used it.
};

// Creates a cache of the polygons of this frame and the last.
struct polygons *polygons_create(void);
void polygons_destroy(struct polygons *polygons);

// Returns the part of a polygon that lies in `area`, as a bitmap of the area's size. The points are
// in pixels.
const struct polygon *polygons_fill(struct polygons *polygons, const struct vec *points, int count,
                                    struct area area, uint32_t pixel);

// Forgets the polygons that this frame did not use.
void polygons_end_frame(struct polygons *polygons);
