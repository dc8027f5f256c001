#include "gfx/raster/blend.h"

#include <glib.h>
#include <string.h>

#include "gfx/raster/group.h"

enum {
    SMALL_PIECE_WIDTH = 256
};

// What is marked so is compiled afresh for each caller's constants, which leaves no tests in the
// loops.
#define SPECIALISED static inline __attribute__((always_inline))

static inline uint32_t *target_at(const struct target *target, int x, int y) {
    return target->pixels + (ptrdiff_t)(y - target->area.top) * target->stride +
           (x - target->area.left);
}

// Returns a mask of the first `count` pixels of a group.
static inline group first_pixels(int count) {
    return (group)((signed_group){0, 1, 2, 3} < count);
}

// The length of a row, here and below, is in whole groups and is not 0.
static inline void fill_row(uint32_t *to, ptrdiff_t length, uint32_t pixel) {
    group pixels = group_of(pixel);
    uint32_t *end = to + length;
    if (pixel < PIXEL_OPAQUE) {
        for (; length > 8 * BITMAP_GROUP; length -= 8 * BITMAP_GROUP, to += 8 * BITMAP_GROUP) {
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++) {
                ((group *)to)[i] = group_over(pixels, ((group *)to)[i]);
            }
        }
        do {
            *(group *)to = group_over(pixels, *(group *)to);
        } while ((to += BITMAP_GROUP) < end);
    } else if (length <= 4 * BITMAP_GROUP) {
        // Stores that overlap are quicker than a branch that cannot be foreseen.
        ptrdiff_t second = length > 2 * BITMAP_GROUP ? BITMAP_GROUP : 0;
        *(group *)to = *(group *)(to + second) = pixels;
        *(group *)(end - BITMAP_GROUP - second) = *(group *)(end - BITMAP_GROUP) = pixels;
    } else {
        group *last = (group *)end - 4;
        group *next = (group *)to;
        do {
            next[0] = next[1] = next[2] = next[3] = pixels;
        } while ((next += 4) < last);
        last[0] = last[1] = last[2] = last[3] = pixels;
    }
}

// Most rows are short, and a call to memcpy would cost the loops around it their registers.
static inline void copy_row(uint32_t *to, ptrdiff_t length, const uint32_t *from) {
    const size_t step = 4 * BITMAP_GROUP;
    ptrdiff_t last = length - (ptrdiff_t)step;
    if (last <= 0) {
        ptrdiff_t second = length > 2 * BITMAP_GROUP ? BITMAP_GROUP : 0;
        ptrdiff_t fourth = length - BITMAP_GROUP;
        *(group *)to = *(const group *)from;
        *(group *)(to + second) = *(const group *)(from + second);
        *(group *)(to + fourth - second) = *(const group *)(from + fourth - second);
        *(group *)(to + fourth) = *(const group *)(from + fourth);
        return;
    }
    ptrdiff_t x = 0;
    do {
        memcpy(to + x, from + x, step * sizeof(*to));
    } while ((x += step) < last);
    memcpy(to + last, from + last, step * sizeof(*to));
}

void blend_fill(const struct target *target, struct area area, uint32_t pixel) {
    int rest = (area.right - area.left) % BITMAP_GROUP;
    int length = area.right - area.left - rest;
    ptrdiff_t stride = target->stride;
    uint32_t *first = target_at(target, area.left, area.top);
    ptrdiff_t end = (area.bottom - area.top) * stride;
    for (ptrdiff_t row = 0; length > 0 && row < end; row += stride) {
        fill_row(first + row, length, pixel);
    }
    group edge = group_of(pixel) & first_pixels(rest);
    for (ptrdiff_t row = 0; rest > 0 && row < end; row += stride) {
        group *to = (group *)(first + row + length);
        *to = group_over(edge, *to);
    }
}

SPECIALISED group alter(group pixels, struct placement placement) {
    if (placement.glare_weight > 0) {
        group lit = group_scale(group_of(placement.glare), (pixels >> 24) + 1);
        group mixed = group_scale(pixels, group_of(WEIGHT_FULL - placement.glare_weight)) +
                      group_scale(lit, group_of(placement.glare_weight));
        pixels = (mixed & ~PIXEL_OPAQUE) | (pixels & PIXEL_OPAQUE);
    }
    return placement.weight < WEIGHT_FULL ? group_scale(pixels, group_of(placement.weight))
                                          : pixels;
}

SPECIALISED void blend_row(uint32_t *to, ptrdiff_t length, const uint32_t *from, bool is_opaque,
                           struct placement placement) {
    bool hides = is_opaque && placement.weight == WEIGHT_FULL;
    if (hides && !placement.flip_x && placement.glare_weight == 0) {
        copy_row(to, length, from);
        return;
    }
    // Counting up to 0 spares each turn a comparison.
    to += length;
    from += placement.flip_x ? 0 : length;
    ptrdiff_t x = -length;
    // In a cross-fade, the same share of every pixel below is kept.
    if (is_opaque && !placement.flip_x && placement.glare_weight == 0) {
        group kept = group_of(WEIGHT_FULL - (pixel_scale(PIXEL_OPAQUE, placement.weight) >> 24));
#pragma GCC unroll 4
        do {
            *(group *)(to + x) =
                group_scale(*(const group *)(from + x), group_of(placement.weight)) +
                group_scale(*(group *)(to + x), kept);
        } while ((x += BITMAP_GROUP) != 0);
        return;
    }
    do {
        group pixels = *(const group *)(from + (placement.flip_x ? -x - BITMAP_GROUP : x));
        if (placement.flip_x) {
            pixels = __builtin_shufflevector(pixels, pixels, 3, 2, 1, 0);
        }
        pixels = alter(pixels, placement);
        *(group *)(to + x) = hides ? pixels : group_over(pixels, *(group *)(to + x));
    } while ((x += BITMAP_GROUP) != 0);
}

// Returns the last of these runs that begins at or before x, or the first if none does.
static inline const struct pixel_run *find_run(const struct pixel_run *run, ptrdiff_t count,
                                               ptrdiff_t x) {
    for (; count > 1; count -= count >> 1) {
        run = run[count >> 1].x <= x ? run + (count >> 1) : run;
    }
    return run;
}

// Blends the bitmap's columns from `left` up to `right`, which are multiples of BITMAP_GROUP, into
// the rows from `top` up to `bottom`.
SPECIALISED void blend_columns(const struct target *target, int top, int bottom,
                               const struct bitmap *bitmap, ptrdiff_t left, ptrdiff_t right,
                               bool is_cut, struct placement placement) {
    const struct pixel_run *runs = bitmap->runs;
    const uint32_t *pixels = bitmap->pixels;
    ptrdiff_t stride = target->stride;
    ptrdiff_t y = top - placement.y;
    const int *row = bitmap->rows + (placement.flip_y ? bitmap->height - 1 - y : y);
    uint32_t *line = target_at(
        target, placement.x + (int)(placement.flip_x ? bitmap->width - right : left), top);
    for (int rest = bottom - top; rest > 0; rest--, row += placement.flip_y ? -1 : 1) {
        const struct pixel_run *run = runs + row[0];
        const struct pixel_run *end = runs + row[1];
        for (run = is_cut && left > 0 ? find_run(run, end - run, left) : run; run < end; run++) {
            ptrdiff_t from = run->x;
            ptrdiff_t length = run->length;
            ptrdiff_t skipped = 0;
            if (is_cut && (from < left || from + length >= right)) {
                end = from + length >= right ? run : end;
                skipped = MAX(left - from, 0);
                length = MIN(length, right - from) - skipped;
                from += skipped;
                if (length <= 0) {
                    continue;
                }
            }
            uint32_t *to = line + (placement.flip_x ? right - from - length : from - left);
            if (run->is_fill) {
                fill_row(to, length, alter(group_of(run->value), placement)[0]);
            } else {
                blend_row(to, length, pixels + run->value + skipped, run->is_opaque, placement);
            }
        }
        line += stride;
    }
}

// A small piece of a backdrop is a few cache lines in each of many rows, which the processor cannot
// foresee. Asking for them all first lets their waits overlap.
static void fetch_piece(const struct bitmap *bitmap, int top, int bottom, int left, int right) {
    for (const int *row = bitmap->rows + top; row < bitmap->rows + bottom && row[0] < row[1];
         row++) {
        const struct pixel_run *run = find_run(bitmap->runs + row[0], row[1] - row[0], left);
        int end = run->is_fill ? 0 : MIN(right - run->x + CACHE_LINE - 1, (int)run->length);
        for (int x = MAX(left - run->x, 0); x < end; x += CACHE_LINE) {
            __builtin_prefetch(bitmap->pixels + run->value + x);
        }
    }
}

// Chooses the loop that does no more than the placement asks for.
static void blend_groups(const struct target *target, int top, int bottom,
                         const struct bitmap *bitmap, int left, int right,
                         struct placement placement) {
    struct placement plain = {.x = placement.x, .y = placement.y, .weight = WEIGHT_FULL};
    bool is_faded = placement.weight < WEIGHT_FULL;
    if (placement.glare_weight > 0 || (is_faded && placement.flip_x)) {
        blend_columns(target, top, bottom, bitmap, left, right, true, placement);
    } else if (placement.flip_x) {
        plain.flip_x = true;
        plain.flip_y = placement.flip_y;
        blend_columns(target, top, bottom, bitmap, left, right, true, plain);
    } else if (is_faded) {
        plain.weight = placement.weight % WEIGHT_FULL; // This tells the compiler that it is faded.
        plain.flip_y = placement.flip_y;
        blend_columns(target, top, bottom, bitmap, left, right, true, plain);
    } else if (placement.flip_y) {
        plain.flip_y = true;
        blend_columns(target, top, bottom, bitmap, left, right, true, plain);
    } else if (left > 0 || right < bitmap->width) {
        if (bitmap->opaque && right - left <= SMALL_PIECE_WIDTH) {
            fetch_piece(bitmap, top - placement.y, bottom - placement.y, left, right);
        }
        blend_columns(target, top, bottom, bitmap, left, right, true, plain);
    } else {
        blend_columns(target, top, bottom, bitmap, 0, right, false, plain);
    }
}

// Blends the bitmap's columns from `left` up to `right`, which are all in one group.
static void blend_part_of_group(const struct target *target, int top, int bottom,
                                const struct bitmap *bitmap, int left, int right,
                                struct placement placement) {
    int start = left & -BITMAP_GROUP;
    group wanted = first_pixels(right - start) & ~first_pixels(left - start);
    // An opaque bitmap may end in the middle of a group.
    bool is_whole = start + BITMAP_GROUP <= bitmap->width;
    ptrdiff_t y = top - placement.y;
    const int *row = bitmap->rows + (placement.flip_y ? bitmap->height - 1 - y : y);
    ptrdiff_t stride = target->stride;
    uint32_t *to = target_at(
        target, placement.x + (placement.flip_x ? bitmap->width - start - BITMAP_GROUP : start),
        top);
    for (int rest = bottom - top; rest > 0;
         rest--, row += placement.flip_y ? -1 : 1, to += stride) {
        const struct pixel_run *run = find_run(bitmap->runs + row[0], row[1] - row[0], start);
        if (row[0] == row[1] || run->x > start || run->x + run->length <= start) {
            continue;
        }
        group pixels = group_of(run->value);
        if (!run->is_fill) {
            const uint32_t *from = bitmap->pixels + run->value + (start - run->x);
            pixels = is_whole ? *(const group *)from
                              : (group){from[0], from[MIN(1, right - start - 1)],
                                        from[right - start - 1], 0};
        }
        pixels &= wanted;
        if (placement.flip_x) {
            pixels = __builtin_shufflevector(pixels, pixels, 3, 2, 1, 0);
        }
        *(group *)to = group_over(alter(pixels, placement), *(group *)to);
    }
}

static struct area columns_of(const struct bitmap *bitmap, const struct placement *placement,
                              struct area area) {
    int left =
        placement->flip_x ? placement->x + bitmap->width - area.right : area.left - placement->x;
    return (struct area){.left = left, .right = left + area.right - area.left};
}

void blend_bitmap(const struct target *target, struct area area, const struct bitmap *bitmap,
                  const struct placement *placement) {
    // These are in the bitmap's own columns, as it is before any mirroring.
    struct area wanted = columns_of(bitmap, placement, area);
    struct area room = columns_of(bitmap, placement, target->area);
    int left = wanted.left;
    int right = wanted.right;
    // A group that lies across the target's edge is drawn whole, into the spare pixels.
    if (left == room.left) {
        left &= -BITMAP_GROUP;
    }
    if (right == room.right) {
        right = MIN(bitmap_whole_groups(right), bitmap->width);
    }
    int first = MIN(bitmap_whole_groups(left), right);
    int last = MAX(right & -BITMAP_GROUP, first);
    if (left < first) {
        blend_part_of_group(target, area.top, area.bottom, bitmap, left, first, *placement);
    }
    if (first < last) {
        blend_groups(target, area.top, area.bottom, bitmap, first, last, *placement);
    }
    if (last < right) {
        blend_part_of_group(target, area.top, area.bottom, bitmap, last, right, *placement);
    }
}
