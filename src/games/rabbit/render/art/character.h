// Paints the rabbit itself. Player 2's has a lop ear, so the two differ by more than colour.
#pragma once

#include "base/common.h"
#include "gfx/sprite/sprite.h"

// Each function here takes this in place of a player, for a rabbit that only watches.
enum {
    SPECTATOR = MAX_PLAYERS
};

enum mood {
    MOOD_CALM,
    MOOD_BLINK,
    MOOD_WARY,
    MOOD_DUCKED,
    MOOD_GLAD,
    MOOD_DAZED,
    MOOD_COUNT,
};

// Paints a head around the origin.
void rabbit_paint_head(cairo_t *cr, int player, enum mood mood);

// Paints a rabbit that stands on the origin and is 130 high.
void rabbit_paint_rabbit(cairo_t *cr, int player, enum mood mood);

// Returns the same rabbit as a sprite.
struct sprite rabbit_character(int player, enum mood mood);

// Returns the small head that stands for a life. A lost life is a dark silhouette.
struct sprite rabbit_life_icon(int player, bool lost);
