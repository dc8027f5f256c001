// A game can fill an upright screen by transposing its field, which exchanges x and y. Only its
// picture and its controls are transposed, and the rules never know.
#pragma once

#include "base/controls.h"

// Converts controls from the screen's directions to those of a transposed field.
static inline struct controls controls_transposed(struct controls controls) {
    unsigned held = controls.held;
    unsigned directions = (held & HELD_UP ? HELD_LEFT : 0) | (held & HELD_DOWN ? HELD_RIGHT : 0) |
                          (held & HELD_LEFT ? HELD_UP : 0) | (held & HELD_RIGHT ? HELD_DOWN : 0);
    return (struct controls){
        .held = (held & ~HELD_DIRECTIONS) | directions,
        .axis_x = controls.axis_y,
        .axis_y = controls.axis_x,
        .move_x = controls.move_y,
        .move_y = controls.move_x,
        .touching = controls.touching,
        .touch_x = controls.touch_y,
        .touch_y = controls.touch_x,
    };
}
