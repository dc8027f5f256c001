// One sprite in the cache: what tells it from the others, and its painting.
#pragma once

#include <glib.h>

#include "gfx/sprite/sprite_cache.h"

enum progress {
    EXPECTED,
    NEEDED,
    PAINTING,
    PAINTED,
};

struct key {
    const struct sprite *sprite;
    float turn[4]; // the matrix
};

struct entry {
    struct key key;
    struct sprite sprite;
    void *text, *data, *content;
    struct cached_sprite cached;
    cairo_matrix_t matrix;
    bool settled;       // the main thread has seen it painted, so it needs the lock no more
    bool needs_flat;    // which may be found out after a painter has begun
    int64_t last_frame; // in which it was needed or expected
    int64_t last_shown;
    GList use, turn; // its links in `by_use`, and in one of the other queues
    enum progress progress;
    size_t bytes;
};

struct key entry_key_of(const struct sprite *sprite, const cairo_matrix_t *matrix);
guint entry_key_hash(const void *data);
gboolean entry_key_equal(const void *first, const void *second);

// Unpainted, and in no queue.
struct entry *entry_create(const struct key *key, const cairo_matrix_t *matrix, bool flat,
                           uint64_t serial);
void entry_destroy(void *data);

size_t entry_unpacked_bytes(const struct entry *entry);

// On any thread. Returns false if Cairo gave up.
bool entry_paint(struct entry *entry);
