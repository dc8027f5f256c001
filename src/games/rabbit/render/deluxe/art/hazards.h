// Paints everything that can hurt. Each has a pale border, which no treat has, and an outline of
// its own, so that none depends on its colour.
#pragma once

#include "games/rabbit/rules/deluxe/content.h"
#include "gfx/sprite/sprite.h"

struct PACKED hazard_look {
    enum drop_kind kind;
    int step;        // As in struct row_cell. It has no arrow if this is 0.
    int lane_width;  // A mallet spans two lanes of this width. It is 0 for the other hazards.
    uint32_t sender; // This is the colour of the rival who sent the hammer, or 0.
    bool dark;       // Only its eyes and a faint border show.
};

// Returns a hazard, centred on the origin.
struct sprite rabbit_hazard(struct hazard_look look);

// These three have their origin at a burrow's hole.
struct sprite rabbit_flood_water(void);
struct sprite rabbit_geyser(void);
// Returns the glow over a burrow that is about to be struck, for a lane of this width.
struct sprite rabbit_warning_glow(double width);

struct sprite rabbit_warning_sign(void);

// Returns the ring that marks a seeker's target.
struct sprite rabbit_reticle(bool locked);
