// Moves deluxe fighters and their shots, and keeps the fighters apart, in the arena and in view.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

enum {
    WALL_X = (ARENA_WIDTH / 2 - ARENA_MARGIN) * SUBUNITS, // The furthest that a body's middle goes.
};

// Moves the bodies by one tick, or by a share of one if `slowness` is more than 1.
void fighter_deluxe_move_bodies(const struct deluxe_context *context, int slowness);

// Fires the shots that are due, moves the others, and bursts two that meet.
void fighter_deluxe_move_shots(const struct deluxe_context *context);

void fighter_deluxe_burst_shot(const struct deluxe_context *context, int player, int slot);
