// Defines the numbers that a match is played by. Classic and arcade share their rules and differ
// only in these. Times are in ticks, and versions.c has the values.
#pragma once

#include "base/geometry.h"
#include "games/rabbit/rules/field.h"

enum {
    STAGE_LIMIT = 8,
    RUN_LIMIT = 6,
    RUN_LENGTH = 6,
    SWING_TICKS = 30, // In classic, a hammer that hits is swung for this long.
};

struct rabbit_stage {
    double speed;       // The rows fall this far in a tick.
    int gap;            // This is the time between rows, unless fairness needs more.
    int rows;           // If this is 0, the stage never ends.
    int pair_percent;   // This is the chance that a row has two hammers.
    int run_percent;    // This is the chance that a row starts a run.
    int carrot_percent; // This is the chance that a row brings a carrot.
};

struct rabbit_tuning {
    // The difficulty sets these two.
    int lives, first_stage;

    struct rabbit_stage stages[STAGE_LIMIT]; // The last one repeats.
    int stage_count;
    int lead_in; // This is the time before a stage's first row.
    // Rows follow the stage's percentages if this is true, and are otherwise all equally likely.
    bool weighted_patterns;
    // A run is a fixed sequence of patterns that a player can learn, such as a slalom.
    int runs[RUN_LIMIT][RUN_LENGTH];
    int run_count;
    int stages_per_peach; // If this is 0, there are no peaches.

    bool shadows;           // Shadows mark the burrows that the next row will strike.
    int harmless_y;         // A row that reaches this line scores, and can no longer hit.
    int impact_tick;        // The swing after a hit lands on this tick. It is 0 for no swing.
    int hit_stop_ticks;     // A hit stops the rows for this long.
    int invulnerable_ticks; // A rabbit cannot be hit again for this long.
    int close_ticks;        // A dodge this late is a close one. If this is 0, no dodge is.

    int top_multiplier;
    int close_combo, treat_combo; // A close dodge and a treat add this much to the combo.
    int combo_grace_rows;         // The combo drains after this many rows without a risk.
    int row_points, close_points, carrot_points, peach_points, perfect_points;
};

// Returns the stage with this number, counted from 1.
static inline const struct rabbit_stage *rabbit_stage(const struct rabbit_tuning *tuning,
                                                      int stage) {
    return &tuning->stages[clamp_int(stage, 1, tuning->stage_count) - 1];
}
