// Provides vector arithmetic that gives the same result on every processor, so it uses no sin or
// cos.
#pragma once

#include "base/geometry.h"

static inline double dodger_dot_product(struct vec a, struct vec b) {
    return a.x * b.x + a.y * b.y;
}

// Returns `v` turned a quarter turn clockwise.
static inline struct vec dodger_perpendicular(struct vec v) {
    return (struct vec){-v.y, v.x};
}

// Returns `v` turned by very nearly `angle` radians, provided that the angle is small.
static inline struct vec dodger_rotated(struct vec v, double angle) {
    double t = angle / 2 + angle * angle * angle / 24;
    return vec_scale(vec_add(vec_scale(v, 1 - t * t), vec_scale(dodger_perpendicular(v), 2 * t)),
                     1 / (1 + t * t));
}

// Returns the square of the least length of a gap that changes evenly from `before` to `after`.
static inline double dodger_closest_squared(struct vec before, struct vec after) {
    struct vec change = vec_sub(after, before);
    double span = dodger_dot_product(change, change);
    double share = span > 0 ? clamp(-dodger_dot_product(before, change) / span, 0, 1) : 0;
    struct vec closest = vec_lerp(before, after, share);
    return dodger_dot_product(closest, closest);
}
