// Runs the gates: they form, drift in the wind, and blow up when a player flies through.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

enum {
    GATE_WARNING_TICKS = 60,
    GATE_OPEN_AGE = 16, // A gate can be flown through from this age.
    GATE_FADE_TICKS = 24,
};

static inline bool deluxe_gate_is_open(const struct gate *gate) {
    return gate->age >= GATE_OPEN_AGE && gate->fading == 0;
}

static inline bool deluxe_gate_can_hurt(const struct gate *gate) {
    return gate->warning == 0 && gate->fading == 0;
}

// Returns the angle by which a gate turns in a tick, in radians.
static inline double deluxe_gate_spin(const struct deluxe_state *state, const struct gate *gate) {
    return deluxe_has_twist(state, TWIST_SPIN) ? copysign(0.017, gate->spin) : gate->spin;
}

// Adds gates as they are due, and moves them all.
void dodger_move_gates(const struct deluxe_tick *tick);

// Blows up each gate that a player's last move went through.
void dodger_pass_gates(const struct deluxe_tick *tick, int player);
