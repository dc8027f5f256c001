// Paints the small things of deluxe: money, thrown carrots, the shield and scraps of paper. Each is
// centred on the origin.
#pragma once

#include "games/rabbit/rules/deluxe/scoring.h"
#include "gfx/sprite/sprite.h"

enum {
    SCRAP_ANGLES = 4
};

// Returns any treat, with a glow around it.
struct sprite rabbit_treat(enum drop_kind kind);

// Returns a carrot that flies point first, with a trail below it.
struct sprite rabbit_flying_carrot(void);

// Returns a small carrot that stands for one throw. A missing one is a dark silhouette.
struct sprite rabbit_ammunition(bool missing);

// Returns the picture for a row of a tally.
struct sprite rabbit_tally_icon(enum tally_item item);

struct sprite rabbit_shield(void);
struct sprite rabbit_up_arrow(void);

// Returns one of the flames that count the tiger's anger.
struct sprite rabbit_anger_flame(void);

struct sprite rabbit_scrap(uint32_t colour, int angle);
struct sprite rabbit_ring(uint32_t colour);
