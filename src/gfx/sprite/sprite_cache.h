// Keeps painted sprites, and paints new ones on as many processors as there are.
#pragma once

#include "gfx/raster/bitmap.h"
#include "gfx/sprite/painter.h"

struct cached_sprite {
    struct bitmap bitmap; // its size is known at once, and the rest after sprite_cache_finish
    int x, y;             // of its corner, from the origin
    uint64_t serial;
};

struct sprite_counts {
    int painted; // in all
    int late;    // those of them that a frame had to wait for
    int failed;  // those that Cairo gave up on
    size_t bytes;
};

// Holds about `budget` bytes, and forgets the sprites that were used longest ago.
struct sprite_cache *sprite_cache_create(size_t budget);
void sprite_cache_destroy(struct sprite_cache *cache);

// For this frame. `matrix` has no offset. `flat` is for a sprite that will be stretched or turned.
const struct cached_sprite *sprite_cache_need(struct sprite_cache *cache,
                                              const struct sprite *sprite,
                                              const cairo_matrix_t *matrix, bool flat);

// For some later frame: has it painted in the background, if there is time and room. What is due
// `soon` goes first.
void sprite_cache_expect(struct sprite_cache *cache, const struct sprite *sprite,
                         const cairo_matrix_t *matrix, bool flat, bool soon);

// Returns once all that this frame needs is painted. That stays until the next frame is finished.
void sprite_cache_finish(struct sprite_cache *cache);

// Returns when nothing is left to paint, or at `deadline` on the monotonic clock.
void sprite_cache_wait_until_idle(struct sprite_cache *cache, int64_t deadline);

struct sprite_counts sprite_cache_counts(struct sprite_cache *cache);
