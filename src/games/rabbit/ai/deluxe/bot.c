#include "games/rabbit/ai/deluxe/bot.h"

#include <stdlib.h>

#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/deluxe/fairness.h"

enum {
    HISTORY_TICKS = 32, // This must be more than any reaction time.
    SEEN_TREATS = 4,
};

// These limits make the bot play like a person. Times are in ticks.
static const struct limits {
    int reaction;     // It acts on the board as it was this long ago.
    int hesitation;   // It takes up to this much longer over a strike, but seldom all of it.
    int push;         // This is the time from one push of the joystick to the next.
    int timing_error; // It may leave a burrow this much earlier or later than it means to.
    // This is the chance that it misreads a strike. That is twice as likely with a hazard that is
    // not a plain hammer, and again in the dark.
    double misread;
    double treat, close_dodge; // These are the chances that it goes for each.
} skills[] = {
    [SKILL_BEGINNER] = {24, 14, 12, 11, 0.03, 0.5, 0.05},
    [SKILL_GOOD] = {15, 5, 9, 8, 0.004, 0.8, 0.4},
    [SKILL_BEST] = {10, 3, 7, 7, 0.001, 1, 0.85},
};

struct seen_treat {
    int lane, lands;
    bool tied;
};

// This is what a player takes in at a glance.
struct sight {
    int round;
    struct strike strike;
    struct seen_treat treats[SEEN_TREATS]; // The lowest comes first. Unused ones land at 0.
    int tiger_lane;
    bool tiger_tired, tiger_guards, dark;
};

// The bot waits in `risky_lane` until `leave_at` on the round's clock, then goes to `safe_lane`.
struct plan {
    struct strike strike;
    int start_at, leave_at;
    int risky_lane, safe_lane;
};

struct memory {
    struct sight history[HISTORY_TICKS]; // The latest sights are indexed by their tick.
    int tick, next_push_tick;
    struct plan plan;
    int judged_treat; // The bot has decided about the treat that lands at this time.
    bool wants_treat;
};

static struct sight look(const struct rabbit_deluxe_state *state,
                         const struct rabbit_deluxe_content *content, int player) {
    int board_index = rabbit_board_of(state, player);
    const struct rabbit_board *board = &state->boards[board_index];
    int beat = rabbit_round(state, content)->beat;
    bool dark = rabbit_wave(state, content)->light != LIGHT_FULL;
    struct strike next = rabbit_next_strike(board, beat, state->clock);
    bool obvious = !dark && next.kinds == 1 << DROP_HAMMER && next.time - state->clock <= 2 * beat;
    struct sight sight = {
        .round = state->round,
        .strike = obvious ? next : rabbit_warned_strike(board, beat, state->clock),
        .tiger_lane = board->tiger.lane,
        .tiger_tired = rabbit_tiger_mood(state, content, board_index) == TIGER_TIRED,
        .tiger_guards = rabbit_tiger_guards(state, content),
        .dark = dark,
    };
    for (int i = 0, count = 0; i < board->drop_count && count < SEEN_TREATS; i++) {
        const struct rabbit_drop *drop = &board->drops[i];
        if (!rabbit_is_hazard(drop->kind) && !(drop->taken & 1 << player)) {
            sight.treats[count++] = (struct seen_treat){drop->lane, drop->lands, drop->tied};
        }
    }
    return sight;
}

// This is what the bot decides from in one tick. Like a person, it knows its own rabbit and the
// beat without delay.
struct situation {
    struct bot *bot;
    const struct limits *limits;
    const struct sight *seen;
    const struct rabbit_player *rabbit;
    int clock, close_ticks;
    bool boss;
};

static bool wants_to_throw(const struct situation *now) {
    int carrots = now->rabbit->carrots;
    if (carrots == 0 || now->seen->tiger_guards || (now->bot->cautious && !now->boss)) {
        return false;
    }
    // A beginner throws as soon as it can. The others save up for a tired tiger.
    return now->seen->tiger_tired || carrots == CARROT_LIMIT || now->bot->skill == SKILL_BEGINNER;
}

// Returns the lane where the bot would like to be if nothing were about to strike.
static int preferred_lane(const struct situation *now) {
    struct memory *memory = now->bot->memory;
    for (int i = 0; i < SEEN_TREATS; i++) {
        const struct seen_treat *treat = &now->seen->treats[i];
        if (treat->lands - CATCH_TICKS / 2 <= now->clock || (treat->tied && now->bot->cautious)) {
            continue;
        }
        if (memory->judged_treat != treat->lands) {
            memory->judged_treat = treat->lands;
            double chance = treat->tied ? now->limits->treat : 0.7 + 0.3 * now->limits->treat;
            memory->wants_treat = rng_chance(&now->bot->rng, chance);
        }
        if (memory->wants_treat && treat->lands - now->clock < TICKS_PER_SECOND * 2 / 3) {
            return treat->lane;
        }
        break;
    }
    return wants_to_throw(now) ? now->seen->tiger_lane : now->rabbit->lane;
}

// Returns the safe lane nearest to `from`. Of two, it takes the one nearer to `liked`.
static int nearest_safe_lane(struct rng *rng, int lanes, int from, int liked) {
    int pushes = rabbit_pushes_out_of(lanes, from);
    bool right = liked == from ? rng_chance(rng, 0.5) : liked > from;
    int first = from + (right ? pushes : -pushes);
    bool usable = first >= 0 && first < RABBIT_LANES && !(lanes & 1 << first);
    return usable ? first : 2 * from - first;
}

// Returns the lane in which to wait for a carrot or a close dodge, or -1 to take no risk.
static int choose_risky_lane(const struct situation *now, int liked) {
    int lanes = now->seen->strike.lanes;
    if (now->bot->cautious) {
        return -1;
    }
    const struct memory *memory = now->bot->memory;
    if (memory->wants_treat && memory->judged_treat == now->seen->strike.time - TIED_CARROT_LEAD) {
        return liked;
    }
    if (!rng_chance(&now->bot->rng, now->limits->close_dodge)) {
        return -1;
    }
    for (int tried = 0; tried < RABBIT_LANES; tried++) {
        int lane = (now->rabbit->lane + tried) % RABBIT_LANES;
        if (rabbit_pushes_out_of(lanes, lane) == 1) {
            return lane;
        }
    }
    return -1;
}

static struct plan make_plan(const struct situation *now) {
    const struct limits *limits = now->limits;
    struct rng *rng = &now->bot->rng;
    struct strike strike = now->seen->strike;
    int lane = now->rabbit->lane;
    double slowness = rng_between(rng, 0, 1);
    struct plan plan = {strike, now->clock + (int)(limits->hesitation * slowness * slowness),
                        .risky_lane = lane};
    int liked = preferred_lane(now);
    int risky_lane = choose_risky_lane(now, liked);
    int leave_at = strike.time - now->close_ticks * 3 / 5;
    if (risky_lane >= 0 && plan.start_at + abs(risky_lane - lane) * limits->push <= leave_at) {
        // Small errors of timing are common and large ones rare.
        double error = 0;
        for (int i = 0; i < 3; i++) {
            error += rng_between(rng, -0.4, 0.4);
        }
        plan.risky_lane = risky_lane;
        plan.leave_at = leave_at + (int)(error * limits->timing_error);
    }
    bool can_reach = plan.leave_at == 0 && !(strike.lanes & 1 << liked) &&
                     plan.start_at + abs(liked - lane) * limits->push < strike.time;
    plan.safe_lane =
        can_reach ? liked : nearest_safe_lane(rng, strike.lanes, plan.risky_lane, liked);
    bool tricky = strike.kinds & ~(1 << DROP_HAMMER);
    if (rng_chance(rng, limits->misread * (1 + tricky) * (1 + now->seen->dark))) {
        plan.safe_lane = rng_below(rng, RABBIT_LANES);
    }
    return plan;
}

static int wanted_lane(const struct situation *now) {
    struct plan *plan = &((struct memory *)now->bot->memory)->plan;
    struct strike strike = now->seen->strike;
    if (strike.time == 0) {
        return preferred_lane(now);
    }
    if (plan->strike.time != strike.time || plan->strike.lanes != strike.lanes) {
        *plan = make_plan(now);
    }
    if (now->clock < plan->start_at) {
        return now->rabbit->lane;
    }
    return now->clock < plan->leave_at ? plan->risky_lane : plan->safe_lane;
}

static struct controls play(struct bot *bot, const void *match_state, const void *content) {
    const struct rabbit_deluxe_state *state = match_state;
    struct memory *memory = bot->memory;
    const struct limits *limits = &skills[bot->skill];
    memory->history[++memory->tick % HISTORY_TICKS] = look(state, content, bot->player);
    const struct situation now = {
        .bot = bot,
        .limits = limits,
        .seen = &memory->history[(memory->tick + HISTORY_TICKS - limits->reaction) % HISTORY_TICKS],
        .rabbit = &state->rabbits[bot->player],
        .clock = state->clock + 1,
        .close_ticks = ((const struct rabbit_deluxe_content *)content)->tuning.close_ticks,
        .boss = rabbit_round(state, content)->kind == ROUND_BOSS,
    };
    if (state->step != STEP_PLAY || now.seen->round != state->round || now.rabbit->lives == 0) {
        return (struct controls){0};
    }
    int lane = now.rabbit->lane;
    int wanted = wanted_lane(&now);
    if (memory->tick < memory->next_push_tick) {
        return (struct controls){0};
    }
    // A throw keeps the joystick busy, so it needs a moment in which no hop is due.
    bool at_leisure = now.seen->strike.time == 0 ||
                      (lane == memory->plan.safe_lane && now.clock >= memory->plan.leave_at &&
                       now.clock <= now.seen->strike.time) ||
                      now.clock + limits->push < memory->plan.leave_at;
    unsigned held = wanted > lane ? HELD_RIGHT : wanted < lane ? HELD_LEFT : 0;
    if (!held && at_leisure && lane == now.seen->tiger_lane && now.rabbit->throw_wait == 0 &&
        wants_to_throw(&now)) {
        held = HELD_UP;
    }
    if (held) {
        memory->next_push_tick = memory->tick + limits->push;
    }
    return (struct controls){.held = held};
}

const struct game_bot rabbit_deluxe_bot = {.memory_size = sizeof(struct memory), .play = play};
