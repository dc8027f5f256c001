// Defines points, rectangles and small arithmetic. All of it is exact on every processor, so rules
// may use it. x runs to the right and y down.
#pragma once

#include <math.h>
#include <stdbool.h>

#define TAU 6.283185307179586

struct vec {
    double x, y;
};

struct rect {
    double x, y, width, height;
};

// A box is a rectangle in whole numbers.
struct box {
    int x, y, width, height;
};

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

// Takes one tick off a timer, which stops at 0.
static inline void count_down(int *ticks) {
    *ticks -= *ticks > 0;
}

static inline int clamp_int(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static inline double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}

static inline struct vec vec_add(struct vec a, struct vec b) {
    return (struct vec){a.x + b.x, a.y + b.y};
}

static inline struct vec vec_sub(struct vec a, struct vec b) {
    return (struct vec){a.x - b.x, a.y - b.y};
}

static inline struct vec vec_scale(struct vec v, double factor) {
    return (struct vec){v.x * factor, v.y * factor};
}

static inline struct vec vec_lerp(struct vec from, struct vec to, double share) {
    return (struct vec){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline double vec_length(struct vec v) {
    return sqrt(v.x * v.x + v.y * v.y);
}

// Returns a vector of length 1 in the same direction. A zero vector stays zero.
static inline struct vec vec_unit(struct vec v) {
    double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

static inline struct vec rect_centre(struct rect r) {
    return (struct vec){r.x + r.width / 2, r.y + r.height / 2};
}

static inline struct rect rect_around(struct vec centre, double width, double height) {
    return (struct rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

// A negative amount grows the rectangle.
static inline struct rect rect_inset(struct rect r, double by) {
    return (struct rect){r.x + by, r.y + by, r.width - 2 * by, r.height - 2 * by};
}

// Returns the rectangle's mirror image about the middle of a canvas of this width.
static inline struct rect rect_mirrored(struct rect r, double width) {
    return (struct rect){width - r.x - r.width, r.y, r.width, r.height};
}

static inline bool rect_contains(struct rect r, struct vec p) {
    return p.x >= r.x && p.x < r.x + r.width && p.y >= r.y && p.y < r.y + r.height;
}

// Returns the largest rectangle of the shape width x height that fits in the middle of `room`.
static inline struct rect rect_fit(struct rect room, double width, double height) {
    double across = room.width / width;
    double down = room.height / height;
    double scale = across < down ? across : down;
    return rect_around(rect_centre(room), width * scale, height * scale);
}
