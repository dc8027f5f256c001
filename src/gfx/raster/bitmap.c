#include "gfx/raster/bitmap.h"

#include <glib.h>
#include <string.h>
#include <zstd.h>

#include "gfx/raster/pixel.h"

// Shorter stretches of one colour would cost more time as runs than they save.
enum {
    MIN_FILL = 12,
    MIN_OPAQUE_FILL = 64,
};

// Returns how many pixels from `x` on are the same, in whole groups.
static int uniform_length(const uint32_t *row, int x, int width) {
    const uint32_t group[BITMAP_GROUP] = {row[x], row[x], row[x], row[x]};
    int end = x;
    while (end + BITMAP_GROUP <= width && memcmp(row + end, group, sizeof(group)) == 0) {
        end += BITMAP_GROUP;
    }
    return end - x;
}

static void add_run(GArray *runs, int x, int length, bool is_fill, uint32_t value) {
    struct pixel_run run = pixel_run_of(x, length, is_fill, value);
    g_array_append_val(runs, run);
}

static void keep_pixels(struct bitmap *bitmap, GArray *runs, int y, int from, int to) {
    if (to > from) {
        size_t place = (size_t)y * bitmap->width + from;
        size_t kept = bitmap->flat ? place : bitmap->pixel_count;
        memmove(bitmap->pixels + kept, bitmap->pixels + place, (to - from) * sizeof(uint32_t));
        bitmap->pixel_count += to - from;
        add_run(runs, from, to - from, false, (uint32_t)kept);
    }
}

static void pack_row(struct bitmap *bitmap, GArray *runs, int y) {
    const uint32_t *row = bitmap->pixels + (size_t)y * bitmap->width;
    struct area core = bitmap->core;
    bool mostly_opaque =
        y >= core.top && y < core.bottom && 2 * (core.right - core.left) > bitmap->width;
    int min_fill = mostly_opaque ? MIN_OPAQUE_FILL : MIN_FILL;
    int start = 0;
    for (int x = 0; x < bitmap->width;) {
        int uniform = uniform_length(row, x, bitmap->width);
        uint32_t pixel = row[x];
        if (uniform >= min_fill || (uniform > 0 && pixel == 0)) {
            keep_pixels(bitmap, runs, y, start, x);
            if (pixel) {
                add_run(runs, x, uniform, true, pixel);
            }
            start = x + uniform;
        }
        x += MAX(uniform, BITMAP_GROUP);
    }
    keep_pixels(bitmap, runs, y, start, bitmap->width);
}

static bool is_opaque_between(const uint32_t *row, int left, int right) {
    uint32_t all = PIXEL_OPAQUE;
    for (int x = left; x < right; x++) {
        all &= row[x];
    }
    return all == PIXEL_OPAQUE;
}

// Grows an opaque rectangle from the middle, which suits boards and panels. The inset keeps it
// clear of round corners.
static struct area find_core(const struct bitmap *bitmap) {
    int width = bitmap->width;
    struct area core = {width / 2, bitmap->height / 2, width / 2, bitmap->height / 2};
    const uint32_t *middle = bitmap->pixels + (size_t)core.top * width;
    while (core.left > 0 && middle[core.left - 1] >= PIXEL_OPAQUE) {
        core.left--;
    }
    while (core.right < width && middle[core.right] >= PIXEL_OPAQUE) {
        core.right++;
    }
    int inset = (core.right - core.left) / 50;
    core.left += inset;
    core.right -= inset;
    while (core.top > 0 && is_opaque_between(bitmap->pixels + (size_t)(core.top - 1) * width,
                                             core.left, core.right)) {
        core.top--;
    }
    while (core.bottom < bitmap->height &&
           is_opaque_between(bitmap->pixels + (size_t)core.bottom * width, core.left, core.right)) {
        core.bottom++;
    }
    return core;
}

void bitmap_pack(struct bitmap *bitmap) {
    size_t area = (size_t)bitmap->width * bitmap->height;
    // Cairo leaves the alpha of an opaque surface undefined.
    for (size_t i = 0; bitmap->opaque && i < area; i++) {
        bitmap->pixels[i] |= PIXEL_OPAQUE;
    }
    bitmap->core =
        bitmap->opaque ? (struct area){0, 0, bitmap->width, bitmap->height} : find_core(bitmap);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(struct pixel_run));
    bitmap->rows = g_new0(int, bitmap->height + 1);
    bitmap->pixel_count = 0;
    for (int y = 0; y < bitmap->height; y++) {
        pack_row(bitmap, runs, y);
        bitmap->rows[y + 1] = (int)runs->len;
    }
    bitmap->runs =
        g_renew(struct pixel_run, g_array_free(runs, FALSE), bitmap->rows[bitmap->height]);
    bitmap->pixel_count = bitmap->flat ? area : bitmap->pixel_count;
    bitmap->pixels = g_renew(uint32_t, bitmap->pixels, bitmap->pixel_count);
}

void bitmap_flatten(struct bitmap *bitmap) {
    bitmap->pixel_count = (size_t)bitmap->width * bitmap->height;
    uint32_t *whole = g_new0(uint32_t, bitmap->pixel_count);
    for (int y = 0; y < bitmap->height; y++) {
        for (int i = bitmap->rows[y]; i < bitmap->rows[y + 1]; i++) {
            struct pixel_run *run = &bitmap->runs[i];
            uint32_t place = (uint32_t)y * bitmap->width + run->x;
            for (int x = 0; x < run->length; x++) {
                whole[place + x] = run->is_fill ? run->value : bitmap->pixels[run->value + x];
            }
            run->value = run->is_fill ? run->value : place;
        }
    }
    g_free(bitmap->pixels);
    bitmap->pixels = whole;
    bitmap->flat = true;
    g_clear_pointer(&bitmap->compressed, g_free);
    bitmap->compressed_size = 0;
}

void bitmap_compress(struct bitmap *bitmap) {
    if (!bitmap->compressed) {
        size_t size = bitmap->pixel_count * sizeof(uint32_t);
        g_autofree void *buffer = g_malloc(ZSTD_compressBound(size));
        bitmap->compressed_size =
            ZSTD_compress(buffer, ZSTD_compressBound(size), bitmap->pixels, size, 1);
        g_assert(!ZSTD_isError(bitmap->compressed_size));
        bitmap->compressed = g_memdup2(buffer, bitmap->compressed_size);
    }
    g_clear_pointer(&bitmap->pixels, g_free);
}

void bitmap_decompress(struct bitmap *bitmap) {
    size_t size = bitmap->pixel_count * sizeof(uint32_t);
    bitmap->pixels = g_malloc(size);
    size_t restored =
        ZSTD_decompress(bitmap->pixels, size, bitmap->compressed, bitmap->compressed_size);
    g_assert(restored == size);
}

static uint32_t add_glare(uint32_t pixel, uint32_t glare, unsigned weight) {
    uint32_t lit = pixel_scale(pixel_scale(glare, (pixel >> 24) + 1), weight);
    return ((pixel_scale(pixel, WEIGHT_FULL - weight) + lit) & ~PIXEL_OPAQUE) |
           (pixel & PIXEL_OPAQUE);
}

struct bitmap bitmap_alter(const struct bitmap *bitmap, bool flip_x, bool flip_y, uint32_t glare,
                           double share) {
    struct bitmap copy = {.width = bitmap->width, .height = bitmap->height};
    copy.rows = g_new0(int, copy.height + 1);
    copy.runs = g_new(struct pixel_run, bitmap->rows[copy.height]);
    copy.pixels = g_new(uint32_t, bitmap->pixel_count);
    unsigned weight = pixel_weight(share);
    int count = 0;
    for (int y = 0; y < copy.height; y++) {
        const int *row = &bitmap->rows[flip_y ? copy.height - 1 - y : y];
        for (int i = row[0]; i < row[1]; i++) {
            struct pixel_run run = bitmap->runs[flip_x ? row[0] + row[1] - 1 - i : i];
            run = pixel_run_of(flip_x ? copy.width - run.x - run.length : run.x, run.length,
                               run.is_fill, run.value);
            if (run.is_fill) {
                run.value = add_glare(run.value, glare, weight);
            } else {
                const uint32_t *from = bitmap->pixels + run.value + (flip_x ? run.length - 1 : 0);
                run.value = (uint32_t)copy.pixel_count;
                for (int x = 0; x < run.length; x++, from += flip_x ? -1 : 1) {
                    copy.pixels[copy.pixel_count++] =
                        weight ? add_glare(*from, glare, weight) : *from;
                }
            }
            copy.runs[count++] = run;
        }
        copy.rows[y + 1] = count;
    }
    return copy;
}

size_t bitmap_bytes(const struct bitmap *bitmap) {
    return (bitmap->pixels ? bitmap->pixel_count * sizeof(uint32_t) : 0) + bitmap->compressed_size +
           bitmap->height * sizeof(int) + bitmap->rows[bitmap->height] * sizeof(struct pixel_run);
}

void bitmap_clear(struct bitmap *bitmap) {
    g_free(bitmap->rows);
    g_free(bitmap->runs);
    g_free(bitmap->pixels);
    g_free(bitmap->compressed);
    *bitmap = (struct bitmap){0};
}
