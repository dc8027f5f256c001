// The sprite cache keeps painted sprites, and paints new ones on background threads.
#pragma once

#include "gfx/raster/bitmap.h"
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
    size_t bytes;
};

// The cache holds about `budget` bytes, and forgets the sprites that were used longest ago.
struct sprite_cache *sprite_cache_create(size_t budget);
void sprite_cache_destroy(struct sprite_cache *cache);

// Returns the cached form of a sprite that this frame draws. `matrix` has no translation. `flat`
// must be set if the sprite will be scaled or rotated.
const struct cached_sprite *sprite_cache_need(struct sprite_cache *cache,
                                              const struct sprite *sprite,
                                              const cairo_matrix_t *matrix, bool flat);

// Has a sprite painted in the background for a later frame, if there is time and room. A sprite
// that is due `soon` goes first.
void sprite_cache_prefetch(struct sprite_cache *cache, const struct sprite *sprite,
                           const cairo_matrix_t *matrix, bool flat, bool soon);

// Waits until every sprite that this frame needs is painted. They stay valid until the next call.
void sprite_cache_finish(struct sprite_cache *cache);

// Returns when nothing is left to paint, or at `deadline` on the monotonic clock.
void sprite_cache_wait_until_idle(struct sprite_cache *cache, int64_t deadline);

struct sprite_counts sprite_cache_counts(struct sprite_cache *cache);
