#include "gfx/sprite/sprite_cache.h"

#include "base/common.h"
#include "gfx/canvas.h"
#include "gfx/sprite/painters.h"

enum {
    PREFETCH_LIMIT = 512,
    // A sprite that was used or prefetched this recently is not evicted to make room for a
    // prefetch.
    RECENT_FRAMES = 4 * TICKS_PER_SECOND,
    SHOWN_FRAMES = TICKS_PER_SECOND, // For this long it keeps its bitmap as well.
    MISSED_FRAMES = 6,               // A sprite that may be late is left out of this many at most.
    // A load ends when nobody has asked about it for this long.
    LOAD_FRAMES = TICKS_PER_SECOND / 2,
};

// Only the main thread uses the fields outside `painters`.
struct sprite_cache {
    struct painters painters;
    GHashTable *entries;
    // The most recently used entry is first. A loaded one is left out while it has no bitmap.
    GQueue lru;
    GPtrArray *awaited; // This frame waits for these entries.
    GPtrArray *listed;  // This is NULL unless a load is being listed.
    size_t budget;
    size_t reserve; // This much of the budget is left free for the painters' canvases.
    int64_t frame, last_loading_frame, last_full_frame;
    uint64_t serial;
    int load_count, listing; // The second is the serial number of the load that is being listed.
    int disk_losses;
    bool is_private;
    sprite_watcher *watcher;
};

struct sprite_cache *sprite_cache_create(size_t budget) {
    struct sprite_cache *cache = g_new0(struct sprite_cache, 1);
    cache->entries = g_hash_table_new_full(entry_key_hash, entry_key_equal, NULL, entry_destroy);
    cache->awaited = g_ptr_array_new();
    cache->budget = budget;
    cache->last_loading_frame = cache->last_full_frame = INT64_MIN;
    painters_start(&cache->painters);
    return cache;
}

void sprite_cache_destroy(struct sprite_cache *cache) {
    painters_stop(&cache->painters);
    for (int i = 0; i < LOAD_LIMIT; i++) {
        g_clear_pointer(&cache->painters.loads[i].entries, g_ptr_array_unref);
    }
    disk_cache_close(cache->painters.disk);
    g_hash_table_unref(cache->entries);
    g_ptr_array_unref(cache->awaited);
    g_free(cache);
}

void sprite_cache_set_real_time(struct sprite_cache *cache, struct disk_cache *disk,
                                size_t budget) {
    g_mutex_lock(&cache->painters.lock);
    cache->painters.is_real_time = true;
    cache->painters.disk = disk;
    cache->budget = budget;
    g_mutex_unlock(&cache->painters.lock);
}

bool sprite_cache_is_real_time(const struct sprite_cache *cache) {
    return cache->painters.is_real_time;
}

void sprite_cache_set_private(struct sprite_cache *cache, bool is_private) {
    cache->is_private = is_private;
}

void sprite_cache_watch(struct sprite_cache *cache, sprite_watcher *watcher) {
    cache->watcher = watcher;
}

// There is no end to scores, times and dates, so they would be written to the disk for ever.
static bool has_long_number(const char *text) {
    int digits = 0;
    for (; text && *text; text++) {
        digits += g_ascii_isdigit(*text);
    }
    return digits > 3;
}

static struct entry *add_entry(struct sprite_cache *cache, const struct key *key,
                               const cairo_matrix_t *matrix) {
    struct entry *entry = entry_create(key, matrix, ++cache->serial);
    entry->sprite.transient |= cache->is_private || has_long_number(key->sprite->text);
    g_hash_table_insert(cache->entries, &entry->key, entry);
    return entry;
}

static void leave_lru(struct sprite_cache *cache, struct entry *entry) {
    if (entry->is_in_lru) {
        g_queue_unlink(&cache->lru, &entry->lru_link);
        entry->is_in_lru = false;
    }
}

static void touch(struct sprite_cache *cache, struct entry *entry) {
    if (entry->last_frame != cache->frame || !entry->is_in_lru) {
        leave_lru(cache, entry);
        entry->last_frame = cache->frame;
        entry->is_in_lru = true;
        g_queue_push_head_link(&cache->lru, &entry->lru_link);
    }
}

// From here down to make_room_to_prefetch, the caller holds the lock.

// Gives up the entry's bitmap, if it has a copy from which to get that again.
static void shrink(struct sprite_cache *cache, struct entry *entry) {
    if (entry_has_copy(entry) && !entry->is_busy && !entry->queue) {
        entry_drop_bitmap(entry);
        entry->ready = entry->wants_bitmap = false;
        painters_recount(&cache->painters, entry);
        if (entry->pins > 0) {
            leave_lru(cache, entry);
        }
    }
}

static void evict(struct sprite_cache *cache, struct entry *entry) {
    if (entry->pins > 0) {
        shrink(cache, entry);
    } else if (!entry->is_busy && !entry->is_being_written &&
               (!entry->queue || entry->queue == &cache->painters.unsaved)) {
        painters_queue(entry, NULL, false);
        cache->painters.counts.bytes -= entry->bytes;
        leave_lru(cache, entry);
        g_hash_table_remove(cache->entries, &entry->key);
    }
}

static bool has_room(const struct sprite_cache *cache, size_t room) {
    return cache->painters.counts.bytes + room + cache->reserve <= cache->budget;
}

static void evict_older(struct sprite_cache *cache, size_t room, int64_t frame) {
    for (GList *link = cache->lru.tail; link && !has_room(cache, room);) {
        struct entry *entry = link->data;
        if (entry->last_frame >= frame) {
            break;
        }
        link = link->prev;
        evict(cache, entry);
    }
}

// Frees what is cheapest to get again until `room` bytes are free, and returns true if they are. A
// sprite keeps its bitmap if it has been shown since the frame `shown`, and stays in the cache if
// it has been used since `used`.
static bool make_room(struct sprite_cache *cache, size_t room, int64_t shown, int64_t used) {
    evict_older(cache, room, cache->frame - RECENT_FRAMES);
    for (GList *link = cache->lru.tail; link && !has_room(cache, room);) {
        struct entry *entry = link->data;
        link = link->prev;
        if (entry->last_shown < shown) {
            shrink(cache, entry);
        }
    }
    evict_older(cache, room, used);
    return has_room(cache, room);
}

static bool make_room_to_prefetch(struct sprite_cache *cache, size_t room) {
    // A search that fails goes through every entry, so there is one such in a frame at most.
    if (cache->last_full_frame != cache->frame &&
        !make_room(cache, room, cache->frame - SHOWN_FRAMES, cache->frame - RECENT_FRAMES)) {
        cache->last_full_frame = cache->frame;
    }
    return has_room(cache, room);
}

// Has the entry's bitmap made before any other that is prefetched.
static void hurry(struct sprite_cache *cache, struct entry *entry) {
    struct painters *painters = &cache->painters;
    entry->last_shown = cache->frame;
    if (!entry->ready) {
        g_mutex_lock(&painters->lock);
        entry->wants_bitmap = true;
        if (!entry->is_busy && !entry_has_bitmap(entry) && entry->queue != &painters->needed) {
            painters_queue(entry, &painters->prefetched, true);
            painters_recount(painters, entry);
        }
        g_mutex_unlock(&painters->lock);
    }
}

// Returns true if the sprite was not listed already.
static bool list_one(struct sprite_cache *cache, const struct key *key,
                     const cairo_matrix_t *matrix, struct entry *entry) {
    entry = entry ? entry : add_entry(cache, key, matrix);
    bool is_new = entry->listed_in != cache->listing;
    if (is_new) {
        entry->listed_in = cache->listing;
        entry->pins++;
        g_ptr_array_add(cache->listed, entry);
    }
    return is_new;
}

// Returns true if the sprite is new to the cache, or to the load that is being listed.
static bool prefetch_one(struct sprite_cache *cache, const struct sprite *sprite,
                         const cairo_matrix_t *matrix, bool soon) {
    struct painters *painters = &cache->painters;
    struct key key = entry_key_of(sprite, matrix);
    struct entry *entry = g_hash_table_lookup(cache->entries, &key);
    if (cache->listed) {
        return list_one(cache, &key, matrix, entry);
    }
    bool is_new = !entry;
    if (is_new && soon) {
        entry = add_entry(cache, &key, matrix);
    } else if (is_new) {
        struct rect box = rect_inset(canvas_pixels(matrix, sprite->box), -BITMAP_GROUP);
        size_t room = (size_t)(box.width * box.height) * sizeof(uint32_t);
        g_mutex_lock(&painters->lock);
        if (painters->prefetched.length < PREFETCH_LIMIT && make_room_to_prefetch(cache, room)) {
            entry = add_entry(cache, &key, matrix);
            painters_queue(entry, &painters->prefetched, false);
            painters_recount(painters, entry);
        }
        g_mutex_unlock(&painters->lock);
    }
    if (entry && (soon || entry->pins == 0)) {
        touch(cache, entry);
    }
    if (soon) {
        hurry(cache, entry);
    }
    return is_new && entry;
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
        prefetch_one(cache, &other, matrix, false);
    }
}

void sprite_cache_prefetch(struct sprite_cache *cache, const struct sprite *sprite,
                           const cairo_matrix_t *matrix, bool soon) {
    if (prefetch_one(cache, sprite, matrix, soon)) {
        prefetch_rest_of_set(cache, sprite, matrix);
    }
}

bool sprite_cache_is_painted(struct sprite_cache *cache, const struct sprite *sprite,
                             const cairo_matrix_t *matrix) {
    struct key key = entry_key_of(sprite, matrix);
    struct entry *entry = g_hash_table_lookup(cache->entries, &key);
    if (!cache->painters.is_real_time || !entry) {
        return !cache->painters.is_real_time;
    }
    entry->may_be_late = true;
    // On a machine that has no time to spare, the painters might never get to it.
    if (entry->ready || ++entry->times_missed > MISSED_FRAMES) {
        return true;
    }
    g_mutex_lock(&cache->painters.lock);
    bool is_painted = entry_has_copy(entry);
    g_mutex_unlock(&cache->painters.lock);
    return is_painted;
}

const struct cached_sprite *sprite_cache_need(struct sprite_cache *cache,
                                              const struct sprite *sprite,
                                              const cairo_matrix_t *matrix, bool flat) {
    struct key key = entry_key_of(sprite, matrix);
    struct entry *entry = g_hash_table_lookup(cache->entries, &key);
    bool is_new = !entry;
    entry = is_new ? add_entry(cache, &key, matrix) : entry;
    if (cache->watcher && entry->pins == 0 && !entry->may_be_late) {
        cache->watcher(sprite, matrix);
    }
    touch(cache, entry);
    entry->last_shown = cache->frame;
    if (entry->ready && (!flat || entry->cached.bitmap.flat)) {
        return &entry->cached;
    }
    entry->needs_flat |= flat;
    g_ptr_array_add(cache->awaited, entry);
    g_mutex_lock(&cache->painters.lock);
    entry->wants_bitmap = true;
    if (!entry->is_busy && !entry_has_bitmap(entry)) {
        painters_queue(entry, &cache->painters.needed, false);
        painters_recount(&cache->painters, entry);
    }
    g_mutex_unlock(&cache->painters.lock);
    if (is_new) {
        prefetch_rest_of_set(cache, sprite, matrix);
    }
    return &entry->cached;
}

// The caller holds the lock. What the load has made stays until its room is wanted.
static void end_load(struct sprite_cache *cache, struct load *load) {
    for (guint i = 0; load->entries && i < load->entries->len; i++) {
        struct entry *entry = load->entries->pdata[i];
        if (--entry->pins > 0 || entry->is_in_lru) {
            continue;
        }
        entry->last_frame = -RECENT_FRAMES - 1;
        entry->is_in_lru = true;
        g_queue_push_tail_link(&cache->lru, &entry->lru_link);
        // An entry that was never begun would pass for one that has been prefetched.
        if (!entry_has_copy(entry)) {
            evict(cache, entry);
        }
    }
    g_clear_pointer(&load->entries, g_ptr_array_unref);
}

// Returns the load that has this id, or else the one that was asked about longest ago.
static struct load *find_load(struct sprite_cache *cache, uint64_t id) {
    struct load *oldest = cache->painters.loads;
    for (struct load *load = oldest; load < cache->painters.loads + LOAD_LIMIT; load++) {
        if (load->entries && load->id == id) {
            return load;
        }
        if (oldest->entries && (!load->entries || load->last_frame < oldest->last_frame)) {
            oldest = load;
        }
    }
    return oldest;
}

// Returns the load with this id, which is begun if it is new. The caller holds the lock.
static struct load *open_load(struct sprite_cache *cache, uint64_t id) {
    struct load *load = find_load(cache, id);
    if (!load->entries || load->id != id) {
        end_load(cache, load);
        *load = (struct load){g_ptr_array_new(), .id = id, .serial = ++cache->load_count};
    }
    return load;
}

double sprite_cache_load(struct sprite_cache *cache, uint64_t id, bool is_shown,
                         int (*list)(const void *data, int from), const void *data) {
    struct painters *painters = &cache->painters;
    if (!painters->is_real_time || cache->listed) {
        return 1;
    }
    g_mutex_lock(&painters->lock);
    struct load *load = open_load(cache, id);
    bool lists = !load->is_listed;
    if (lists) {
        g_mutex_unlock(&painters->lock);
        cache->listed = g_ptr_array_new();
        cache->listing = load->serial;
        load->place = list(data, load->place);
        load->is_listed = load->place == 0;
        g_mutex_lock(&painters->lock);
        g_ptr_array_extend_and_steal(load->entries, g_steal_pointer(&cache->listed));
    }
    // A stage that is shown in this frame may be prefetched in it too.
    load->is_shown = is_shown || (load->is_shown && load->last_frame == cache->frame);
    load->last_frame = cache->frame;
    guint count = load->entries->len;
    while (load->done < count && entry_has_copy(load->entries->pdata[load->done])) {
        load->done++;
    }
    g_mutex_unlock(&painters->lock);
    if (is_shown && (lists || load->done < count)) {
        cache->last_loading_frame = cache->frame;
    }
    return !load->is_listed ? 0 : load->done < count ? (double)load->done / count : 1;
}

bool sprite_cache_is_loading(const struct sprite_cache *cache) {
    return cache->last_loading_frame == cache->frame - 1;
}

// The caller holds the lock. If the disk has lost sprites, every load starts again.
static void end_old_loads(struct sprite_cache *cache) {
    struct painters *painters = &cache->painters;
    int losses = painters->disk ? disk_cache_losses(painters->disk) : 0;
    bool has_lost = losses != cache->disk_losses;
    cache->disk_losses = losses;
    if (has_lost) {
        GHashTableIter iterator;
        g_hash_table_iter_init(&iterator, cache->entries);
        for (void *entry; g_hash_table_iter_next(&iterator, NULL, &entry);) {
            ((struct entry *)entry)->is_on_disk = false;
        }
    }
    for (struct load *load = painters->loads; load < painters->loads + LOAD_LIMIT; load++) {
        if (load->last_frame < cache->frame - LOAD_FRAMES) {
            end_load(cache, load);
        } else if (has_lost) {
            load->next = load->done = 0;
        }
    }
}

// A backdrop is painted on a canvas as large as the screen, which no entry counts. So while a load
// is under way, the cache holds less. The caller holds the lock.
static void choose_reserve(struct sprite_cache *cache) {
    cache->reserve = 0;
    for (int i = 0; i < LOAD_LIMIT; i++) {
        const struct load *load = &cache->painters.loads[i];
        if (load->entries && (!load->is_listed || load->done < load->entries->len)) {
            cache->reserve = cache->budget / 4;
        }
    }
}

// The caller holds the lock.
static void await(struct painters *painters, struct entry *entry) {
    struct bitmap *bitmap = &entry->cached.bitmap;
    while (entry->is_busy || !entry_has_bitmap(entry)) {
        if (entry->is_busy) {
            g_cond_wait(&painters->work_done, &painters->lock);
        } else {
            // The job that was under way made only a copy.
            painters_queue(entry, &painters->needed, true);
            painters_help(painters);
        }
    }
    if (entry->needs_flat && !bitmap->flat) {
        bitmap_flatten(bitmap);
        painters_recount(painters, entry);
    }
    entry->ready = true;
}

void sprite_cache_finish(struct sprite_cache *cache) {
    struct painters *painters = &cache->painters;
    g_mutex_lock(&painters->lock);
    end_old_loads(cache);
    choose_reserve(cache);
    make_room(cache, 0, cache->frame, cache->frame);
    if (painters->needed.length > 1 && !painters->share_processor) {
        g_cond_broadcast(&painters->work_added);
    }
    while (painters->needed.length) {
        painters_help(painters);
    }
    for (guint i = 0; i < cache->awaited->len; i++) {
        await(painters, cache->awaited->pdata[i]);
    }
    g_mutex_unlock(&painters->lock);
    g_ptr_array_set_size(cache->awaited, 0);
    cache->frame++;
    if (!painters->is_real_time || !painters->share_processor) {
        sprite_cache_wake_painters(cache);
    }
}

void sprite_cache_wake_painters(struct sprite_cache *cache) {
    struct painters *painters = &cache->painters;
    g_mutex_lock(&painters->lock);
    if (painters_have_work(painters)) {
        g_cond_broadcast(&painters->work_added);
    }
    g_mutex_unlock(&painters->lock);
}

bool sprite_cache_leaves_a_processor(struct sprite_cache *cache) {
    struct painters *painters = &cache->painters;
    g_mutex_lock(&painters->lock);
    bool is_idle = painters->working == 0 && !painters_have_work(painters);
    g_mutex_unlock(&painters->lock);
    return is_idle && painters->is_real_time && !painters->share_processor;
}

void sprite_cache_wait_until_idle(struct sprite_cache *cache, int64_t deadline) {
    struct painters *painters = &cache->painters;
    g_mutex_lock(&painters->lock);
    bool in_time = true;
    while (in_time && (painters->working > 0 || painters_have_work(painters))) {
        g_cond_broadcast(&painters->work_added);
        in_time = g_cond_wait_until(&painters->work_done, &painters->lock, deadline);
    }
    g_mutex_unlock(&painters->lock);
}

struct sprite_counts sprite_cache_counts(struct sprite_cache *cache) {
    g_mutex_lock(&cache->painters.lock);
    struct sprite_counts counts = cache->painters.counts;
    g_mutex_unlock(&cache->painters.lock);
    return counts;
}
