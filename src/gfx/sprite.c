#include "gfx/sprite.h"

#include <glib.h>

struct key {
    struct sprite sprite;
    float turn[4]; // the matrix without its offset
};

struct entry {
    struct key key;
    char *text; // the key's own copy
    cairo_surface_t *surface;
    struct rect pixels; // relative to the origin
    GList use;
};

struct sprite_cache {
    GHashTable *entries;
    GQueue by_use; // the latest first
    size_t bytes, budget;
    int misses;
};

static guint key_hash(const void *data) {
    const struct key *key = data;
    const struct sprite *sprite = &key->sprite;
    return (guint)(uintptr_t)sprite->paint + sprite->colour * 31U + (guint)sprite->variant * 7919U +
           (guint)lround(sprite->box.width * 64) + (sprite->text ? g_str_hash(sprite->text) : 0);
}

static gboolean key_equal(const void *first, const void *second) {
    const struct key *a = first;
    const struct key *b = second;
    for (int i = 0; i < 4; i++) {
        if (a->turn[i] != b->turn[i]) {
            return FALSE;
        }
    }
    const struct sprite *p = &a->sprite;
    const struct sprite *q = &b->sprite;
    // Boxes that differ by a rounding error are the same box.
    double box_gap = fabs(p->box.x - q->box.x) + fabs(p->box.y - q->box.y) +
                     fabs(p->box.width - q->box.width) + fabs(p->box.height - q->box.height);
    return p->paint == q->paint && p->colour == q->colour && p->variant == q->variant &&
           p->opaque == q->opaque && box_gap < 1e-6 && g_strcmp0(p->text, q->text) == 0;
}

static void entry_destroy(void *data) {
    struct entry *entry = data;
    cairo_surface_destroy(entry->surface);
    g_free(entry->text);
    g_free(entry);
}

static size_t entry_bytes(const struct entry *entry) {
    return sizeof(*entry) + (size_t)(entry->pixels.width * entry->pixels.height) * 4;
}

struct sprite_cache *sprite_cache_create(size_t budget) {
    struct sprite_cache *cache = g_new0(struct sprite_cache, 1);
    cache->entries = g_hash_table_new_full(key_hash, key_equal, NULL, entry_destroy);
    cache->budget = budget;
    return cache;
}

void sprite_cache_destroy(struct sprite_cache *cache) {
    if (cache) {
        g_hash_table_unref(cache->entries);
        g_free(cache);
    }
}

int sprite_cache_misses(const struct sprite_cache *cache) {
    return cache->misses;
}

static struct entry *entry_create(const struct key *key, cairo_matrix_t matrix) {
    struct entry *entry = g_new0(struct entry, 1);
    const struct sprite *sprite = &key->sprite;
    entry->key = *key;
    entry->key.sprite.text = entry->text = g_strdup(sprite->text);
    entry->use.data = entry;

    matrix.x0 = matrix.y0 = 0;
    // A pixel of room keeps the soft edges of a shape that touches its box.
    entry->pixels = rect_inset(canvas_pixels(&matrix, sprite->box), sprite->opaque ? 0 : -1);
    entry->surface =
        cairo_image_surface_create(sprite->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                   (int)entry->pixels.width, (int)entry->pixels.height);
    matrix.x0 = -entry->pixels.x;
    matrix.y0 = -entry->pixels.y;
    cairo_t *cr = cairo_create(entry->surface);
    cairo_set_matrix(cr, &matrix);
    sprite->paint(cr, sprite);
    cairo_destroy(cr);
    return entry;
}

static const struct entry *look_up(struct sprite_cache *cache, const struct sprite *sprite,
                                   const cairo_matrix_t *matrix) {
    struct key key = {*sprite,
                      {(float)matrix->xx, (float)matrix->yx, (float)matrix->xy, (float)matrix->yy}};
    struct entry *entry = g_hash_table_lookup(cache->entries, &key);
    if (entry) {
        g_queue_unlink(&cache->by_use, &entry->use);
    } else {
        entry = entry_create(&key, *matrix);
        g_hash_table_insert(cache->entries, &entry->key, entry);
        cache->bytes += entry_bytes(entry);
        cache->misses++;
        while (cache->bytes > cache->budget && cache->by_use.tail) {
            struct entry *oldest = g_queue_pop_tail_link(&cache->by_use)->data;
            cache->bytes -= entry_bytes(oldest);
            g_hash_table_remove(cache->entries, &oldest->key);
        }
    }
    g_queue_push_head_link(&cache->by_use, &entry->use);
    return entry;
}

void sprite_draw(const struct canvas *canvas, const struct sprite *sprite, struct vec at) {
    sprite_draw_posed(canvas, sprite, at, pose_of(1, 1));
}

void sprite_draw_posed(const struct canvas *canvas, const struct sprite *sprite, struct vec at,
                       struct pose pose) {
    if (pose.alpha <= 0 || fabs(pose.scale_x) < 0.01 || fabs(pose.scale_y) < 0.01) {
        return;
    }
    cairo_t *cr = canvas->cr;
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    const struct entry *entry = look_up(canvas->sprites, sprite, &matrix);
    cairo_matrix_transform_point(&matrix, &at.x, &at.y);
    matrix.x0 = matrix.y0 = 0;

    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_translate(cr, round(at.x), round(at.y));
    if (pose.scale_x != 1 || pose.scale_y != 1 || pose.angle != 0) {
        // The pose is in the canvas's units, and the sprite in the screen's.
        cairo_transform(cr, &matrix);
        cairo_rotate(cr, pose.angle);
        cairo_scale(cr, pose.scale_x, pose.scale_y);
        cairo_matrix_invert(&matrix);
        cairo_transform(cr, &matrix);
    }
    cairo_set_source_surface(cr, entry->surface, entry->pixels.x, entry->pixels.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, pose.alpha);
    cairo_restore(cr);
}

void sprite_draw_backdrop(const struct canvas *canvas, sprite_painter *paint, int variant) {
    struct sprite sprite = {paint, canvas_whole(canvas->width), .variant = variant, .opaque = true};
    sprite_draw(canvas, &sprite, (struct vec){0});
}
