// Keeps every sequence of rows survivable. The player in mind does nothing about a strike until
// 250 ms after its warning shows, and then pushes the joystick once every 150 ms. A row may be
// thrown only if that player can get from any burrow that was safe on one beat to a safe one on the
// next, so no choice of burrow is ever a trap.
#pragma once

#include "games/rabbit/rules/deluxe/state.h"

enum {
    FAIR_REACTION_TICKS = 15,
    FAIR_PUSH_TICKS = 9,
    // With a shorter beat than this, a warning would not leave time for two pushes after a rest.
    SHORTEST_FAIR_BEAT = 20,
};

// Returns the pushes from `lane` to the nearest lane outside the set `lanes`, which is not full.
int rabbit_pushes_out_of(int lanes, int lane);

// Adds the strikes of these drops to `planned`, and returns true, if that leaves the plan fair.
// Otherwise it changes nothing. The drops land on the plan's second beat.
bool rabbit_plan_drops(int planned[PLANNED_BEATS], const struct rabbit_drop *drops, int count,
                       int beat);
