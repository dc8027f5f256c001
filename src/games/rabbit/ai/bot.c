#include "games/rabbit/ai/bot.h"

#include <stdlib.h>

#include "games/rabbit/rules/rows.h"
#include "games/rabbit/rules/spawner.h"

enum {
    HISTORY_TICKS = 32, // This must be more than any reaction time.
    // After STAMINA_TICKS the bot makes more and more mistakes, so that every game ends.
    // TIRING_TICKS later, it misreads every row.
    STAMINA_TICKS = 6 * 60 * TICKS_PER_SECOND,
    TIRING_TICKS = 600 * TICKS_PER_SECOND,
};

static const struct rabbit_bot_limits skills[] = {
    [SKILL_BEGINNER] = {21, 18, 12, 8, 0.045, 0.35, 0},
    [SKILL_GOOD] = {FAIR_REACTION, 5, FAIR_PUSH, 3, 0.004, 0.7, 0.2},
    [SKILL_BEST] = {FAIR_REACTION, 0, FAIR_PUSH, 0, 0, 1, 0.6},
};

// The bot waits in `risky_lane` until the row is `leave_at` ticks away, then goes to `safe_lane`.
struct plan {
    int row;
    int start_tick;
    int risky_lane, leave_at, safe_lane;
};

struct memory {
    struct rabbit_state history[HISTORY_TICKS]; // The latest states are indexed by their tick.
    int tick, next_push_tick;
    struct plan plan;
};

static int nearest_safe_lane(struct rng *rng, int pattern, int lane) {
    int pushes = rabbit_pushes_to_safety(pattern, lane);
    int way = rng_chance(rng, 0.5) ? pushes : -pushes;
    int first = lane + way;
    return first >= 0 && first < RABBIT_LANES && !pattern_has(pattern, first) ? first : lane - way;
}

// Returns the lane in which to wait for a treat or a close dodge, or -1 to take no risk.
static int choose_risky_lane(struct rng *rng, const struct rabbit_bot_limits *limits,
                             const struct row *row, int lane) {
    if (row->treat != TREAT_NONE && rng_chance(rng, limits->treat_chance)) {
        return row->treat_lane;
    }
    if (!rng_chance(rng, limits->close_dodge_chance)) {
        return -1;
    }
    int risky_lane = lane;
    for (int tried = 1; rabbit_pushes_to_safety(row->pattern, risky_lane) != 1; tried++) {
        risky_lane = (lane + tried) % RABBIT_LANES;
    }
    return risky_lane;
}

static struct plan make_plan(struct bot *bot, const struct rabbit_bot_limits *limits,
                             const struct rabbit_tuning *tuning, const struct row *row, int lane,
                             double ticks_left) {
    const struct memory *memory = bot->memory;
    struct rng *rng = &bot->rng;
    double slowness = rng_between(rng, 0, 1);
    int hesitation = (int)(limits->hesitation * slowness * slowness);
    struct plan plan = {row->number, memory->tick + hesitation, .risky_lane = lane,
                        .leave_at = RABBIT_HEIGHT};

    int risky_lane = tuning->close_ticks > 0 ? choose_risky_lane(rng, limits, row, lane) : -1;
    // A bot with worse timing plans to leave earlier.
    int leave_at = 3 + limits->timing_error * 3 / 4 + rng_below(rng, 4);
    if (risky_lane >= 0 &&
        ticks_left > hesitation + abs(risky_lane - lane) * limits->push + leave_at) {
        plan.risky_lane = risky_lane;
        plan.leave_at =
            leave_at + rng_below(rng, 2 * limits->timing_error + 1) - limits->timing_error;
    }
    plan.safe_lane = nearest_safe_lane(rng, row->pattern, plan.risky_lane);
    if (rng_chance(rng, limits->mistake_chance)) {
        plan.safe_lane = rng_below(rng, RABBIT_LANES);
    }
    return plan;
}

struct controls rabbit_bot_play_within(struct bot *bot, const struct rabbit_bot_limits *limits,
                                       const struct rabbit_state *state,
                                       const struct rabbit_tuning *tuning) {
    struct memory *memory = bot->memory;
    memory->history[++memory->tick % HISTORY_TICKS] = *state;
    const struct rabbit_state *seen =
        &memory->history[(memory->tick + HISTORY_TICKS - limits->reaction) % HISTORY_TICKS];
    const struct row *row = rabbit_next_row(seen, tuning);
    if (!row) {
        return (struct controls){0};
    }
    // Like a person, the bot knows without delay where it has moved its own rabbit.
    int lane = state->rabbits[bot->player].lane;
    double ticks_left =
        (STRIKE_Y - row->y) / rabbit_stage(tuning, seen->stage)->speed - limits->reaction;
    struct plan *plan = &memory->plan;
    if (plan->row != row->number) {
        *plan = make_plan(bot, limits, tuning, row, lane, ticks_left);
    }
    int wanted = ticks_left > plan->leave_at ? plan->risky_lane : plan->safe_lane;
    if (wanted == lane || memory->tick < plan->start_tick ||
        memory->tick < memory->next_push_tick) {
        return (struct controls){0};
    }
    memory->next_push_tick = memory->tick + limits->push;
    return (struct controls){.held = wanted > lane ? HELD_RIGHT : HELD_LEFT};
}

static struct controls play(struct bot *bot, const void *state, const void *content) {
    const struct memory *memory = bot->memory;
    struct rabbit_bot_limits limits = skills[bot->skill];
    limits.mistake_chance += clamp((double)(memory->tick - STAMINA_TICKS) / TIRING_TICKS, 0, 1);
    return rabbit_bot_play_within(bot, &limits, state, content);
}

const struct game_bot rabbit_bot = {.memory_size = sizeof(struct memory), .play = play};
