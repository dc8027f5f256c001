// Defines the state of a game of classic or arcade. Times are in ticks.
#pragma once

#include "base/common.h"
#include "base/rng.h"
#include "games/rabbit/rules/field.h"

enum {
    ROW_LIMIT = 5,
    TREAT_LEAD = 92,          // A treat falls this far ahead of its row.
    TREAT_REACH = 40,         // A rabbit eats a treat that is nearer than this to its burrow.
    COMBO_PER_MULTIPLIER = 6, // This much combo raises the multiplier by one.
    CLOSING_TICKS = 36,       // This is the time from the last hit to the result.
};

enum treat {
    TREAT_NONE,
    TREAT_CARROT,
    TREAT_PEACH,
};

// A row is one or two hammers that fall side by side, and perhaps a treat ahead of them.
struct row {
    int number; // Rows are counted from 1, through the whole game.
    double y;
    int pattern; // pattern_has reads this.
    enum treat treat;
    int treat_lane;
    bool eaten[MAX_PLAYERS]; // Each player can eat the treat once.
};

struct rabbit {
    int lane, lives, score;
    int combo; // Treats and close dodges raise this, and it sets the multiplier.
    int rows_without_risk;
    int invulnerable_left;
    // These give the row and stage of the last hit, or 0, and the time since it.
    int hit_row, hit_stage, since_hit;
    // These give the last row whose hammer the rabbit left at the last moment, or 0, and its lane.
    int dodged_row, dodged_lane;

    unsigned was_held; // These are the controls that were held on the tick before.
    int touched_lane;  // This is -1 while no finger is down.
};

// The spawner chooses the rows. It picks each pattern one row early, because the gap before a row
// depends on the pattern.
struct spawner {
    struct rng rng;
    int next_pattern, until_row;
    int spawned, spawned_in_stage;
    int run, run_left; // These give the run in progress, and how many of its rows are to come.
};

struct rabbit_state {
    struct spawner spawner;
    int players;
    struct rabbit rabbits[MAX_PLAYERS];
    struct row rows[ROW_LIMIT]; // The lowest row comes first.
    int row_count;
    int stage; // Stages are counted from 1.
    int hit_stop_left;
    bool over;
};

static inline int rabbit_multiplier(const struct rabbit *rabbit) {
    return 1 + rabbit->combo / COMBO_PER_MULTIPLIER;
}

// Returns how many players still have a life.
static inline int rabbit_players_left(const struct rabbit_state *state) {
    int left = 0;
    for (int player = 0; player < state->players; player++) {
        left += state->rabbits[player].lives > 0;
    }
    return left;
}
