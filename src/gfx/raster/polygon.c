#include "gfx/raster/polygon.h"

#include <freetype/ftoutln.h>
#include <glib.h>
#include <string.h>

#include "gfx/raster/layer.h"
#include "gfx/raster/pixel.h"

enum {
    STEPS_PER_PIXEL = 64
};

struct polygons {
    FT_Library library;
    GHashTable *by_identity;
};

struct filling {
    struct bitmap bitmap;
    uint32_t pixel;
    int count, capacity;
    int row; // This is the last row that has begun.
};

static void begin_rows_up_to(struct filling *filling, int y) {
    while (filling->row < y) {
        filling->bitmap.rows[++filling->row] = filling->count;
    }
}

// FreeType calls this with the rows in order.
static void add_spans(int y, int count, const FT_Span *spans, void *data) {
    struct filling *filling = data;
    begin_rows_up_to(filling, y);
    if (filling->count + count > filling->capacity) {
        filling->capacity = 2 * (filling->count + count);
        filling->bitmap.runs = g_renew(struct pixel_run, filling->bitmap.runs, filling->capacity);
    }
    for (const FT_Span *span = spans; span < spans + count; span++) {
        filling->bitmap.runs[filling->count++] =
            pixel_run_of(span->x, span->len, true,
                         pixel_scale(filling->pixel, span->coverage + (span->coverage >> 7)));
    }
}

static struct bitmap rasterise(FT_Library library, FT_Vector *corners, int count, struct area area,
                               uint32_t pixel) {
    g_autofree void *tags = g_malloc(count);
    memset(tags, FT_CURVE_TAG_ON, count);
    short last = (short)(count - 1);
    FT_Outline outline = {1, (short)count, corners, tags, (void *)&last, FT_OUTLINE_NONE};

    int width = area.right - area.left;
    int height = area.bottom - area.top;
    struct filling filling = {{width, height, .rows = g_new0(int, height + 1)}, .pixel = pixel};
    FT_Raster_Params parameters = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = add_spans,
        .user = &filling,
        .clip_box = {0, 0, width, height},
    };
    FT_Outline_Render(library, &outline, &parameters);
    begin_rows_up_to(&filling, height);
    return filling.bitmap;
}

const struct polygon *polygons_fill(struct polygons *polygons, const struct vec *points, int count,
                                    struct area area, uint32_t pixel) {
    g_assert(count > 0 && count <= POLYGON_POINT_LIMIT);
    g_autofree FT_Vector *corners = g_new(FT_Vector, count);
    uint64_t identity =
        identity_add(identity_add_pair(layer_seed(LAYER_POLYGON), area.right - area.left,
                                       area.bottom - area.top),
                     pixel);
    for (int i = 0; i < count; i++) {
        // Adding 0.5 would let floating-point noise round common values either way, so that an
        // unchanged polygon would miss the cache.
        corners[i] = (FT_Vector){(FT_Pos)((points[i].x - area.left) * STEPS_PER_PIXEL + 0.47),
                                 (FT_Pos)((points[i].y - area.top) * STEPS_PER_PIXEL + 0.47)};
        identity = identity_add_pair(identity, (int)corners[i].x, (int)corners[i].y);
    }
    struct polygon *polygon = g_hash_table_lookup(polygons->by_identity, &identity);
    if (!polygon) {
        polygon = g_new(struct polygon, 1);
        polygon->identity = identity;
        polygon->bitmap = rasterise(polygons->library, corners, count, area, pixel);
        g_hash_table_insert(polygons->by_identity, &polygon->identity, polygon);
    }
    polygon->used = true;
    return polygon;
}

static gboolean is_stale(void *key, void *value, void *data) {
    (void)key;
    (void)data;
    struct polygon *polygon = value;
    bool stale = !polygon->used;
    polygon->used = false;
    return stale;
}

void polygons_end_frame(struct polygons *polygons) {
    g_hash_table_foreach_remove(polygons->by_identity, is_stale, NULL);
}

static void polygon_destroy(void *data) {
    struct polygon *polygon = data;
    bitmap_clear(&polygon->bitmap);
    g_free(polygon);
}

struct polygons *polygons_create(void) {
    struct polygons *polygons = g_new0(struct polygons, 1);
    if (FT_Init_FreeType(&polygons->library)) {
        g_error("FreeType does not start");
    }
    polygons->by_identity =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, polygon_destroy);
    return polygons;
}

void polygons_destroy(struct polygons *polygons) {
    g_hash_table_unref(polygons->by_identity);
    FT_Done_FreeType(polygons->library);
    g_free(polygons);
}
