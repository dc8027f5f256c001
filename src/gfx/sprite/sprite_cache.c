#include "gfx/sprite/sprite_cache.h"

#include "base/common.h"
#include "gfx/canvas.h"
#include "gfx/sprite/sprite_entry.h"

enum {
    THREAD_LIMIT = 3,
    PREFETCH_LIMIT = 512,
    // A sprite that was used or prefetched this recently is not evicted to make room for a
    // prefetch.
    RECENT_FRAMES = 4 * TICKS_PER_SECOND,
    // A large prefetched sprite is kept compressed, except for a while after each use.
    // That is how all the poses of two fighters fit.
    COMPRESS_MIN_PIXELS = 4096,
    DECOMPRESSED_FRAMES = TICKS_PER_SECOND,
};

struct sprite_cache {
    GHashTable *entries;
    GQueue lru; // The most recently used entry is first.
    GQueue decompressed;
    GPtrArray *awaited; // This frame waits for these entries.
    size_t budget;
    int64_t frame;
    uint64_t serial;
    GThread *threads[THREAD_LIMIT];

    GMutex lock; // It guards the fields below, and each entry's `progress` and `bytes`.
    GCond work_added, work_done;
    GQueue needed, prefetched;
    int painting;
    struct sprite_counts counts;
    bool closing;
};

static struct entry *add_entry(struct sprite_cache *cache, const struct key *key,
                               const cairo_matrix_t *matrix, bool flat) {
    struct entry *entry = entry_create(key, matrix, flat, ++cache->serial);
    g_hash_table_insert(cache->entries, &entry->key, entry);
    g_queue_push_head_link(&cache->lru, &entry->lru_link);
    return entry;
}

static void touch(struct sprite_cache *cache, struct entry *entry) {
    if (entry->last_frame != cache->frame) {
        entry->last_frame = cache->frame;
        g_queue_unlink(&cache->lru, &entry->lru_link);
        g_queue_push_head_link(&cache->lru, &entry->lru_link);
    }
}

// From here down to sprite_cache_create, the caller holds the lock.

// Until it is painted, a sprite counts as the most that it can come to.
static void recount(struct sprite_cache *cache, struct entry *entry) {
    cache->counts.bytes -= entry->bytes;
    entry->bytes =
        sizeof(*entry) + (entry->progress == PAINTED ? bitmap_bytes(&entry->cached.bitmap)
                                                     : entry_unpacked_bytes(entry));
    cache->counts.bytes += entry->bytes;
}

static void paint_next(struct sprite_cache *cache, GQueue *queue) {
    struct entry *entry = g_queue_pop_head_link(queue)->data;
    entry->progress = PAINTING;
    cache->painting++;
    g_mutex_unlock(&cache->lock);
    bool succeeded = entry_paint(entry);
    struct bitmap *bitmap = &entry->cached.bitmap;
    if (queue == &cache->prefetched && !bitmap->flat &&
        bitmap->pixel_count >= COMPRESS_MIN_PIXELS) {
        bitmap_compress(bitmap);
    }

    g_mutex_lock(&cache->lock);
    entry->progress = PAINTED;
    cache->painting--;
    cache->counts.painted++;
    cache->counts.failed += !succeeded;
    recount(cache, entry);
    g_cond_broadcast(&cache->work_done);
}

static void compress_again(struct sprite_cache *cache, struct entry *entry) {
    if (entry->cached.bitmap.compressed && entry->cached.bitmap.pixels) {
        g_queue_unlink(&cache->decompressed, &entry->queue_link);
        bitmap_compress(&entry->cached.bitmap);
        entry->ready = false;
        recount(cache, entry);
    }
}

static void make_ready(struct sprite_cache *cache, struct entry *entry) {
    struct bitmap *bitmap = &entry->cached.bitmap;
    if (bitmap->compressed && !bitmap->pixels) {
        bitmap_decompress(bitmap);
        g_queue_push_tail_link(&cache->decompressed, &entry->queue_link);
    }
    if (entry->needs_flat && !bitmap->flat) {
        if (bitmap->compressed) {
            g_queue_unlink(&cache->decompressed, &entry->queue_link);
        }
        bitmap_flatten(bitmap);
    }
    recount(cache, entry);
    entry->ready = true;
}

// Evicts sprites last used before `frame` until `room` bytes are free. Returns true if they are.
static bool make_room(struct sprite_cache *cache, size_t room, int64_t frame) {
    GList *link = cache->lru.tail;
    while (link && cache->counts.bytes + room > cache->budget) {
        struct entry *entry = link->data;
        if (entry->last_frame >= frame) {
            break;
        }
        link = link->prev;
        if (entry->progress == PAINTED) {
            compress_again(cache, entry);
            cache->counts.bytes -= entry->bytes;
            g_queue_unlink(&cache->lru, &entry->lru_link);
            g_hash_table_remove(cache->entries, &entry->key);
        }
    }
    return cache->counts.bytes + room <= cache->budget;
}

static void *run_thread(void *data) {
    struct sprite_cache *cache = data;
    g_mutex_lock(&cache->lock);
    while (!cache->closing) {
        GQueue *queue = cache->needed.length ? &cache->needed : &cache->prefetched;
        if (queue->length) {
            paint_next(cache, queue);
        } else {
            g_cond_wait(&cache->work_added, &cache->lock);
        }
    }
    g_mutex_unlock(&cache->lock);
    return NULL;
}

struct sprite_cache *sprite_cache_create(size_t budget) {
    struct sprite_cache *cache = g_new0(struct sprite_cache, 1);
    cache->entries = g_hash_table_new_full(entry_key_hash, entry_key_equal, NULL, entry_destroy);
    cache->awaited = g_ptr_array_new();
    cache->budget = budget;
    g_mutex_init(&cache->lock);
    g_cond_init(&cache->work_added);
    g_cond_init(&cache->work_done);
    for (int i = 0; i < clamp_int((int)g_get_num_processors() - 1, 1, THREAD_LIMIT); i++) {
        cache->threads[i] = g_thread_new("painter", run_thread, cache);
    }
    return cache;
}

void sprite_cache_destroy(struct sprite_cache *cache) {
    g_mutex_lock(&cache->lock);
    cache->closing = true;
    g_cond_broadcast(&cache->work_added);
    g_mutex_unlock(&cache->lock);
    for (int i = 0; i < THREAD_LIMIT && cache->threads[i]; i++) {
        g_thread_join(cache->threads[i]);
    }
    g_hash_table_unref(cache->entries);
    g_ptr_array_unref(cache->awaited);
    g_mutex_clear(&cache->lock);
    g_cond_clear(&cache->work_added);
    g_cond_clear(&cache->work_done);
    g_free(cache);
}

static void move_to_front(struct sprite_cache *cache, struct entry *entry) {
    g_mutex_lock(&cache->lock);
    if (entry->progress == QUEUED_AS_PREFETCH) {
        g_queue_unlink(&cache->prefetched, &entry->queue_link);
        g_queue_push_head_link(&cache->prefetched, &entry->queue_link);
    }
    g_mutex_unlock(&cache->lock);
}

// Returns true if the sprite was added to the cache.
static bool prefetch_one(struct sprite_cache *cache, const struct sprite *sprite,
                         const cairo_matrix_t *matrix, bool flat, bool soon) {
    struct key key = entry_key_of(sprite, matrix);
    struct entry *entry = g_hash_table_lookup(cache->entries, &key);
    if (entry) {
        touch(cache, entry);
        if (soon && !entry->ready) {
            move_to_front(cache, entry);
        }
        return false;
    }
    struct rect box = rect_inset(canvas_pixels(matrix, sprite->box), -BITMAP_GROUP);
    size_t room = (size_t)(box.width * box.height) * sizeof(uint32_t);
    g_mutex_lock(&cache->lock);
    if (soon || (cache->prefetched.length < PREFETCH_LIMIT &&
                 make_room(cache, room, cache->frame - RECENT_FRAMES))) {
        entry = add_entry(cache, &key, matrix, flat);
        touch(cache, entry);
        recount(cache, entry);
        g_queue_push_nth_link(&cache->prefetched, soon ? 0 : -1, &entry->queue_link);
    }
    g_mutex_unlock(&cache->lock);
    return entry;
}

// Prefetches the other sprites of the set, starting with the nearest on either side.
static void prefetch_rest_of_set(struct sprite_cache *cache, const struct sprite *sprite,
                                 const cairo_matrix_t *matrix) {
    const struct painter *painter = sprite->painter;
    if (painter->set_size == 0) {
        return;
    }
    struct sprite other = *sprite;
    char *field = (char *)other.params + painter->set_offset;
    int first;
    memcpy(&first, field, sizeof(first));
    for (int i = 1; i < painter->set_size; i++) {
        int away = i % 2 ? (i + 1) / 2 : painter->set_size - i / 2;
        int index = (first + away) % painter->set_size;
        memcpy(field, &index, sizeof(index));
        prefetch_one(cache, &other, matrix, false, false);
    }
}

void sprite_cache_prefetch(struct sprite_cache *cache, const struct sprite *sprite,
                           const cairo_matrix_t *matrix, bool flat, bool soon) {
    if (prefetch_one(cache, sprite, matrix, flat, soon)) {
        prefetch_rest_of_set(cache, sprite, matrix);
    }
}

const struct cached_sprite *sprite_cache_need(struct sprite_cache *cache,
                                              const struct sprite *sprite,
                                              const cairo_matrix_t *matrix, bool flat) {
    struct key key = entry_key_of(sprite, matrix);
    struct entry *entry = g_hash_table_lookup(cache->entries, &key);
    bool is_new = !entry;
    entry = is_new ? add_entry(cache, &key, matrix, flat) : entry;
    touch(cache, entry);
    entry->last_shown = cache->frame;
    if (entry->ready && (!flat || entry->cached.bitmap.flat)) {
        return &entry->cached;
    }
    entry->needs_flat |= flat;
    g_ptr_array_add(cache->awaited, entry);
    g_mutex_lock(&cache->lock);
    if (entry->progress == QUEUED_AS_PREFETCH) {
        if (!is_new) {
            g_queue_unlink(&cache->prefetched, &entry->queue_link);
        }
        entry->progress = QUEUED_AS_NEEDED;
        g_queue_push_tail_link(&cache->needed, &entry->queue_link);
        cache->counts.late++;
        recount(cache, entry);
    }
    g_mutex_unlock(&cache->lock);
    if (is_new) {
        prefetch_rest_of_set(cache, sprite, matrix);
    }
    return &entry->cached;
}

void sprite_cache_finish(struct sprite_cache *cache) {
    g_mutex_lock(&cache->lock);
    for (GList *link = cache->decompressed.head; link;) {
        struct entry *entry = link->data;
        link = link->next;
        if (entry->last_shown < cache->frame - DECOMPRESSED_FRAMES) {
            compress_again(cache, entry);
        }
    }
    make_room(cache, 0, cache->frame);
    if (cache->needed.length > 1 || cache->prefetched.length > 0) {
        g_cond_broadcast(&cache->work_added);
    }
    while (cache->needed.length) {
        paint_next(cache, &cache->needed);
    }
    for (guint i = 0; i < cache->awaited->len; i++) {
        struct entry *entry = cache->awaited->pdata[i];
        while (entry->progress != PAINTED) {
            g_cond_wait(&cache->work_done, &cache->lock);
        }
        make_ready(cache, entry);
    }
    g_mutex_unlock(&cache->lock);
    g_ptr_array_set_size(cache->awaited, 0);
    cache->frame++;
}

void sprite_cache_wait_until_idle(struct sprite_cache *cache, int64_t deadline) {
    g_mutex_lock(&cache->lock);
    bool in_time = true;
    while (in_time && (cache->painting > 0 || cache->prefetched.length > 0)) {
        in_time = g_cond_wait_until(&cache->work_done, &cache->lock, deadline);
    }
    g_mutex_unlock(&cache->lock);
}

struct sprite_counts sprite_cache_counts(struct sprite_cache *cache) {
    g_mutex_lock(&cache->lock);
    struct sprite_counts counts = cache->counts;
    g_mutex_unlock(&cache->lock);
    return counts;
}
