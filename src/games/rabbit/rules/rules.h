// Rabbit's rules. Hammers fall in rows down three lanes, and a rabbit hides from them by changing
// burrow.
#pragma once

#include "engine/rules.h"

enum {
    RABBIT_WIDTH = 375,
    RABBIT_HEIGHT = 667,
    RABBIT_LANES = 3,
    LANE_WIDTH = RABBIT_WIDTH / RABBIT_LANES,
    BURROW_Y = 600,
    BURROW_HEIGHT = 100,
    STRIKE_Y = BURROW_Y - BURROW_HEIGHT / 4, // a hammer strikes once its centre is below this
    ROW_LIMIT = 5,
    STAGE_LIMIT = 8,
    TREAT_LEAD = 92, // how far ahead of its hammer a treat falls
    TREAT_REACH = 40,
    DARING_PER_STEP = 6, // of the multiplier
    SWING_TICKS = 30,
    CLOSING_TICKS = 36,
};

// The player whom every sequence of rows must let through: one who does nothing about a row until
// 250 ms after the row before is spent, and then pushes a stick once every 150 ms.
enum {
    FAIR_REACTION = 15,
    FAIR_PUSH = 9,
};

struct rabbit_stage {
    double speed;
    int gap;  // ticks from row to row, unless fairness needs more
    int rows; // 0 for no end
    int pair_percent, run_percent, carrot_percent;
};

// A rule set. Classic and arcade differ only by these figures.
struct rabbit_rules {
    struct rabbit_stage stages[STAGE_LIMIT]; // the last one repeats
    int stage_count, first_stage;
    int lead_in;   // ticks before a stage's first row
    bool composed; // rows follow the stage's percentages; otherwise all six are equally likely
    bool shadows;
    int spent_y; // from here on a row is harmless, and scores
    int lives;
    int impact_tick; // of the swing that follows a hit; 0 for no swing
    int stop_ticks, safe_ticks;
    int close_ticks; // a dodge this late is a close one; 0 for no such thing
    int top_multiplier;
    int patience;         // rows without a risk before the multiplier starts to drain
    int stages_per_peach; // 0 for none
    int row_points, close_points, carrot_points, peach_points, perfect_points;
};

extern const struct rabbit_rules rabbit_classic, rabbit_arcade;

enum treat {
    TREAT_NONE,
    TREAT_CARROT,
    TREAT_PEACH,
};

struct row {
    int number; // from 1, through the whole game
    double y;
    int pattern;
    enum treat treat;
    int treat_lane;
    bool eaten[MAX_PLAYERS];
};

// The fields that end in _row hold a row's number, or 0.
struct rabbit {
    int lane, lives, score;
    int daring, timid_rows;
    int safe_left;
    int hit_row, hit_stage, since_hit;
    int dodged_row, dodged_lane;

    unsigned was_held;
    int touched_lane; // -1 with no finger down
};

// What chooses the rows. It keeps one pattern in hand, because the gap before a row depends on it.
struct dealer {
    struct rng rng;
    int next_pattern, until_row;
    int dealt, dealt_in_stage;
    int run, run_left;
};

struct rabbit_state {
    struct dealer dealer;
    int players;
    struct rabbit rabbits[MAX_PLAYERS];
    struct row rows[ROW_LIMIT]; // the lowest first
    int row_count;
    int stage; // from 1
    int stop_left;
    bool over;
};

// `value` is the points won, unless it says otherwise.
enum rabbit_event {
    RABBIT_MOVED,  // `value` is the lane left
    RABBIT_LANDED, // a hammer, for no player
    RABBIT_PASSED,
    RABBIT_DODGED,
    RABBIT_ATE,
    RABBIT_REVIVED,
    RABBIT_MULTIPLIED, // `value` is the new multiplier
    RABBIT_CAUGHT,     // the swing starts
    RABBIT_STRUCK,
    RABBIT_PERFECT,
    RABBIT_STAGE_BEGAN,
};

extern const struct game_rules rabbit_game_rules;

static inline bool pattern_has(int pattern, int lane) {
    return pattern >> (RABBIT_LANES - 1 - lane) & 1;
}

static inline double lane_centre(int lane) {
    return (lane + 0.5) * LANE_WIDTH;
}

static inline int rabbit_multiplier(const struct rabbit *rabbit) {
    return 1 + rabbit->daring / DARING_PER_STEP;
}

// rules_rows.c
const struct rabbit_stage *rabbit_stage(const struct rabbit_rules *rules, int stage);
void rabbit_begin_stage(struct rabbit_state *state, const struct rabbit_rules *rules, int stage);
// Once a tick: adds a row if one is due.
void rabbit_deal(struct rabbit_state *state, const struct rabbit_rules *rules);
// The lowest row that is not yet spent, or NULL.
const struct row *rabbit_next_row(const struct rabbit_state *state,
                                  const struct rabbit_rules *rules);
// How many pushes of the stick lead from this lane to one without a hammer.
int rabbit_pushes_to_safety(int pattern, int lane);

// rules_audit.c
void rabbit_hash(const void *state, struct hash *hash);
const char *rabbit_check(const void *state, const void *content);
