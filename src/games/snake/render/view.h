// Defines the renderer's own state, and the units in which the field is drawn.
#pragma once

#include "games/snake/rules/state.h"
#include "gfx/ui/pool.h"

enum {
    CELL = 20, // A cell is this many of the field's units across.
    FIELD_WIDTH = SNAKE_COLUMNS * CELL,
    FIELD_HEIGHT = SNAKE_ROWS * CELL,
    BULGE_LIMIT = 6,
};

// A bulge is a swallowed fruit on its way down the body.
struct bulge {
    double along; // In cells from the head.
    int age, life;
};

struct snake_animation {
    double head_angle;
    POOL(struct bulge, BULGE_LIMIT) bulges;
};

// Each age is the number of ticks since that thing appeared or happened.
struct snake_view {
    struct snake_animation snakes[MAX_PLAYERS];
    int age;
    struct vec camera; // The menu's card looks at this point, relative to the middle of the field.
    int food_age, bonus_age, level_age, over_age;
    uint8_t wall_ages[SNAKE_ROWS][SNAKE_COLUMNS];
};

// Returns the middle of a cell in the field's units.
static inline struct vec cell_position(struct cell cell) {
    return vec_scale(cell_centre(cell), CELL);
}

// Returns the angle of a heading, clockwise from the right.
static inline double heading_angle(int heading) {
    static const double quarters[] = {
        [CONTROL_UP] = -1, [CONTROL_DOWN] = 1, [CONTROL_LEFT] = 2, [CONTROL_RIGHT] = 0};
    return quarters[heading] * TAU / 4;
}
