#include "gfx/raster/blend.h"

#include <string.h>

#include "gfx/raster/pixel.h"

// The compiler turns these vectors into SSE2 or NEON. They give the same results as pixel.h.
typedef uint32_t group __attribute__((vector_size(4 * BITMAP_GROUP), aligned(4), may_alias));
typedef uint16_t halves __attribute__((vector_size(4 * BITMAP_GROUP)));

static inline group group_scale(group pixels, group weights) {
    halves factor = (halves)(weights | weights << 16);
    return (group)((((halves)pixels & 0xff) * factor >> 8) |
                   (((halves)pixels >> 8) * factor & 0xff00));
}

static inline group group_over(group above, group below) {
    return above + group_scale(below, WEIGHT_FULL - (above >> 24));
}

static inline void fill_row(uint32_t *to, int length, uint32_t pixel) {
    group pixels = {pixel, pixel, pixel, pixel};
    int x = 0;
    if (pixel >= PIXEL_OPAQUE) {
        for (; x + BITMAP_GROUP <= length; x += BITMAP_GROUP) {
            *(group *)(to + x) = pixels;
        }
    }
    for (; x + BITMAP_GROUP <= length; x += BITMAP_GROUP) {
        *(group *)(to + x) = group_over(pixels, *(group *)(to + x));
    }
    for (; x < length; x++) {
        to[x] = pixel_over(pixel, to[x]);
    }
}

static inline void blend_row(uint32_t *to, int length, const uint32_t *from, unsigned weight) {
    int x = 0;
    if (weight == WEIGHT_FULL) {
        for (; x + BITMAP_GROUP <= length; x += BITMAP_GROUP) {
            *(group *)(to + x) = group_over(*(const group *)(from + x), *(group *)(to + x));
        }
    }
    for (; x + BITMAP_GROUP <= length; x += BITMAP_GROUP) {
        group faded =
            group_scale(*(const group *)(from + x), (group){weight, weight, weight, weight});
        *(group *)(to + x) = group_over(faded, *(group *)(to + x));
    }
    for (; x < length; x++) {
        to[x] = pixel_over(pixel_scale(from[x], weight), to[x]);
    }
}

void blend_fill(struct target target, struct area area, uint32_t pixel) {
    for (int y = area.top; y < area.bottom; y++) {
        fill_row(target.pixels + (size_t)y * target.width + area.left, area.right - area.left,
                 pixel);
    }
}

// Returns the last of these runs that begins at or before x, or the first if none does.
static inline int find_run(const struct pixel_run *runs, int first, int end, int x) {
    for (int count = end - first; count > 1; count -= count / 2) {
        first += runs[first + count / 2].x <= x ? count / 2 : 0;
    }
    return first;
}

void blend_bitmap(struct target target, struct area area, const struct bitmap *bitmap, int x, int y,
                  unsigned weight) {
    struct area core = weight == WEIGHT_FULL ? bitmap->core : (struct area){0};
    int left = area.left - x;
    int right = area.right - x;
    for (int row = area.top; row < area.bottom; row++) {
        uint32_t *line = target.pixels + (size_t)row * target.width + area.left;
        bool in_core = row - y >= core.top && row - y < core.bottom;
        int end = bitmap->rows[row - y + 1];
        int first = bitmap->rows[row - y];
        for (int i = left > 0 ? find_run(bitmap->runs, first, end, left) : first;
             i < end && bitmap->runs[i].x < right; i++) {
            struct pixel_run run = bitmap->runs[i];
            int from = run.x > left ? run.x : left;
            int length = (run.x + run.length < right ? run.x + run.length : right) - from;
            if (length <= 0) {
                continue;
            }
            uint32_t *to = line + (from - left);
            if (run.is_fill) {
                fill_row(to, length, pixel_scale(run.value, weight));
            } else if (in_core && from >= core.left && from + length <= core.right) {
                memcpy(to, bitmap->pixels + run.value + (from - run.x), length * sizeof(*to));
            } else {
                blend_row(to, length, bitmap->pixels + run.value + (from - run.x), weight);
            }
        }
    }
}
