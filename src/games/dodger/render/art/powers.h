// Paints the pick-ups, the shield, the nova's emblem, and the HUD's dials for them. Each is centred
// on the origin.
#pragma once

#include "games/dodger/rules/kinds.h"
#include "gfx/sprite/sprite.h"

enum {
    DIAL_SIZE = 56,
    DIAL_STEPS = 30, // A dial has from 0 to this many steps lit.
};

void dodger_paint_shield(cairo_t *cr, double radius);
void dodger_paint_pickup(cairo_t *cr, enum power power, double radius);
void dodger_paint_nova(cairo_t *cr, double radius, uint32_t colour);

// Returns a pick-up with a glow around it. Its radius is rounded to half a unit.
struct sprite dodger_pickup(enum power power, double radius);

// Returns classic's pick-up, which looks like a small shield. Its radius is rounded likewise.
struct sprite dodger_green_dot(double radius);

struct sprite dodger_shield(int radius);

// Returns the dial that shows how much of a power is left.
struct sprite dodger_power_dial(enum power power, int steps);

// Returns the dial that shows how far a player's nova has charged.
struct sprite dodger_nova_dial(int player, int steps);
