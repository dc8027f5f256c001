// A layer is one thing that has been drawn in this frame, measured in the screen's pixels.
#pragma once

#include <cairo.h>
#include <string.h>

#include "gfx/raster/blend.h"
#include "gfx/raster/parallel.h"

enum layer_kind {
    LAYER_FILL,
    LAYER_POLYGON,
    LAYER_SPRITE,
    LAYER_WARPED, // A flat sprite that is scaled or rotated.
};

struct layer {
    enum layer_kind kind;
    struct area area;  // The layer draws nothing outside this.
    uint64_t identity; // Two layers with the same identity and area draw the same pixels.

    uint32_t pixel;              // This is the colour of a fill.
    const struct bitmap *bitmap; // It may be unpainted until the layer is drawn.
    struct placement placement;
    cairo_matrix_t unwarp; // It maps the screen to the sprite's bitmap.

    struct area opaque; // The compositor keeps layer_opaque_area here.
    // Each thread makes its own when it first needs them, because pixman changes what it reads.
    union pixman_image *warped[PARALLEL_THREADS], *fade[PARALLEL_THREADS];
};

// Hashes a number into an identity.
static inline uint64_t identity_add(uint64_t identity, uint64_t number) {
    identity = (identity ^ number) * 0x9e3779b97f4a7c15U;
    return identity ^ identity >> 29;
}

// Returns the value that a layer's identity starts from, so that different kinds never match.
static inline uint64_t layer_seed(enum layer_kind kind) {
    return identity_add(UINT64_MAX, kind);
}

static inline uint64_t identity_add_pair(uint64_t identity, int first, int second) {
    return identity_add(identity, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static inline uint64_t identity_add_real(uint64_t identity, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof(bits));
    return identity_add(identity, bits);
}

// Returns the area in which the layer hides everything under it.
struct area layer_opaque_area(const struct layer *layer);

// Draws the part of the layer in `area`, which must be within its own and the target's. `image` has
// the target's pixels.
void layer_draw(struct layer *layer, const struct target *target, union pixman_image *image,
                int thread, struct area area);

// Frees what drawing the layer has made.
void layer_clear(struct layer *layer);
