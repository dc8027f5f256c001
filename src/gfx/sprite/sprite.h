// Art that is painted once, at the screen's own size and rotation, and then copied.
//
// A sprite is only a description, made on the spot wherever it is drawn. The cache knows it by all
// of its fields but `data`, and by the canvas's scale and rotation. Its painter runs later, on any
// thread, so it may read nothing that changes.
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
    // Must follow from the other fields. It is copied, and what it points to must outlive the
    // frame.
    const void *data;
    size_t data_size;
    bool opaque; // it paints every pixel of its box, which makes it quicker to copy
    // The variants come in sets of this many, such as the angles of one thing, which differ in
    // nothing else. The first use of one has the rest of its set painted ahead.
    int set_size;
};

// A change to a sprite as it is copied. It costs several times a plain copy. With no size or no
// alpha it is a rehearsal, so what grows or fades in from nothing is ready in time.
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

// Mirrors it about its origin, or mixes a share of white `glare` into it, with no new sprite.
void sprite_draw_altered(const struct canvas *canvas, const struct sprite *sprite, struct vec at,
                         bool mirrored, double glare);
