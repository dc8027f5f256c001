// Paints what the wind carries: the dots, their warnings and the drifting stars. Directions and
// sizes come in steps, so that a few sprites serve the whole storm.
#pragma once

#include "games/dodger/rules/kinds.h"
#include "gfx/sprite/sprite.h"

enum {
    STAR_LAYERS = 3
};

// Paints a dot at the origin that flies to the right, with a tail of this length behind it.
void dodger_paint_dot(cairo_t *cr, enum dot_kind kind, bool classic_art, double radius,
                      double tail);

// Returns a dot whose tail shows its speed, which is in units a tick.
struct sprite dodger_flying_dot(enum dot_kind kind, bool classic_art, double radius,
                                struct vec speed);

// Returns a star of a layer from 0 to STAR_LAYERS - 1. Nearer layers streak along the wind.
struct sprite dodger_drifting_star(int layer, struct vec wind);

// Returns one of the arrows that mark a meteor's path. The brightness is 0, 1 or 2.
struct sprite dodger_chevron(uint32_t colour, struct vec direction, int brightness);

// Returns the ring that closes on the place where a dot will appear. The size is from 0 to 8.
struct sprite dodger_warning_ring(uint32_t colour, int size);
