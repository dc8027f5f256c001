#include "gfx/raster/compositor.h"

#include <glib.h>
#include <pixman.h>
#include <string.h>

#include "gfx/palette.h"
#include "gfx/raster/pixel.h"

// A band is a row of tiles. It is drawn through all of its layers while it is in the processor's
// cache, and a set of its tiles is the bits of one number.
enum {
    BAND_HEIGHT = 16,
    TILES_PER_BAND = 64,
    MIN_TILE_SHIFT = 5,
};

// Says which tiles of a band one layer touches.
struct band_layer {
    int layer;
    uint64_t tiles;
};

struct band {
    struct band_layer *layers; // These reach into the band, and the bottom one is first.
    int count, capacity;
    uint64_t identities[TILES_PER_BAND];
};

struct compositor {
    struct target target;
    pixman_image_t *image;
    int height, tile_shift;
    GArray *layers;
    struct band *bands;
    int band_count;
    GArray *boxes;
    cairo_region_t *changed;
};

// Returns the set of tiles from `first` up to, but not including, `end`.
static uint64_t tiles_between(int first, int end) {
    return end <= first ? 0 : UINT64_MAX >> (TILES_PER_BAND - (end - first)) << first;
}

static uint64_t tiles_touched(const struct compositor *compositor, int left, int right) {
    return tiles_between(left >> compositor->tile_shift,
                         ((right - 1) >> compositor->tile_shift) + 1);
}

static uint64_t tiles_covered(const struct compositor *compositor, int left, int right) {
    int shift = compositor->tile_shift;
    return tiles_between((left + (1 << shift) - 1) >> shift,
                         right == compositor->target.width ? TILES_PER_BAND : right >> shift);
}

static struct area area_of_band(const struct compositor *compositor, int band) {
    return (struct area){0, band * BAND_HEIGHT, compositor->target.width,
                         MIN((band + 1) * BAND_HEIGHT, compositor->height)};
}

// Takes the first span of adjacent tiles out of `tiles`, and returns its part of `area`.
static struct area take_span(const struct compositor *compositor, uint64_t *tiles,
                             struct area area) {
    int first = __builtin_ctzll(*tiles);
    uint64_t beyond = ~(*tiles | tiles_between(0, first));
    int end = beyond ? __builtin_ctzll(beyond) : TILES_PER_BAND;
    *tiles &= ~tiles_between(first, end);
    area.left = MAX(area.left, first << compositor->tile_shift);
    area.right = MIN(area.right, end << compositor->tile_shift);
    return area;
}

// A polygon may be a thin line across a large area, so it counts only where it has runs.
static uint64_t tiles_of_polygon(const struct compositor *compositor, const struct layer *layer,
                                 struct area part) {
    const struct bitmap *shape = layer->bitmap;
    int left = shape->width;
    int right = 0;
    for (int y = part.top - layer->y; y < part.bottom - layer->y; y++) {
        if (shape->rows[y] < shape->rows[y + 1]) {
            struct pixel_run last = shape->runs[shape->rows[y + 1] - 1];
            left = MIN(left, (int)shape->runs[shape->rows[y]].x);
            right = MAX(right, last.x + last.length);
        }
    }
    return left < right ? tiles_touched(compositor, layer->x + left, layer->x + right) : 0;
}

void compositor_add(struct compositor *compositor, const struct layer *layer) {
    int index = (int)compositor->layers->len;
    g_array_append_vals(compositor->layers, layer, 1);
    struct area area = layer->area;
    uint64_t identity = identity_add_pair(layer->identity, area.left, area.top);
    g_array_index(compositor->layers, struct layer, index).identity =
        identity_add_pair(identity, area.right, area.bottom);

    uint64_t tiles = tiles_touched(compositor, area.left, area.right);
    for (int row = area.top / BAND_HEIGHT; row * BAND_HEIGHT < area.bottom; row++) {
        struct band *band = &compositor->bands[row];
        if (layer->kind == LAYER_POLYGON) {
            tiles = tiles_of_polygon(compositor, layer,
                                     area_intersect(area, area_of_band(compositor, row)));
        }
        if (band->count == band->capacity) {
            band->capacity = 2 * band->capacity + 32;
            band->layers = g_renew(struct band_layer, band->layers, band->capacity);
        }
        band->layers[band->count++] = (struct band_layer){index, tiles};
    }
}

// Leaves each layer only the tiles in which it is not hidden. Returns the tiles that have changed.
static uint64_t find_changed_tiles(const struct compositor *compositor, struct band *band,
                                   struct area area) {
    uint64_t identities[TILES_PER_BAND] = {0};
    uint64_t hidden = 0;
    for (int i = band->count - 1; i >= 0; i--) {
        struct band_layer *entry = &band->layers[i];
        const struct layer *layer = &g_array_index(compositor->layers, struct layer, entry->layer);
        entry->tiles &= ~hidden;
        for (uint64_t rest = entry->tiles; rest; rest &= rest - 1) {
            uint64_t *identity = &identities[__builtin_ctzll(rest)];
            *identity = identity_add(*identity, layer->identity);
        }
        struct area opaque = layer_opaque_area(layer);
        if (opaque.top <= area.top && opaque.bottom >= area.bottom && opaque.left < opaque.right) {
            hidden |= tiles_covered(compositor, opaque.left, opaque.right);
        }
    }
    uint64_t changed = 0;
    for (int tile = 0; tile < TILES_PER_BAND; tile++) {
        changed |= (uint64_t)(identities[tile] != band->identities[tile]) << tile;
    }
    memcpy(band->identities, identities, sizeof(identities));
    return changed;
}

static void draw_band(struct compositor *compositor, int row) {
    struct band *band = &compositor->bands[row];
    struct area area = area_of_band(compositor, row);
    uint64_t changed = find_changed_tiles(compositor, band, area);
    for (const struct band_layer *entry = band->layers; entry < band->layers + band->count;
         entry++) {
        struct layer *layer = &g_array_index(compositor->layers, struct layer, entry->layer);
        for (uint64_t tiles = entry->tiles & changed; tiles;) {
            layer_draw(layer, compositor->target, compositor->image,
                       take_span(compositor, &tiles, area_intersect(area, layer->area)));
        }
    }
    while (changed) {
        struct area part = take_span(compositor, &changed, area);
        cairo_rectangle_int_t box = {part.left, part.top, part.right - part.left,
                                     part.bottom - part.top};
        g_array_append_val(compositor->boxes, box);
    }
}

const cairo_region_t *compositor_draw(struct compositor *compositor) {
    g_array_set_size(compositor->boxes, 0);
    for (int row = 0; row < compositor->band_count; row++) {
        draw_band(compositor, row);
    }
    compositor_discard(compositor);
    cairo_region_destroy(compositor->changed);
    compositor->changed = cairo_region_create_rectangles((void *)compositor->boxes->data,
                                                         (int)compositor->boxes->len);
    return compositor->changed;
}

void compositor_discard(struct compositor *compositor) {
    for (guint i = 0; i < compositor->layers->len; i++) {
        layer_clear(&g_array_index(compositor->layers, struct layer, i));
    }
    g_array_set_size(compositor->layers, 0);
    for (int row = 0; row < compositor->band_count; row++) {
        compositor->bands[row].count = 0;
    }
    // This bottom layer is what shows in the margin.
    compositor_add(compositor, &(struct layer){LAYER_FILL,
                                               {0, 0, compositor->target.width, compositor->height},
                                               layer_seed(LAYER_FILL),
                                               .pixel = pixel_of(COLOUR_GROUND, 1)});
}

int compositor_count(const struct compositor *compositor) {
    return (int)compositor->layers->len;
}

void compositor_forget_picture(struct compositor *compositor) {
    for (int row = 0; row < compositor->band_count; row++) {
        memset(compositor->bands[row].identities, 0, sizeof(compositor->bands[row].identities));
    }
}

struct compositor *compositor_create(cairo_surface_t *surface) {
    struct compositor *compositor = g_new0(struct compositor, 1);
    struct target target = {(void *)cairo_image_surface_get_data(surface),
                            cairo_image_surface_get_width(surface)};
    compositor->target = target;
    compositor->height = cairo_image_surface_get_height(surface);
    compositor->image = pixman_image_create_bits(PIXMAN_x8r8g8b8, target.width, compositor->height,
                                                 target.pixels, target.width * 4);
    compositor->tile_shift =
        MAX((int)g_bit_storage((target.width - 1) / TILES_PER_BAND), MIN_TILE_SHIFT);
    compositor->layers = g_array_new(FALSE, FALSE, sizeof(struct layer));
    compositor->boxes = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_int_t));
    compositor->band_count = (compositor->height + BAND_HEIGHT - 1) / BAND_HEIGHT;
    compositor->bands = g_new0(struct band, compositor->band_count);
    compositor_discard(compositor);
    return compositor;
}

void compositor_destroy(struct compositor *compositor) {
    compositor_discard(compositor);
    for (int row = 0; row < compositor->band_count; row++) {
        g_free(compositor->bands[row].layers);
    }
    g_free(compositor->bands);
    g_array_unref(compositor->layers);
    g_array_unref(compositor->boxes);
    pixman_image_unref(compositor->image);
    cairo_region_destroy(compositor->changed);
    g_free(compositor);
}
