#include "gfx/sprite/compressed.h"

#include <zstd.h>

// The block is this header, and then the rows, the runs and the pixels as a Zstandard frame each.
struct header {
    int32_t width, height, flat;
    struct area core;
    uint32_t run_count, pixel_count;
};

struct part {
    void *data;
    size_t size;
};

enum {
    PARTS = 3
};

static void list_parts(const struct bitmap *bitmap, const struct header *header,
                       struct part parts[PARTS]) {
    parts[0] = (struct part){bitmap->rows, ((size_t)header->height + 1) * sizeof(int)};
    parts[1] = (struct part){bitmap->runs, header->run_count * sizeof(struct pixel_run)};
    parts[2] = (struct part){bitmap->pixels, header->pixel_count * sizeof(uint32_t)};
}

GBytes *bitmap_compress(const struct bitmap *bitmap) {
    struct header header = {bitmap->width,
                            bitmap->height,
                            bitmap->flat,
                            bitmap->core,
                            (uint32_t)bitmap->rows[bitmap->height],
                            (uint32_t)bitmap->pixel_count};
    struct part parts[PARTS];
    list_parts(bitmap, &header, parts);
    size_t room = sizeof(header);
    for (int i = 0; i < PARTS; i++) {
        room += ZSTD_compressBound(parts[i].size);
    }
    char *block = g_malloc(room);
    memcpy(block, &header, sizeof(header));
    size_t used = sizeof(header);
    for (int i = 0; i < PARTS; i++) {
        size_t size = ZSTD_compress(block + used, room - used, parts[i].data, parts[i].size, 1);
        g_assert(!ZSTD_isError(size));
        used += size;
    }
    return g_bytes_new_take(g_realloc(block, used), used);
}

size_t bitmap_decompressed_bytes(GBytes *bytes) {
    size_t size;
    const void *block = g_bytes_get_data(bytes, &size);
    struct header header = {0};
    memcpy(&header, block, MIN(size, sizeof(header)));
    struct part parts[PARTS];
    list_parts(&(struct bitmap){0}, &header, parts);
    return parts[0].size + parts[1].size + parts[2].size;
}

static void free_decompressor(void *context) {
    ZSTD_freeDCtx(context);
}

// Making a context takes longer than decompressing most sprites, so each thread keeps one.
static ZSTD_DCtx *decompressor(void) {
    static GPrivate own = G_PRIVATE_INIT(free_decompressor);
    if (!g_private_get(&own)) {
        g_private_set(&own, ZSTD_createDCtx());
    }
    return g_private_get(&own);
}

void bitmap_prepare_to_decompress(void) {
    decompressor();
}

static bool header_fits(const struct header *header, const struct bitmap *bitmap) {
    size_t area = (size_t)bitmap->width * bitmap->height;
    struct area core = header->core;
    return header->width == bitmap->width && header->height == bitmap->height &&
           header->run_count <= area && header->pixel_count <= area &&
           (!header->flat || header->pixel_count == area) && core.left >= 0 && core.top >= 0 &&
           core.left <= core.right && core.top <= core.bottom && core.right <= bitmap->width &&
           core.bottom <= bitmap->height;
}

// Returns true if the runs are in order and in whole groups, stay inside their rows, and use only
// pixels that exist.
static bool runs_fit(const struct bitmap *bitmap, uint32_t run_count) {
    size_t used = 0;
    bool fit = bitmap->rows[0] == 0 && bitmap->rows[bitmap->height] == (int64_t)run_count;
    for (int y = 0; fit && y < bitmap->height; y++) {
        fit = bitmap->rows[y] <= bitmap->rows[y + 1] && bitmap->rows[y + 1] <= (int64_t)run_count;
        int end = 0;
        for (int i = bitmap->rows[y]; fit && i < bitmap->rows[y + 1]; i++) {
            struct pixel_run run = bitmap->runs[i];
            fit = run.x >= end && run.length > 0 && run.x + run.length <= bitmap->width &&
                  (run.is_fill || (size_t)run.value + run.length <= bitmap->pixel_count);
            end = run.x + run.length;
            fit &= run.x % BITMAP_GROUP == 0 && (end % BITMAP_GROUP == 0 || end == bitmap->width);
            used += run.is_fill ? 0 : run.length;
        }
    }
    return fit && used <= bitmap->pixel_count;
}

bool bitmap_decompress(struct bitmap *bitmap, GBytes *bytes) {
    size_t size;
    const char *block = g_bytes_get_data(bytes, &size);
    struct header header;
    if (size < sizeof(header)) {
        return false;
    }
    memcpy(&header, block, sizeof(header));
    if (!header_fits(&header, bitmap)) {
        return false;
    }
    struct bitmap read = {.width = header.width,
                          .height = header.height,
                          .rows = g_new(int, header.height + 1),
                          .runs = g_new(struct pixel_run, header.run_count),
                          .pixels = g_new(uint32_t, header.pixel_count),
                          .pixel_count = header.pixel_count};
    struct part parts[PARTS];
    list_parts(&read, &header, parts);
    size_t used = sizeof(header);
    bool whole = true;
    for (int i = 0; whole && i < PARTS; i++) {
        size_t frame = ZSTD_findFrameCompressedSize(block + used, size - used);
        whole = !ZSTD_isError(frame) &&
                ZSTD_decompressDCtx(decompressor(), parts[i].data, parts[i].size, block + used,
                                    frame) == parts[i].size;
        used += frame;
    }
    if (!whole || !runs_fit(&read, header.run_count)) {
        bitmap_clear(&read);
        return false;
    }
    // The size is left alone, because the main thread may be reading it.
    bitmap->core = header.core;
    bitmap->flat = header.flat != 0;
    bitmap->rows = read.rows;
    bitmap->runs = read.runs;
    bitmap->pixels = read.pixels;
    bitmap->pixel_count = read.pixel_count;
    return true;
}
