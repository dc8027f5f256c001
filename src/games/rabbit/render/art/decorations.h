// Paints the lanterns, fireworks, petals and bushes that stand around the gate.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    FIREWORK_STEPS = 12,
    PETAL_ANGLES = 8,
    LANTERN_BEADS = 5,
};

// Paints a lantern that hangs from the origin. One without ribs has room for a number.
void rabbit_paint_lantern(cairo_t *cr, bool ribbed);

// Returns a small lantern that has swung `lean` steps to one side, or to the other if negative.
struct sprite rabbit_lantern(int lean);

// Returns the cord that a lantern hangs on, which runs down from the origin.
struct sprite rabbit_cord(double length);

// Returns the large lantern behind the multiplier, with this many of its LANTERN_BEADS lit.
struct sprite rabbit_multiplier_lantern(int lit_beads);

// Returns a firework at a step of its burst, from 0 to FIREWORK_STEPS - 1.
struct sprite rabbit_firework(uint32_t colour, int step);

// Returns a falling petal at an angle from 0 to PETAL_ANGLES - 1.
struct sprite rabbit_petal(int angle);

struct sprite rabbit_bush(void);
