// What all the canvases of one frame share. Only gfx/ looks inside.
#pragma once

#include "base/geometry.h"
#include "gfx/raster/compositor.h"

enum {
    EASEL_DEPTH_LIMIT = 16
};

struct view {
    cairo_matrix_t matrix; // from the canvas's units to the screen's pixels
    struct area clip;
};

struct easel {
    struct view views[EASEL_DEPTH_LIMIT];
    int depth;
    struct compositor *compositor;
    struct sprite_cache *sprites;
    struct polygons *polygons;
};

static inline struct view *easel_view(struct easel *easel) {
    return &easel->views[easel->depth];
}

// The pixels of the current clip that lie in `pixels`, which may be of any size and place.
static inline struct area easel_cut(struct easel *easel, struct rect pixels) {
    struct area clip = easel_view(easel)->clip;
    return (struct area){(int)clamp(pixels.x, clip.left, clip.right),
                         (int)clamp(pixels.y, clip.top, clip.bottom),
                         (int)clamp(pixels.x + pixels.width, clip.left, clip.right),
                         (int)clamp(pixels.y + pixels.height, clip.top, clip.bottom)};
}
