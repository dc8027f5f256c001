// Paints the spark that a player steers, centred on the origin. Player 1's is round and player 2's
// is a star, so the two differ by more than colour.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    AURA_STEPS = 30 // An aura has from 0 to this many steps lit.
};

enum mood {
    MOOD_CALM,
    MOOD_BLINK,
    MOOD_ALARMED,
    MOOD_FIERCE,
};

// Paints a spark that looks towards `gaze`, each of whose coordinates is from -1 to 1.
void dodger_paint_spark(cairo_t *cr, int player, double radius, enum mood mood, struct vec gaze);

// Returns a spark that looks the way that it is moving. Its radius is rounded to half a unit.
struct sprite dodger_spark(int player, double radius, enum mood mood, struct vec speed);

// Returns classic's player, which is a plain dot. Its radius is rounded in the same way.
struct sprite dodger_classic_player(double radius);

// Returns the ring inside which a dot is grazed. It lights up by steps as the nova charges.
struct sprite dodger_aura(int player, double radius, int steps);

// Returns one of the glints that circle the aura when the nova is ready.
struct sprite dodger_glint(void);

// Returns the HUD's icon for a life.
struct sprite dodger_life_icon(int player, bool lost);
