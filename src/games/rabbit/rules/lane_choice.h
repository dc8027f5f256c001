// Reads the controls that choose a burrow, in the same way for every rule set.
#pragma once

#include "base/controls.h"
#include "games/rabbit/rules/field.h"

// Returns the lane that a new touch or a newly pressed button names, or -1. `touched_lane` is the
// lane under the finger on the tick before, or -1, and is brought up to date.
static inline int rabbit_named_lane(const struct controls *controls, unsigned pressed,
                                    int *touched_lane) {
    int touched = clamp_int(controls->touch_x * RABBIT_LANES / TOUCH_FULL, 0, RABBIT_LANES - 1);
    bool new_touch = controls->touching && touched != *touched_lane;
    *touched_lane = controls->touching ? touched : -1;
    if (new_touch) {
        return touched;
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        if (pressed & HELD_BUTTON1 << lane) {
            return lane;
        }
    }
    return -1;
}

// Returns the lane that a new push of the joystick leads to from `lane`.
static inline int rabbit_pushed_lane(unsigned pressed, int lane) {
    int push = !!(pressed & HELD_RIGHT) - !!(pressed & HELD_LEFT);
    return clamp_int(lane + push, 0, RABBIT_LANES - 1);
}
