// Defines the data of snake's rules: a rule set's tuning, the state of a match, and its events.
#pragma once

#include "engine/rules.h"
#include "games/snake/rules/grid.h"

enum {
    SNAKE_STEP = 1200, // This much progress moves a snake one cell. Speeds are in progress a tick.
    SNAKE_TURN_QUEUE = 2,
};

// A tuning has the numbers that a match is played by. Classic and arcade differ in nothing else.
struct snake_tuning {
    bool classic_colours;
    bool glides; // The snake is drawn sliding between cells, and not jumping.
    bool starts_mid_field;
    int length;
    int speed, speed_per_fruit, top_speed;
    int dash_percent; // The speed is this percentage of normal while button 1 is held.
    int growth, fruit_points;
    int grace_ticks; // A snake waits this long before it crashes, to allow a late turn.
    // A diagonal counts as a slip for this long after a turn. If it is 0, every press counts.
    int settle_ticks;
    int combo_ticks, top_combo;
    int fruit_per_bonus, bonus_ticks;  // They are 0 if there is no bonus fruit.
    int fruit_per_level, sprout_ticks; // They are 0 if there are no levels.
};

enum ground {
    GROUND_LAWN,
    GROUND_SPROUT, // A wall is about to rise here, but the cell can still be crossed.
    GROUND_WALL,
};

struct snake {
    // The head is first. The entry after the last is where the tail was before the last step.
    struct cell body[SNAKE_CELLS + 1];
    int length, growth_due;
    int heading, turns[SNAKE_TURN_QUEUE], turn_count;
    int progress;
    int waited; // The snake has been blocked for this many ticks.
    bool dashing, crashed;
    int score, combo, combo_left;

    unsigned was_held; // These directions were held in the tick before.
    bool was_touching;
    int since_turn;
    // This is the bit of the heading before the last turn, while the joystick still leans that way.
    unsigned left_behind;
};

struct snake_state {
    struct rng rng;
    int players;
    struct snake snakes[MAX_PLAYERS];
    uint8_t ground[SNAKE_ROWS][SNAKE_COLUMNS];
    struct cell food, bonus;
    int bonus_left;
    int eaten, level, sprout_left;
    bool over;
    bool filled; // No cell was free for the next fruit.
};

enum snake_event {
    SNAKE_TURNED,
    SNAKE_DASHED,
    SNAKE_ATE, // `value` is the points, as it is for SNAKE_BONUS_EATEN.
    SNAKE_BONUS_CAME,
    SNAKE_BONUS_EATEN,
    SNAKE_BONUS_WENT,
    SNAKE_LEVEL_BEGAN,
    SNAKE_WALLS_ROSE,
    SNAKE_CRASHED,
    SNAKE_FILLED,
};

// Returns the heading that the snake's next step will take.
static inline int snake_next_heading(const struct snake *snake) {
    return snake->turn_count ? snake->turns[0] : snake->heading;
}

// Returns the heading that the snake will have once its queued turns are made.
static inline int snake_facing(const struct snake *snake) {
    return snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->heading;
}
