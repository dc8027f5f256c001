// Which rows come, and when.
#include <stdlib.h>

#include "games/rabbit/rules/rules.h"

enum {
    RUN_LENGTH = 6,
    PATTERN_FULL = (1 << RABBIT_LANES) - 1,
};

// Figures that a player can learn and ride: slaloms, shutters, swings from side to side, a sweep.
static const int runs[][RUN_LENGTH] = {
    {3, 5, 6, 5, 3, 5}, {6, 5, 3, 5, 6, 5}, {5, 2, 5, 2, 5, 2},
    {3, 6, 3, 6, 3, 6}, {3, 5, 3, 5, 6, 5}, {4, 2, 1, 2, 4, 2},
};

const struct rabbit_stage *rabbit_stage(const struct rabbit_rules *rules, int stage) {
    return &rules->stages[clamp_int(stage, 1, rules->stage_count) - 1];
}

const struct row *rabbit_next_row(const struct rabbit_state *state,
                                  const struct rabbit_rules *rules) {
    for (int i = 0; i < state->row_count; i++) {
        if (state->rows[i].y < rules->spent_y) {
            return &state->rows[i];
        }
    }
    return NULL;
}

int rabbit_pushes_to_safety(int pattern, int lane) {
    int fewest = RABBIT_LANES;
    for (int other = 0; other < RABBIT_LANES; other++) {
        if (!pattern_has(pattern, other) && abs(other - lane) < fewest) {
            fewest = abs(other - lane);
        }
    }
    return fewest;
}

// Long enough for the fair player, whichever free lane of the row before they chose.
static int fair_gap(const struct rabbit_rules *rules, double speed, int before, int after) {
    int pushes = 1;
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        if (!pattern_has(before, lane) && rabbit_pushes_to_safety(after, lane) > pushes) {
            pushes = rabbit_pushes_to_safety(after, lane);
        }
    }
    int striking = (int)ceil((rules->spent_y - STRIKE_Y) / speed);
    // A push takes effect on the tick after it, and the rest is room to spare.
    return striking + FAIR_REACTION + (pushes - 1) * FAIR_PUSH + 4;
}

static int draw_pattern(struct dealer *dealer, const struct rabbit_rules *rules,
                        const struct rabbit_stage *stage) {
    if (!rules->composed) {
        return 1 + rng_below(&dealer->rng, PATTERN_FULL - 1);
    }
    if (dealer->run_left == 0 && rng_below(&dealer->rng, 100) < stage->run_percent) {
        dealer->run = rng_below(&dealer->rng, COUNT_OF(runs));
        dealer->run_left = RUN_LENGTH;
    }
    if (dealer->run_left > 0) {
        return runs[dealer->run][RUN_LENGTH - dealer->run_left--];
    }
    bool pair = rng_below(&dealer->rng, 100) < stage->pair_percent;
    int pattern;
    do {
        int lone = 1 << rng_below(&dealer->rng, RABBIT_LANES);
        pattern = pair ? PATTERN_FULL ^ lone : lone;
    } while (pattern == dealer->next_pattern);
    return pattern;
}

// A treat falls just ahead of a hammer, one push from safety.
static void bait(struct rabbit_state *state, const struct rabbit_rules *rules, struct row *row) {
    const struct rabbit_stage *stage = rabbit_stage(rules, state->stage);
    struct dealer *dealer = &state->dealer;
    if (rules->stages_per_peach > 0 && state->stage % rules->stages_per_peach == 0 &&
        dealer->dealt_in_stage == stage->rows / 2) {
        row->treat = TREAT_PEACH;
    } else if (rng_below(&dealer->rng, 100) < stage->carrot_percent) {
        row->treat = TREAT_CARROT;
    } else {
        return;
    }
    do {
        row->treat_lane = rng_below(&dealer->rng, RABBIT_LANES);
    } while (rabbit_pushes_to_safety(row->pattern, row->treat_lane) != 1);
}

void rabbit_begin_stage(struct rabbit_state *state, const struct rabbit_rules *rules, int stage) {
    struct dealer *dealer = &state->dealer;
    state->stage = stage;
    dealer->dealt_in_stage = 0;
    dealer->run_left = 0;
    dealer->until_row = rules->lead_in;
    dealer->next_pattern = draw_pattern(dealer, rules, rabbit_stage(rules, stage));
}

void rabbit_deal(struct rabbit_state *state, const struct rabbit_rules *rules) {
    const struct rabbit_stage *stage = rabbit_stage(rules, state->stage);
    struct dealer *dealer = &state->dealer;
    if ((stage->rows > 0 && dealer->dealt_in_stage == stage->rows) || --dealer->until_row > 0) {
        return;
    }
    dealer->until_row = stage->gap;
    if (state->row_count == ROW_LIMIT) {
        return;
    }
    struct row *row = &state->rows[state->row_count++];
    *row = (struct row){.number = ++dealer->dealt, .pattern = dealer->next_pattern};
    dealer->dealt_in_stage++;
    bait(state, rules, row);
    dealer->next_pattern = draw_pattern(dealer, rules, stage);
    int fair = fair_gap(rules, stage->speed, row->pattern, dealer->next_pattern);
    if (fair > dealer->until_row) {
        dealer->until_row = fair;
    }
}
