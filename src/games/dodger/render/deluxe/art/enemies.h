// Paints the enemies of deluxe, and the marks that announce them. Each kind has its own outline, so
// none depends on its colour to be told apart.
#pragma once

#include "games/dodger/rules/deluxe/kinds.h"
#include "gfx/sprite/sprite.h"

enum {
    MARK_STEPS = 10
};

// Paints an enemy that faces right, at its size in the field.
void dodger_paint_enemy(cairo_t *cr, enum enemy_kind kind);

// Returns an enemy that is turned to the nearest of a few angles, in radians. An excited enemy is
// larger and lighter, as it is just before it attacks.
struct sprite dodger_enemy(enum enemy_kind kind, double angle, bool excited);

// Returns the ring that closes on an enemy until it can hurt. `step` falls to 0.
struct sprite dodger_enemy_mark(enum enemy_kind kind, int step);
