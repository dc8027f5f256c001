// Paints the gate that frames a field: its pillars, its roof, and a banner down each lane. All of
// it is in the field's units.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    PILLAR_WIDTH = 30
};

// A pillar can carry one line of New Year verse.
enum couplet {
    COUPLET_RIGHT,
    COUPLET_LEFT,
    COUPLET_MIDDLE,
    NO_COUPLET,
};

// Paints the lanes. See-through lanes leave the sky clear, and darken only the hills, which are as
// red as the hammers.
void rabbit_paint_lanes(cairo_t *cr, bool see_through);

void rabbit_paint_pillar(cairo_t *cr, double x, enum couplet couplet);

// Returns the roof over this many fields side by side. Its origin is that of the first field.
struct sprite rabbit_roof(int fields);
