#include "gfx/raster/compositor.h"

#include <glib.h>
#include <pixman.h>
#include <string.h>

#include "gfx/palette.h"
#include "gfx/raster/pixel.h"

// A band is a row of tiles, and a set of its tiles is the bits of one number. A span is adjacent
// tiles of a band. It is drawn through all of its layers while it is in the processor's cache.
enum {
    BAND_HEIGHT = 16,
    TILES_PER_BAND = 64,
    MIN_TILE_SHIFT = 5,
    // With fewer pixels than this to compose, waking a second thread costs more than it saves.
    MIN_SHARED_PIXELS = 1 << 17,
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
    uint64_t wanted; // These tiles are about to be composed.
};

// A thread draws every span here, as far left as the spare pixels allow.
struct span_buffer {
    uint32_t *memory;
    struct target target;
    pixman_image_t *image;
};

struct compositor {
    struct picture picture;
    int tile_shift;
    struct layer *layers;
    int count, capacity;
    bool is_finished; // The layers belong to `picture`, and the next one starts another.
    struct band *bands;
    int band_count;
    GArray *boxes;
    cairo_region_t *changed;
    struct span_buffer buffers[PARALLEL_THREADS];
    struct parallel *parallel; // This is NULL until a second thread is first allowed.
    bool may_share;
};

struct composition {
    const struct compositor *compositor;
    picture_sink *sink;
    void *data;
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
                         right == compositor->picture.width ? TILES_PER_BAND : right >> shift);
}

static struct area area_of_band(const struct compositor *compositor, int band) {
    return (struct area){0, band * BAND_HEIGHT, compositor->picture.width,
                         MIN((band + 1) * BAND_HEIGHT, compositor->picture.height)};
}

// Takes the first span out of `tiles`, which must not be empty, and returns it.
static uint64_t take_span(uint64_t *tiles) {
    // Adding the lowest bit carries it through the span, and clears that.
    uint64_t span = *tiles & ~(*tiles + (*tiles & -*tiles));
    *tiles &= ~span;
    return span;
}

static struct area part_in_span(const struct compositor *compositor, uint64_t span,
                                struct area area) {
    int end = TILES_PER_BAND - __builtin_clzll(span);
    area.left = MAX(area.left, __builtin_ctzll(span) << compositor->tile_shift);
    area.right = MIN(area.right, end << compositor->tile_shift);
    return area;
}

// A polygon may be a thin line across a large area, so it counts only where it has runs.
static uint64_t tiles_of_polygon(const struct compositor *compositor, const struct layer *layer,
                                 struct area part) {
    const struct bitmap *shape = layer->bitmap;
    int left = shape->width;
    int right = 0;
    for (int y = part.top - layer->area.top; y < part.bottom - layer->area.top; y++) {
        if (shape->rows[y] < shape->rows[y + 1]) {
            struct pixel_run last = shape->runs[shape->rows[y + 1] - 1];
            left = MIN(left, (int)shape->runs[shape->rows[y]].x);
            right = MAX(right, last.x + last.length);
        }
    }
    left = MAX(layer->placement.x + left, part.left);
    right = MIN(layer->placement.x + right, part.right);
    return left < right ? tiles_touched(compositor, left, right) : 0;
}

static void add_layer(struct compositor *compositor, const struct layer *layer) {
    if (compositor->count == compositor->capacity) {
        compositor->capacity = 2 * compositor->capacity + 256;
        compositor->layers = g_renew(struct layer, compositor->layers, compositor->capacity);
    }
    int index = compositor->count++;
    struct area area = layer->area;
    uint64_t identity = identity_add_pair(layer->identity, area.left, area.top);
    compositor->layers[index] = *layer;
    compositor->layers[index].identity = identity_add_pair(identity, area.right, area.bottom);

    uint64_t tiles = tiles_touched(compositor, area.left, area.right);
    bool is_wide_polygon =
        layer->kind == LAYER_POLYGON && area.right - area.left > 1 << (MIN_TILE_SHIFT - 1);
    for (int row = area.top / BAND_HEIGHT; row * BAND_HEIGHT < area.bottom; row++) {
        struct band *band = &compositor->bands[row];
        if (is_wide_polygon) {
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

void compositor_discard(struct compositor *compositor) {
    for (int i = 0; i < compositor->count; i++) {
        layer_clear(&compositor->layers[i]);
    }
    compositor->count = 0;
    compositor->is_finished = false;
    for (int row = 0; row < compositor->band_count; row++) {
        compositor->bands[row].count = 0;
    }
    // This bottom layer is what shows in the margin.
    struct area whole = {0, 0, compositor->picture.width, compositor->picture.height};
    add_layer(compositor, &(struct layer){LAYER_FILL, whole, layer_seed(LAYER_FILL),
                                          .pixel = pixel_of(COLOUR_GROUND, 1)});
}

void compositor_add(struct compositor *compositor, const struct layer *layer) {
    if (compositor->is_finished) {
        compositor_discard(compositor);
    }
    add_layer(compositor, layer);
}

// Leaves each layer only the tiles in which it is not hidden. Returns the tiles that have changed.
static uint64_t find_changed_tiles(const struct compositor *compositor, struct band *band,
                                   struct area area) {
    uint64_t identities[TILES_PER_BAND] = {0};
    uint64_t hidden = 0;
    for (int i = band->count - 1; i >= 0; i--) {
        struct band_layer *entry = &band->layers[i];
        const struct layer *layer = &compositor->layers[entry->layer];
        entry->tiles &= ~hidden;
        for (uint64_t rest = entry->tiles; rest; rest &= rest - 1) {
            uint64_t *identity = &identities[__builtin_ctzll(rest)];
            *identity = identity_add(*identity, layer->identity);
        }
        struct area opaque = layer->opaque;
        if (opaque.top <= area.top && opaque.bottom >= area.bottom && opaque.left < opaque.right) {
            hidden |= tiles_covered(compositor, opaque.left, opaque.right);
        }
    }
    uint64_t changed = 0;
    for (int tile = (area.right - 1) >> compositor->tile_shift; tile >= 0; tile--) {
        changed = changed << 1 | (identities[tile] != band->identities[tile]);
        band->identities[tile] = identities[tile];
    }
    return changed;
}

const struct picture *compositor_finish(struct compositor *compositor) {
    if (compositor->is_finished) {
        compositor_discard(compositor);
    }
    compositor->is_finished = true;
    for (int i = 0; i < compositor->count; i++) {
        compositor->layers[i].opaque = layer_opaque_area(&compositor->layers[i]);
    }
    g_array_set_size(compositor->boxes, 0);
    for (int row = 0; row < compositor->band_count; row++) {
        struct area area = area_of_band(compositor, row);
        uint64_t changed = find_changed_tiles(compositor, &compositor->bands[row], area);
        while (changed) {
            struct area part = part_in_span(compositor, take_span(&changed), area);
            cairo_rectangle_int_t box = {part.left, part.top, part.right - part.left,
                                         part.bottom - part.top};
            g_array_append_val(compositor->boxes, box);
        }
    }
    cairo_region_destroy(compositor->changed);
    compositor->picture.changed = compositor->changed = cairo_region_create_rectangles(
        (void *)compositor->boxes->data, (int)compositor->boxes->len);
    return &compositor->picture;
}

static void want_tiles(const struct compositor *compositor, struct area area) {
    area = area_intersect(
        area, (struct area){0, 0, compositor->picture.width, compositor->picture.height});
    uint64_t tiles = area_is_empty(area) ? 0 : tiles_touched(compositor, area.left, area.right);
    for (int row = area.top / BAND_HEIGHT; row * BAND_HEIGHT < area.bottom; row++) {
        compositor->bands[row].wanted |= tiles;
    }
}

static void draw_span(const struct compositor *compositor, const struct band *band, uint64_t span,
                      const struct target *target, int thread) {
    const struct band_layer *end = band->layers + band->count;
    for (const struct band_layer *entry = band->layers; entry < end; entry++) {
        for (uint64_t tiles = entry->tiles & span; tiles;) {
            struct layer *layer = &compositor->layers[entry->layer];
            struct area area = area_intersect(target->area, layer->area);
            layer_draw(layer, target, compositor->buffers[thread].image, thread,
                       part_in_span(compositor, take_span(&tiles), area));
        }
    }
}

static void compose_band(void *data, int row, int thread) {
    const struct composition *composition = data;
    const struct compositor *compositor = composition->compositor;
    struct band *band = &compositor->bands[row];
    struct target target = compositor->buffers[thread].target;
    while (band->wanted) {
        uint64_t span = take_span(&band->wanted);
        target.area = part_in_span(compositor, span, area_of_band(compositor, row));
        draw_span(compositor, band, span, &target, thread);
        composition->sink(composition->data, target.area, target.pixels, target.stride);
    }
}

static int count_wanted_pixels(const struct compositor *compositor) {
    int tiles = 0;
    for (int row = 0; row < compositor->band_count; row++) {
        tiles += __builtin_popcountll(compositor->bands[row].wanted);
    }
    return (tiles << compositor->tile_shift) * BAND_HEIGHT;
}

static void compose(const struct picture *picture, const cairo_region_t *part, picture_sink *sink,
                    void *data) {
    const struct compositor *compositor = (const struct compositor *)picture;
    g_assert(compositor->is_finished);
    if (!part) {
        want_tiles(compositor, (struct area){0, 0, picture->width, picture->height});
    }
    for (int i = part ? cairo_region_num_rectangles(part) : 0; i > 0; i--) {
        cairo_rectangle_int_t box;
        cairo_region_get_rectangle(part, i - 1, &box);
        want_tiles(compositor, (struct area){box.x, box.y, box.x + box.width, box.y + box.height});
    }
    struct composition composition = {compositor, sink, data};
    if (compositor->may_share && count_wanted_pixels(compositor) >= MIN_SHARED_PIXELS) {
        parallel_for(compositor->parallel, compositor->band_count, compose_band, &composition);
        return;
    }
    for (int row = 0; row < compositor->band_count; row++) {
        compose_band(&composition, row, 0);
    }
}

void compositor_allow_second_thread(struct compositor *compositor, bool is_allowed) {
    if (is_allowed && !compositor->parallel) {
        compositor->parallel = parallel_create();
    }
    compositor->may_share = is_allowed;
}

int compositor_count(const struct compositor *compositor) {
    return compositor->is_finished ? 1 : compositor->count;
}

void compositor_forget_picture(struct compositor *compositor) {
    for (int row = 0; row < compositor->band_count; row++) {
        memset(compositor->bands[row].identities, 0, sizeof(compositor->bands[row].identities));
    }
}

static struct span_buffer create_span_buffer(int width) {
    // With an odd number of cache lines in a row, the rows do not compete for places in the cache.
    int stride = ((width / CACHE_LINE + 2) | 1) * CACHE_LINE;
    uint32_t *memory = g_aligned_alloc0((size_t)stride * BAND_HEIGHT + CACHE_LINE, sizeof(uint32_t),
                                        CACHE_LINE * sizeof(uint32_t));
    uint32_t *pixels = memory + CACHE_LINE;
    return (struct span_buffer){memory,
                                {pixels, .stride = stride},
                                pixman_image_create_bits(PIXMAN_x8r8g8b8, width, BAND_HEIGHT,
                                                         pixels, stride * (int)sizeof(uint32_t))};
}

struct compositor *compositor_create(int width, int height) {
    struct compositor *compositor = g_new0(struct compositor, 1);
    compositor->picture = (struct picture){width, height, .compose = compose};
    compositor->tile_shift = MAX((int)g_bit_storage((width - 1) / TILES_PER_BAND), MIN_TILE_SHIFT);
    compositor->boxes = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_int_t));
    compositor->band_count = (height + BAND_HEIGHT - 1) / BAND_HEIGHT;
    compositor->bands = g_new0(struct band, compositor->band_count);
    for (int i = 0; i < PARALLEL_THREADS; i++) {
        compositor->buffers[i] = create_span_buffer(width);
    }
    compositor_discard(compositor);
    return compositor;
}

void compositor_destroy(struct compositor *compositor) {
    compositor_discard(compositor);
    for (int row = 0; row < compositor->band_count; row++) {
        g_free(compositor->bands[row].layers);
    }
    g_free(compositor->bands);
    g_free(compositor->layers);
    g_array_unref(compositor->boxes);
    g_clear_pointer(&compositor->parallel, parallel_destroy);
    for (int i = 0; i < PARALLEL_THREADS; i++) {
        pixman_image_unref(compositor->buffers[i].image);
        g_aligned_free(compositor->buffers[i].memory);
    }
    cairo_region_destroy(compositor->changed);
    g_free(compositor);
}
