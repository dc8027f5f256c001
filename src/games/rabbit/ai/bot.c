#include "games/rabbit/ai/bot.h"

#include <stdlib.h>

enum {
    SIGHTS = 32,                           // more than any reaction
    STAMINA = 6 * 60 * TICKS_PER_SECOND,   // then it tires, so that every game ends
    TIRING_TICKS = 600 * TICKS_PER_SECOND, // from no slips to nothing else
};

static const struct rabbit_limits skills[] = {
    [SKILL_BEGINNER] = {21, 18, 12, 8, 0.045, 0.35, 0},
    [SKILL_GOOD] = {FAIR_REACTION, 5, FAIR_PUSH, 3, 0.004, 0.7, 0.2},
    [SKILL_BEST] = {FAIR_REACTION, 0, FAIR_PUSH, 0, 0, 1, 0.6},
};

// It waits in `lure` until the hammers are `leave_at` ticks away, and then goes to `refuge`.
struct plan {
    int row;
    int start_tick;
    int lure, leave_at, refuge;
};

struct memory {
    struct rabbit_state sights[SIGHTS];
    int tick, next_push_tick;
    struct plan plan;
};

static int nearest_refuge(struct rng *rng, int pattern, int lane) {
    int pushes = rabbit_pushes_to_safety(pattern, lane);
    int way = rng_chance(rng, 0.5) ? pushes : -pushes;
    int first = lane + way;
    return first >= 0 && first < RABBIT_LANES && !pattern_has(pattern, first) ? first : lane - way;
}

// The lane worth a risk, or -1.
static int choose_lure(struct rng *rng, const struct rabbit_limits *limits, const struct row *row,
                       int lane) {
    if (row->treat != TREAT_NONE && rng_chance(rng, limits->greed)) {
        return row->treat_lane;
    }
    if (!rng_chance(rng, limits->vanity)) {
        return -1;
    }
    int lure = lane;
    for (int tried = 1; rabbit_pushes_to_safety(row->pattern, lure) != 1; tried++) {
        lure = (lane + tried) % RABBIT_LANES;
    }
    return lure;
}

static struct plan make_plan(struct bot *bot, const struct rabbit_limits *limits,
                             const struct rabbit_rules *rules, const struct row *row, int lane,
                             double ticks_left) {
    const struct memory *memory = bot->memory;
    struct rng *rng = &bot->rng;
    double slowness = rng_between(rng, 0, 1);
    int dither = (int)(limits->dither * slowness * slowness);
    struct plan plan = {row->number, memory->tick + dither, .lure = lane,
                        .leave_at = RABBIT_HEIGHT};

    int lure = rules->close_ticks > 0 ? choose_lure(rng, limits, row, lane) : -1;
    // The less sure its timing, the earlier it means to leave.
    int leave_at = 3 + limits->timing_error * 3 / 4 + rng_below(rng, 4);
    if (lure >= 0 && ticks_left > dither + abs(lure - lane) * limits->push + leave_at) {
        plan.lure = lure;
        plan.leave_at =
            leave_at + rng_below(rng, 2 * limits->timing_error + 1) - limits->timing_error;
    }
    plan.refuge = nearest_refuge(rng, row->pattern, plan.lure);
    if (rng_chance(rng, limits->slip)) {
        plan.refuge = rng_below(rng, RABBIT_LANES);
    }
    return plan;
}

struct controls rabbit_play_within(struct bot *bot, const struct rabbit_limits *limits,
                                   const struct rabbit_state *state,
                                   const struct rabbit_rules *rules) {
    struct memory *memory = bot->memory;
    memory->sights[++memory->tick % SIGHTS] = *state;
    const struct rabbit_state *seen =
        &memory->sights[(memory->tick + SIGHTS - limits->reaction) % SIGHTS];
    const struct row *row = rabbit_next_row(seen, rules);
    if (!row) {
        return (struct controls){0};
    }
    // Like anyone, it knows at once where its own hand has put the rabbit.
    int lane = state->rabbits[bot->player].lane;
    double ticks_left =
        (STRIKE_Y - row->y) / rabbit_stage(rules, seen->stage)->speed - limits->reaction;
    struct plan *plan = &memory->plan;
    if (plan->row != row->number) {
        *plan = make_plan(bot, limits, rules, row, lane, ticks_left);
    }
    int wanted = ticks_left > plan->leave_at ? plan->lure : plan->refuge;
    if (wanted == lane || memory->tick < plan->start_tick ||
        memory->tick < memory->next_push_tick) {
        return (struct controls){0};
    }
    memory->next_push_tick = memory->tick + limits->push;
    return (struct controls){.held = wanted > lane ? HELD_RIGHT : HELD_LEFT};
}

static struct controls play(struct bot *bot, const void *state, const void *content) {
    const struct memory *memory = bot->memory;
    struct rabbit_limits limits = skills[bot->skill];
    limits.slip += clamp((double)(memory->tick - STAMINA) / TIRING_TICKS, 0, 1);
    return rabbit_play_within(bot, &limits, state, content);
}

const struct game_bot rabbit_bot = {sizeof(struct memory), play};
