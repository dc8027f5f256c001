// Defines the field's size and its three lanes. Lengths are in the field's units, and y runs down.
#pragma once

#include <stdbool.h>

enum {
    RABBIT_WIDTH = 375,
    RABBIT_HEIGHT = 667,
    RABBIT_LANES = 3,
    LANE_WIDTH = RABBIT_WIDTH / RABBIT_LANES,
    BURROW_Y = 600, // The burrows are centred on this line.
    BURROW_HEIGHT = 100,
    STRIKE_Y = BURROW_Y - BURROW_HEIGHT / 4, // A hammer strikes once its centre is below this.
};

// Returns true if the pattern has a hammer in this lane. A pattern has one bit for each lane, and
// the left lane is the highest bit.
static inline bool pattern_has(int pattern, int lane) {
    return pattern >> (RABBIT_LANES - 1 - lane) & 1;
}

// Returns the x of the middle of a lane.
static inline double lane_centre(int lane) {
    return (lane + 0.5) * LANE_WIDTH;
}
