// An entry is one sprite in the cache. This module has its key and paints it.
#pragma once

#include <glib.h>

#include "gfx/sprite/sprite_cache.h"

enum progress {
    QUEUED_AS_PREFETCH,
    QUEUED_AS_NEEDED,
    PAINTING,
    PAINTED,
};

struct key {
    const struct sprite *sprite;
    float matrix[4]; // This is the scale and rotation.
};

struct entry {
    struct key key;
    struct sprite sprite; // The key points to this copy.
    void *text, *content; // The entry owns these copies.
    struct cached_sprite cached;
    cairo_matrix_t matrix;
    bool ready;         // The main thread has seen it painted, and may use it without the lock.
    bool needs_flat;    // This may be set after the painting has begun.
    int64_t last_frame; // This is the last frame that needed or prefetched it.
    int64_t last_shown;
    GList lru_link, queue_link; // It is in the LRU list, and at most one other queue.
    enum progress progress;
    size_t bytes;
};

struct key entry_key_of(const struct sprite *sprite, const cairo_matrix_t *matrix);
guint entry_key_hash(const void *data);
gboolean entry_key_equal(const void *first, const void *second);

// Returns an entry that is unpainted and in no queue.
struct entry *entry_create(const struct key *key, const cairo_matrix_t *matrix, bool flat,
                           uint64_t serial);
void entry_destroy(void *data);

size_t entry_unpacked_bytes(const struct entry *entry);

// Paints the entry, on any thread. Returns false if Cairo reported an error.
bool entry_paint(struct entry *entry);
