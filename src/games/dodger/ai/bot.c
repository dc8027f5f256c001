#include "games/dodger/ai/bot.h"

#include "games/dodger/rules/steering.h"
#include "games/dodger/rules/vectors.h"

enum {
    QUEUE_TICKS = 32, // This must be more than any reaction time and period together.
    SEGMENTS = 6,
};

struct limits {
    int reaction;        // A decision takes effect this many ticks after it is made.
    int period;          // The bot decides once in this many ticks.
    int segments;        // It thinks this many segments ahead.
    double misjudgement; // It misplaces a dot by up to this many units.
    double oversight;    // This is the chance that it misses a dot in one decision.
    double clearance;    // It tries to stay this far from every dot.
    double nova_chance;  // This is the chance that it fires the nova when cornered.
};

static const struct limits skills[] = {
    [SKILL_BEGINNER] = {20, 9, 4, 11, 0.22, 22, 0.2},
    [SKILL_GOOD] = {14, 6, 6, 5, 0.06, 22, 0.6},
    [SKILL_BEST] = {2, 4, 6, 0.5, 0, 11, 1},
};

// A plan is judged along straight segments that end at these ticks.
static const int segment_ends[SEGMENTS + 1] = {0, 4, 10, 18, 28, 42, 60};

struct memory {
    unsigned queue[QUEUE_TICKS]; // These are the controls that the bot will hold, indexed by tick.
    int clock;
    struct vec home; // The bot goes here when nothing else matters.
};

// A threat is a dot as the bot expects it to be, from the tick at which the decision takes effect.
struct threat {
    struct vec at, speed;
    double reach;
    int warning_left;
    struct vec path[SEGMENTS + 1]; // The dot is at these places at the ends of the segments.
};

// A forecast is everything that the bot judges its plans by.
struct forecast {
    const struct dodger_tuning *tuning;
    const struct limits *limits;
    struct dodger self;
    struct vec goal;
    double goal_weight; // Each unit of distance from the goal costs this much.
    int safe_ticks;     // The bot cannot be hit for this long.
    struct threat threats[DODGER_DOT_LIMIT];
    int threat_count;
};

// A plan is to hold one direction for some ticks, and then let go.
struct plan {
    unsigned held;
    int ticks;
    double cost;
};

static struct vec threat_at(const struct threat *threat, int tick) {
    return vec_add(
        threat->at,
        vec_scale(threat->speed, tick > threat->warning_left ? tick - threat->warning_left : 0));
}

static void find_threats(struct forecast *forecast, const struct dodger_state *state,
                         struct rng *rng) {
    const struct limits *limits = forecast->limits;
    int horizon = segment_ends[limits->segments];
    for (int i = 0; i < state->dot_count; i++) {
        const struct dot *dot = &state->dots[i];
        struct threat threat = {dot->at, dot->warning_left > 0 ? dot->own_speed : dot->moved,
                                dot->radius + dodger_radius(&forecast->self, forecast->tuning),
                                .warning_left = dot->warning_left};
        threat.at = threat_at(&threat, limits->reaction);
        threat.warning_left = clamp_int(dot->warning_left - limits->reaction, 0, dot->warning_left);
        double nearest =
            dodger_closest_squared(vec_sub(threat.at, forecast->self.at),
                                   vec_sub(threat_at(&threat, horizon), forecast->self.at));
        if (nearest < 210 * 210 && !rng_chance(rng, limits->oversight)) {
            threat.at.x += rng_between(rng, -1, 1) * limits->misjudgement;
            threat.at.y += rng_between(rng, -1, 1) * limits->misjudgement;
            for (int segment = 0; segment <= SEGMENTS; segment++) {
                threat.path[segment] = threat_at(&threat, segment_ends[segment]);
            }
            forecast->threats[forecast->threat_count++] = threat;
        }
    }
}

static void pick_goal(struct forecast *forecast, const struct dodger_state *state,
                      struct vec home) {
    forecast->goal = home;
    forecast->goal_weight = 0.004;
    for (int power = POWER_COUNT - 1; power >= 0; power--) {
        const struct dot *pickup = &state->pickups[power];
        struct vec soon =
            vec_add(pickup->at, vec_scale(pickup->moved, forecast->limits->reaction + 14));
        if (pickup->radius > 0 &&
            rect_contains(rect_inset((struct rect){0, 0, DODGER_WIDTH, DODGER_HEIGHT}, 50), soon)) {
            forecast->goal = soon;
            forecast->goal_weight = 0.015;
        }
    }
    // While it has a shield, the bot rams the nearest dot for points.
    double least = INFINITY;
    for (int i = 0; forecast->self.powers[POWER_SHIELD] > 70 && i < forecast->threat_count; i++) {
        struct vec prey = threat_at(&forecast->threats[i], 10);
        double distance = vec_length(vec_sub(prey, forecast->self.at));
        if (distance < least && dodger_in_field(prey)) {
            least = distance;
            forecast->goal = prey;
            forecast->goal_weight = 0.03;
        }
    }
}

static double danger_in_segment(const struct forecast *forecast, int segment, struct vec from,
                                struct vec to) {
    double clearance = forecast->limits->clearance;
    double danger = 0;
    for (int i = 0; i < forecast->threat_count; i++) {
        const struct threat *threat = &forecast->threats[i];
        struct vec before = vec_sub(threat->path[segment], from);
        struct vec after = vec_sub(threat->path[segment + 1], to);
        // Most threats are far away, and this test skips them without a division.
        double far = 2 * (threat->reach + clearance);
        if ((fabs(before.x + after.x) - fabs(before.x - after.x) > far) |
            (fabs(before.y + after.y) - fabs(before.y - after.y) > far)) {
            continue;
        }
        double squared = dodger_closest_squared(before, after);
        if (squared < (threat->reach + clearance) * (threat->reach + clearance)) {
            double closeness = 1 - (sqrt(squared) - threat->reach) / clearance;
            danger += closeness >= 1 ? 30 + 10 * closeness : 10 * closeness * closeness;
        }
    }
    return danger;
}

// Returns the plan's cost. It stops adding once the cost is past `to_beat`.
static double cost_of(const struct forecast *forecast, struct plan plan, double to_beat) {
    static const double urgency[SEGMENTS] = {2, 1.6, 1.1, 0.7, 0.35, 0.15};
    struct dodger self = forecast->self;
    double cost = plan.held ? 0.05 : 0;
    for (int segment = 0; segment < forecast->limits->segments && cost < to_beat; segment++) {
        struct vec from = self.at;
        for (int tick = segment_ends[segment]; tick < segment_ends[segment + 1]; tick++) {
            struct controls controls = {.held = tick < plan.ticks ? plan.held : 0};
            dodger_steer(&self, forecast->tuning, &controls);
        }
        if (segment_ends[segment + 1] >= forecast->safe_ticks) {
            cost += urgency[segment] * danger_in_segment(forecast, segment, from, self.at);
        }
        // The edges cost extra, because dots come in there without warning.
        double room = fmin(fmin(self.at.x, DODGER_WIDTH - self.at.x),
                           fmin(self.at.y, DODGER_HEIGHT - self.at.y));
        cost += 0.02 * fmax(70 - room, 0) +
                forecast->goal_weight * vec_length(vec_sub(forecast->goal, self.at)) / 2;
    }
    return cost;
}

static struct plan best_plan(const struct forecast *forecast) {
    static const unsigned ways[] = {
        HELD_UP,   HELD_UP | HELD_RIGHT,  HELD_RIGHT, HELD_DOWN | HELD_RIGHT,
        HELD_DOWN, HELD_DOWN | HELD_LEFT, HELD_LEFT,  HELD_UP | HELD_LEFT,
    };
    struct plan best = {0};
    best.cost = cost_of(forecast, best, INFINITY);
    for (int segment = 1; segment < forecast->limits->segments; segment++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            struct plan plan = {ways[way], .ticks = segment_ends[segment]};
            plan.cost = cost_of(forecast, plan, best.cost);
            best = plan.cost < best.cost ? plan : best;
        }
    }
    return best;
}

// Chooses a plan, and queues its controls to start after the reaction time.
static void decide(struct bot *bot, const struct dodger_state *state,
                   const struct dodger_tuning *tuning) {
    struct memory *memory = bot->memory;
    const struct limits *limits = &skills[bot->skill];
    if (memory->clock == 0 || rng_chance(&bot->rng, limits->period / 100.0)) {
        memory->home.x = rng_between(&bot->rng, 0.2, 0.8) * DODGER_WIDTH;
        memory->home.y = rng_between(&bot->rng, 0.25, 0.75) * DODGER_HEIGHT;
    }
    struct forecast forecast = {tuning, limits, .self = state->dodgers[bot->player]};
    for (int tick = 0; tick < limits->reaction; tick++) {
        struct controls controls = {.held = memory->queue[(memory->clock + tick) % QUEUE_TICKS]};
        dodger_steer(&forecast.self, tuning, &controls);
    }
    forecast.safe_ticks =
        (int)fmax(forecast.self.invulnerable_left, forecast.self.powers[POWER_SHIELD]) -
        limits->reaction - limits->period;
    find_threats(&forecast, state, &bot->rng);
    pick_goal(&forecast, state, memory->home);
    struct plan plan = best_plan(&forecast);
    bool fires = plan.cost > 18 && rng_chance(&bot->rng, limits->nova_chance);
    for (int tick = 0; tick < limits->period; tick++) {
        memory->queue[(memory->clock + limits->reaction + tick) % QUEUE_TICKS] =
            (tick < plan.ticks ? plan.held : 0) | (fires && tick == 0 ? HELD_BUTTON1 : 0);
    }
}

static struct controls play(struct bot *bot, const void *game_state, const void *content) {
    const struct dodger_state *state = game_state;
    struct memory *memory = bot->memory;
    if (state->dodgers[bot->player].lives == 0) {
        return (struct controls){0};
    }
    if (memory->clock % skills[bot->skill].period == 0) {
        decide(bot, state, content);
    }
    return (struct controls){.held = memory->queue[memory->clock++ % QUEUE_TICKS]};
}

const struct game_bot dodger_bot = {.memory_size = sizeof(struct memory), .play = play};
