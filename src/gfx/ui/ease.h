// Provides easing curves for things that move. Those that take `t` run from 0 to 1, and clamp it.
#pragma once

#include "base/geometry.h"

static inline double ease_out(double t) {
    double left = 1 - clamp(t, 0, 1);
    return 1 - left * left * left;
}

static inline double ease_in_out(double t) {
    t = clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

// Overshoots by a tenth and settles.
static inline double ease_pop(double t) {
    double back = clamp(t, 0, 1) - 1;
    return 1 + back * back * (2.7 * back + 1.7);
}

// Swings between -1 and 1 once every `period` ticks.
static inline double ease_wave(double ticks, double period) {
    return sin(TAU * ticks / period);
}

// Returns the value after one tick of closing a share of the gap. It ends exactly on the target, so
// that cached sprites come back into use.
static inline double ease_towards(double value, double target, double share) {
    return fabs(target - value) < 0.002 ? target : lerp(value, target, share);
}
