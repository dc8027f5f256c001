// Paints a burrow, whose origin is the hole that a rabbit comes out of. Its back is drawn behind
// the rabbit and its front over it.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    HOLE_Y = 626,     // The holes are on this line of the field.
    SHADOW_STEPS = 8, // A shadow's size runs from 0 up to this.
};

void rabbit_paint_burrow_back(cairo_t *cr);
void rabbit_paint_burrow_front(cairo_t *cr);

struct sprite rabbit_burrow_back(void);
struct sprite rabbit_burrow_front(void);

// Returns the shadow and warning sign that cover a burrow as a hammer nears it.
struct sprite rabbit_burrow_shadow(int size);
