// Moves each kind of enemy in its own way.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

// A dart and a pinwheel repeat a cycle, and these are ages within it.
enum {
    DART_AIMS = 90,
    DART_DASHES = DART_AIMS + 52,
    DART_CYCLE = DART_DASHES + 42,
    DART_DASH_SPEED = 8,
    PINWHEEL_AIMS = 110,
    PINWHEEL_CYCLE = PINWHEEL_AIMS + 50,

    VORTEX_REACH = 190,
    VORTEX_FULL = 600, // Its load grows by 1 in each tick, and by more for what it swallows.
    VORTEX_ERUPTS = VORTEX_FULL + 60,
};

// Returns true if enemies of this kind follow the players, and so can be herded.
static inline bool deluxe_chases(enum enemy_kind kind) {
    return kind == ENEMY_MITE || kind == ENEMY_SPORE || kind == ENEMY_POD || kind == ENEMY_HUNTER;
}

void dodger_move_enemies(const struct deluxe_tick *tick);

// Removes the enemies that are gone, and keeps the others in their order.
void dodger_remove_enemies(struct deluxe_state *state);
