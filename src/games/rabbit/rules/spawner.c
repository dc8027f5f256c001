#include "games/rabbit/rules/spawner.h"

#include "games/rabbit/rules/rows.h"

enum {
    PATTERN_FULL = (1 << RABBIT_LANES) - 1
};

// Returns the shortest gap between two patterns that is fair from every free lane of the first.
static int fair_gap(const struct rabbit_tuning *tuning, double speed, int before, int after) {
    int pushes = 1;
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        if (!pattern_has(before, lane) && rabbit_pushes_to_safety(after, lane) > pushes) {
            pushes = rabbit_pushes_to_safety(after, lane);
        }
    }
    int striking = (int)ceil((tuning->harmless_y - STRIKE_Y) / speed);
    // A push takes effect on the tick after it, and the rest is room to spare.
    return striking + FAIR_REACTION + (pushes - 1) * FAIR_PUSH + 4;
}

static int pick_pattern(struct spawner *spawner, const struct rabbit_tuning *tuning,
                        const struct rabbit_stage *stage) {
    if (!tuning->weighted_patterns) {
        return 1 + rng_below(&spawner->rng, PATTERN_FULL - 1);
    }
    if (spawner->run_left == 0 && rng_below(&spawner->rng, 100) < stage->run_percent) {
        spawner->run = rng_below(&spawner->rng, tuning->run_count);
        spawner->run_left = RUN_LENGTH;
    }
    if (spawner->run_left > 0) {
        return tuning->runs[spawner->run][RUN_LENGTH - spawner->run_left--];
    }
    bool pair = rng_below(&spawner->rng, 100) < stage->pair_percent;
    int pattern;
    do {
        int lone = 1 << rng_below(&spawner->rng, RABBIT_LANES);
        pattern = pair ? PATTERN_FULL ^ lone : lone;
    } while (pattern == spawner->next_pattern);
    return pattern;
}

// May give the row a treat, which falls just ahead of a hammer and one push from safety.
static void add_treat(struct rabbit_state *state, const struct rabbit_tuning *tuning,
                      struct row *row) {
    const struct rabbit_stage *stage = rabbit_stage(tuning, state->stage);
    struct spawner *spawner = &state->spawner;
    if (tuning->stages_per_peach > 0 && state->stage % tuning->stages_per_peach == 0 &&
        spawner->spawned_in_stage == stage->rows / 2) {
        row->treat = TREAT_PEACH;
    } else if (rng_below(&spawner->rng, 100) < stage->carrot_percent) {
        row->treat = TREAT_CARROT;
    } else {
        return;
    }
    do {
        row->treat_lane = rng_below(&spawner->rng, RABBIT_LANES);
    } while (rabbit_pushes_to_safety(row->pattern, row->treat_lane) != 1);
}

void rabbit_begin_stage(struct rabbit_state *state, const struct rabbit_tuning *tuning, int stage) {
    struct spawner *spawner = &state->spawner;
    state->stage = stage;
    spawner->spawned_in_stage = 0;
    spawner->run_left = 0;
    spawner->until_row = tuning->lead_in;
    spawner->next_pattern = pick_pattern(spawner, tuning, rabbit_stage(tuning, stage));
}

void rabbit_spawn_row(struct rabbit_state *state, const struct rabbit_tuning *tuning) {
    const struct rabbit_stage *stage = rabbit_stage(tuning, state->stage);
    struct spawner *spawner = &state->spawner;
    if ((stage->rows > 0 && spawner->spawned_in_stage == stage->rows) || --spawner->until_row > 0) {
        return;
    }
    spawner->until_row = stage->gap;
    if (state->row_count == ROW_LIMIT) {
        return;
    }
    struct row *row = &state->rows[state->row_count++];
    *row = (struct row){.number = ++spawner->spawned, .pattern = spawner->next_pattern};
    spawner->spawned_in_stage++;
    add_treat(state, tuning, row);
    spawner->next_pattern = pick_pattern(spawner, tuning, stage);
    int fair = fair_gap(tuning, stage->speed, row->pattern, spawner->next_pattern);
    if (fair > spawner->until_row) {
        spawner->until_row = fair;
    }
}
