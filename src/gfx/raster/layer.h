// One thing that has been drawn in this frame, in the screen's pixels.
#pragma once

#include <cairo.h>
#include <string.h>

#include "gfx/raster/blend.h"

enum layer_kind {
    LAYER_FILL,
    LAYER_SHAPE,
    LAYER_SPRITE,
    LAYER_ALTERED, // a sprite that is mirrored or has a glare
    LAYER_WARPED,  // a flat sprite that is stretched or turned
};

struct layer {
    enum layer_kind kind;
    struct area area;  // it draws nothing outside this
    uint64_t identity; // two layers that share it and the area draw the same

    uint32_t pixel;              // of a fill, or of the glare
    const struct bitmap *bitmap; // may be unpainted until the layer is drawn
    int x, y;                    // the corner of its bitmap
    unsigned part;               // how much of it shows, in 256ths
    bool flip_x, flip_y;
    double glare;
    cairo_matrix_t unwarp; // from the screen to the sprite's bitmap

    struct bitmap altered; // these two are made once they are needed
    union pixman_image *warped;
};

// Folds a number into an identity.
static inline uint64_t layer_identify(uint64_t identity, uint64_t number) {
    identity = (identity ^ number) * 0x9e3779b97f4a7c15U;
    return identity ^ identity >> 29;
}

static inline uint64_t layer_identify_pair(uint64_t identity, int first, int second) {
    return layer_identify(identity, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static inline uint64_t layer_identify_real(uint64_t identity, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof(bits));
    return layer_identify(identity, bits);
}

// Where it hides all that is under it.
struct area layer_cover(const struct layer *layer);

// Draws the part of it in `area`, which must be within its own. `whole` is the target's pixels.
void layer_draw(struct layer *layer, struct target target, union pixman_image *whole,
                struct area area);

void layer_clear(struct layer *layer);
