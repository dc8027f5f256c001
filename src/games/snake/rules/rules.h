// Snake's rules. Positions are cells of the grid.
#pragma once

#include "engine/rules.h"

enum {
    SNAKE_COLUMNS = 40,
    SNAKE_ROWS = 30,
    SNAKE_CELLS = SNAKE_COLUMNS * SNAKE_ROWS,
    SNAKE_STEP = 1200, // the progress that moves a snake one cell; speeds are progress a tick
    SNAKE_TURN_QUEUE = 2,
    SNAKE_LAYOUTS = 7,
};

// A rule set. Classic and arcade differ only by these figures.
struct snake_rules {
    bool classic_colours, glides;
    bool starts_mid_field;
    int length;
    int speed, speed_per_fruit, top_speed;
    int dash_percent; // of the speed, while button 1 is held
    int growth, fruit_points;
    int grace_ticks;  // a snake waits this long before it crashes, for a late turn
    int settle_ticks; // how long a diagonal counts as a slip after a turn; 0 takes every press
    int combo_ticks, top_combo;
    int fruit_per_bonus, bonus_ticks;  // 0 for no bonus fruit
    int fruit_per_level, sprout_ticks; // 0 for no levels
};

extern const struct snake_rules snake_classic, snake_arcade;

struct cell {
    int16_t x, y;
};

enum ground {
    GROUND_LAWN,
    GROUND_SPROUT, // a wall to be, which can still be crossed
    GROUND_WALL,
};

// Headings are CONTROL_UP to CONTROL_RIGHT.
struct snake {
    // Head first. The entry after the last is where the tail was before the last step.
    struct cell body[SNAKE_CELLS + 1];
    int length, growth_due;
    int heading, turns[SNAKE_TURN_QUEUE], turn_count;
    int progress, waited;
    bool dashing, crashed;
    int score, combo, combo_left;

    unsigned was_held; // the directions of the tick before
    bool was_touching;
    int since_turn;
    unsigned left_behind; // the heading before the last turn, while the stick still leans that way
};

struct snake_state {
    struct rng rng;
    int players;
    struct snake snakes[MAX_PLAYERS];
    uint8_t ground[SNAKE_ROWS][SNAKE_COLUMNS];
    struct cell food, bonus;
    int bonus_left;
    int eaten, level, sprout_left;
    bool over, filled;
};

enum snake_event {
    SNAKE_TURNED,
    SNAKE_DASHED,
    SNAKE_ATE, // `value` is the points, here and for the bonus
    SNAKE_BONUS_CAME,
    SNAKE_BONUS_EATEN,
    SNAKE_BONUS_WENT,
    SNAKE_LEVEL_BEGAN,
    SNAKE_WALLS_ROSE,
    SNAKE_CRASHED,
    SNAKE_FILLED,
};

extern const struct game_rules snake_game_rules;
extern const struct game_bot snake_bot;

static inline bool cell_equal(struct cell a, struct cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool cell_on_grid(struct cell cell) {
    return cell.x >= 0 && cell.x < SNAKE_COLUMNS && cell.y >= 0 && cell.y < SNAKE_ROWS;
}

static inline struct cell cell_towards(struct cell from, int heading) {
    return (struct cell){(int16_t)(from.x + (heading == CONTROL_RIGHT) - (heading == CONTROL_LEFT)),
                         (int16_t)(from.y + (heading == CONTROL_DOWN) - (heading == CONTROL_UP))};
}

static inline struct vec cell_centre(struct cell cell) {
    return (struct vec){cell.x + 0.5, cell.y + 0.5};
}

static inline int heading_reversed(int heading) {
    return heading ^ 1;
}

// Where the snake will be heading once its queued turns are made.
static inline int snake_facing(const struct snake *snake) {
    return snake->turn_count ? snake->turns[snake->turn_count - 1] : snake->heading;
}

// rules_steering.c: queues the turns that the controls ask for. Returns whether there were any.
bool snake_steer(struct snake *snake, const struct snake_rules *rules,
                 const struct controls *controls);

// rules_garden.c: the fruit and the walls.
// Returns false, and leaves `cell` alone, if no cell is free.
bool snake_pick_free_cell(struct snake_state *state, struct cell *cell);
void snake_plant_level(struct snake_state *state, int level);
// Turns sprouts into walls, except under or just before a snake. Returns how many rose.
int snake_raise_walls(struct snake_state *state);

// rules_audit.c
void snake_hash(const void *state, struct hash *hash);
const char *snake_check(const void *state, const void *content);
