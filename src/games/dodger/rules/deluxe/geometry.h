// Provides the geometry that the deluxe rules and their bot share. All of it is exact.
#pragma once

#include "games/dodger/rules/field.h"
#include "games/dodger/rules/vectors.h"

// Returns the vector of length 1 that is a share of a whole turn clockwise from the right.
static inline struct vec deluxe_direction(double turns) {
    struct vec v = dodger_rotated((struct vec){1, 0}, (turns - floor(turns + 0.5)) * TAU / 16);
    // Squaring it as a complex number doubles its angle.
    for (int i = 0; i < 4; i++) {
        v = (struct vec){v.x * v.x - v.y * v.y, 2 * v.x * v.y};
    }
    return v;
}

// Returns `v` turned clockwise by a share of a whole turn.
static inline struct vec deluxe_turned(struct vec v, double turns) {
    struct vec by = deluxe_direction(turns);
    return (struct vec){v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}

static inline bool deluxe_within(struct vec a, struct vec b, double reach) {
    struct vec gap = vec_sub(a, b);
    return dodger_dot_product(gap, gap) < reach * reach;
}

static inline bool deluxe_near_line(struct vec point, struct vec from, struct vec to,
                                    double reach) {
    return dodger_closest_squared(vec_sub(from, point), vec_sub(to, point)) < reach * reach;
}

// Returns the nearest point that is at least `margin` inside the field.
static inline struct vec deluxe_inside(struct vec at, double margin) {
    return (struct vec){clamp(at.x, margin, DODGER_WIDTH - margin),
                        clamp(at.y, margin, DODGER_HEIGHT - margin)};
}

static inline bool deluxe_is_inside(struct vec at, double margin) {
    return at.x >= margin && at.x <= DODGER_WIDTH - margin && at.y >= margin &&
           at.y <= DODGER_HEIGHT - margin;
}

// Returns the vector of length 1 from one point to another, or to the right if they are the same.
static inline struct vec deluxe_towards(struct vec from, struct vec to) {
    struct vec gap = vec_sub(to, from);
    double length = vec_length(gap);
    return length > 1e-9 ? vec_scale(gap, 1 / length) : (struct vec){1, 0};
}

static inline struct vec deluxe_ahead(struct vec at, struct vec heading, double distance) {
    return vec_add(at, vec_scale(heading, distance));
}

// Returns how far along a move it passes between a gate's ends, from 0 to 1, or -1 if it does not.
// The points are relative to the gate's middle.
static inline double deluxe_crossing(struct vec from, struct vec to, struct vec axis, double arm) {
    struct vec normal = dodger_perpendicular(axis);
    double before = dodger_dot_product(from, normal);
    double after = dodger_dot_product(to, normal);
    if ((before > 0) == (after > 0)) {
        return -1;
    }
    double share = before / (before - after);
    return fabs(dodger_dot_product(vec_lerp(from, to, share), axis)) < arm ? share : -1;
}
