// Art that is painted once, at the screen's own size and rotation, and then copied.
//
// A sprite is only a description, made on the spot wherever it is drawn. The cache knows it by all
// of its fields but `data`, and by the canvas's scale and rotation.
#pragma once

#include <stddef.h>

#include "gfx/canvas.h"

struct sprite;
typedef void sprite_painter(cairo_t *cr, const struct sprite *sprite);

struct sprite {
    sprite_painter *paint;
    struct rect box; // what it covers, around its origin
    uint32_t colour;
    int variant;
    const char *text;
    const void *data; // must follow from the other fields
    bool opaque;      // it paints every pixel of its box, which makes it quicker to copy
};

// A change to a sprite as it is copied. It costs several times a plain copy.
struct pose {
    double scale_x, scale_y, angle, alpha;
};

static inline struct pose pose_of(double scale, double alpha) {
    return (struct pose){scale, scale, 0, alpha};
}

// Puts the origin on the pixel nearest to `at`.
void sprite_draw(const struct canvas *canvas, const struct sprite *sprite, struct vec at);
void sprite_draw_posed(const struct canvas *canvas, const struct sprite *sprite, struct vec at,
                       struct pose pose);

// Covers the canvas with an opaque sprite, whose box tells its painter the width.
void sprite_draw_backdrop(const struct canvas *canvas, sprite_painter *paint, int variant);

// Holds at most `budget` bytes of pixels, and forgets the sprites used longest ago.
struct sprite_cache *sprite_cache_create(size_t budget);
void sprite_cache_destroy(struct sprite_cache *cache);

// How many sprites it has had to paint.
int sprite_cache_misses(const struct sprite_cache *cache);
