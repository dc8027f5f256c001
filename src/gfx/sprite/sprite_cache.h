// The sprite cache keeps painted sprites, and has new ones read or painted on background threads.
// Only the main thread calls it.
#pragma once

#include "gfx/raster/bitmap.h"
#include "gfx/sprite/disk_cache.h"
#include "gfx/sprite/painter.h"

struct cached_sprite {
    struct bitmap bitmap; // Only its size is known before sprite_cache_finish.
    int x, y;             // This is the bitmap's corner, relative to the sprite's origin.
    uint64_t serial;      // No other sprite of this cache has ever had the same.
};

struct sprite_counts {
    int painted; // This many sprites have been painted in all.
    int late;    // A frame had to wait for this many of them.
    int failed;  // Cairo reported an error in this many.
    int read;    // This many have been read from the disk.
    size_t bytes;
};

// The cache holds about `budget` bytes, and forgets the sprites that were used longest ago.
struct sprite_cache *sprite_cache_create(size_t budget);
void sprite_cache_destroy(struct sprite_cache *cache);

// Says, once, that people are waiting for the frames. From then on the cache has this budget,
// carries out loads, and keeps its sprites in `disk`, which it takes over and which may be NULL.
void sprite_cache_set_real_time(struct sprite_cache *cache, struct disk_cache *disk, size_t budget);
bool sprite_cache_is_real_time(const struct sprite_cache *cache);

// While this is set, new sprites are kept off the disk.
void sprite_cache_set_private(struct sprite_cache *cache, bool is_private);

// Returns the cached form of a sprite that this frame draws. `matrix` has no translation. `flat`
// must be set if the sprite will be scaled or rotated.
const struct cached_sprite *sprite_cache_need(struct sprite_cache *cache,
                                              const struct sprite *sprite,
                                              const cairo_matrix_t *matrix, bool flat);

// Has a sprite painted in the background for a later frame, if there is time and room. A sprite
// that is due `soon` goes first.
void sprite_cache_prefetch(struct sprite_cache *cache, const struct sprite *sprite,
                           const cairo_matrix_t *matrix, bool soon);

// Returns false if a frame in real time would have to wait for the sprite to be painted.
bool sprite_cache_is_painted(struct sprite_cache *cache, const struct sprite *sprite,
                             const cairo_matrix_t *matrix);

// Loads the sprites that `list` prefetches, as sprite_load describes. They are kept, whatever the
// budget, for as long as this is called every few frames. A load whose stage `is_shown` goes first.
double sprite_cache_load(struct sprite_cache *cache, uint64_t id, bool is_shown,
                         int (*list)(const void *data, int from), const void *data);

// Returns true if the frame that was last finished showed a stage that was still being loaded.
bool sprite_cache_is_loading(const struct sprite_cache *cache);

// A test can be told of each sprite that a frame needs and no load has listed.
typedef void sprite_watcher(const struct sprite *sprite, const cairo_matrix_t *matrix);
void sprite_cache_watch(struct sprite_cache *cache, sprite_watcher *watcher);

// Waits until every sprite that this frame needs is painted. They stay valid until the next call.
void sprite_cache_finish(struct sprite_cache *cache);

// In real time, call this once the picture has been presented. With one processor the painters
// sleep until then, since even an idle thread that has just woken can be given 4 ms of the frame.
void sprite_cache_wake_painters(struct sprite_cache *cache);

// Returns true if the cache is in real time, the machine has more than one processor, and the
// painters have nothing to do.
bool sprite_cache_leaves_a_processor(struct sprite_cache *cache);

// Returns when nothing is left to paint, or at `deadline` on the monotonic clock.
void sprite_cache_wait_until_idle(struct sprite_cache *cache, int64_t deadline);

struct sprite_counts sprite_cache_counts(struct sprite_cache *cache);
