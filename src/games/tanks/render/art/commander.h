// Paints the head and shoulders of each tank's commander.
#pragma once

#include "gfx/sprite/painter.h"

enum mood {
    MOOD_DETERMINED,
    MOOD_HAPPY,
    MOOD_DAZED,
    MOOD_COUNT,
};

struct PACKED commander_params {
    int player;
    enum mood mood;
};

// The box is a square around the origin.
struct sprite tanks_commander_sprite(struct rect box, struct commander_params params);

// Paints a commander about 100 across, around the origin.
void tanks_paint_commander(cairo_t *cr, int player, enum mood mood);
