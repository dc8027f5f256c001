// A picture that changes a little at random, for the back ends to keep up with.
#pragma once

#include <cairo.h>
#include <stdbool.h>

#include "base/rng.h"

struct sketch {
    int width, height;
    cairo_surface_t *picture;
    cairo_region_t *changed;
    struct rng rng;
};

#define AUTO_SKETCH __attribute__((cleanup(sketch_finish))) struct sketch

static inline void sketch_finish(struct sketch *sketch) {
    cairo_surface_destroy(sketch->picture);
    cairo_region_destroy(sketch->changed);
}

static inline uint32_t *sketch_row(const struct sketch *sketch, int y) {
    return (uint32_t *)cairo_image_surface_get_data(sketch->picture) + (size_t)y * sketch->width;
}

// No two neighbours are alike, so a copy to the wrong place shows.
static inline void sketch_paint(struct sketch *sketch, cairo_rectangle_int_t box) {
    uint32_t colour = rng_below(&sketch->rng, 1 << 24);
    for (int y = box.y; y < box.y + box.height; y++) {
        uint32_t *row = sketch_row(sketch, y);
        for (int x = box.x; x < box.x + box.width; x++) {
            row[x] = colour++ & 0xffffff;
        }
    }
    cairo_region_union_rectangle(sketch->changed, &box);
}

static inline struct sketch sketch_start(int width, int height) {
    static int made;
    struct sketch sketch = {width, height,
                            cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
                            cairo_region_create(), rng_seeded(++made, 0)};
    sketch_paint(&sketch, (cairo_rectangle_int_t){0, 0, width, height});
    return sketch;
}

// Up to three boxes, or none.
static inline void sketch_change(struct sketch *sketch) {
    struct rng *rng = &sketch->rng;
    cairo_region_intersect_rectangle(sketch->changed, &(cairo_rectangle_int_t){0});
    for (int left = rng_below(rng, 4); left > 0; left--) {
        cairo_rectangle_int_t box = {.width = 1 + rng_below(rng, sketch->width / 3)};
        box.height = 1 + rng_below(rng, sketch->height / 3);
        box.x = rng_below(rng, sketch->width - box.width + 1);
        box.y = rng_below(rng, sketch->height - box.height + 1);
        sketch_paint(sketch, box);
    }
}

// Whether the memory holds the picture, with each pixel `zoom` times as wide and high.
static inline bool sketch_is_in(const struct sketch *sketch, const char *memory, int stride,
                                int zoom) {
    for (int y = 0; y < sketch->height * zoom; y++) {
        const uint32_t *ours = sketch_row(sketch, y / zoom);
        const uint32_t *theirs = (const uint32_t *)(memory + (size_t)y * stride);
        for (int x = 0; x < sketch->width * zoom; x++) {
            if ((theirs[x] & 0xffffff) != ours[x / zoom]) {
                return false;
            }
        }
    }
    return true;
}
