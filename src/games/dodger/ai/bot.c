// The computer plays with an eight-way stick and a person's limits. What it decides reaches the
// stick only after its reaction time, it takes every dot to fly straight, it misjudges where they
// are, and it overlooks some.
#include "games/dodger/rules/rules.h"

enum {
    QUEUE = 32, // more than any reaction time and period together
    LEGS = 6,
};

struct limits {
    int reaction, period; // ticks from seeing to doing, and between looks
    int legs;             // how far ahead it thinks
    double misjudgement;  // of a dot's place, in field units
    double oversight;     // the chance of missing a dot in one look
    double berth;         // the room that it likes to give a dot
    double presence;      // the chance of remembering the nova when cornered
};

static const struct limits skills[] = {
    [SKILL_BEGINNER] = {20, 9, 4, 11, 0.22, 22, 0.2},
    [SKILL_GOOD] = {14, 6, 6, 5, 0.06, 22, 0.6},
    [SKILL_BEST] = {2, 4, 6, 0.5, 0, 11, 1},
};

// A plan is judged along straight legs that end at these ticks.
static const int leg_ends[LEGS + 1] = {0, 4, 10, 18, 28, 42, 60};

struct memory {
    unsigned queue[QUEUE]; // what it will hold, by tick
    int clock;
    struct vec haunt; // where it goes when nothing else matters
};

// A dot as it expects it, from the moment that its decision takes effect.
struct threat {
    struct vec at, speed;
    double reach;
    int wait;
    struct vec path[LEGS + 1]; // where it is at each leg's end
};

struct outlook {
    const struct dodger_rules *rules;
    const struct limits *limits;
    struct dodger self;
    struct vec goal;
    double eagerness;
    int safe_ticks;
    struct threat threats[DODGER_DOT_LIMIT];
    int threat_count;
};

struct plan {
    unsigned held;
    int ticks;
    double cost;
};

static struct vec threat_at(const struct threat *threat, int tick) {
    return vec_add(threat->at,
                   vec_scale(threat->speed, tick > threat->wait ? tick - threat->wait : 0));
}

static void spot_threats(struct outlook *outlook, const struct dodger_state *state,
                         struct rng *rng) {
    const struct limits *limits = outlook->limits;
    int horizon = leg_ends[limits->legs];
    for (int i = 0; i < state->dot_count; i++) {
        const struct dot *dot = &state->dots[i];
        struct threat threat = {dot->at, dot->wait > 0 ? dot->own : dot->moved,
                                dot->radius + dodger_radius(&outlook->self, outlook->rules),
                                .wait = dot->wait};
        threat.at = threat_at(&threat, limits->reaction);
        threat.wait = clamp_int(dot->wait - limits->reaction, 0, dot->wait);
        double nearest =
            dodger_closest_squared(vec_sub(threat.at, outlook->self.at),
                                   vec_sub(threat_at(&threat, horizon), outlook->self.at));
        if (nearest < 210 * 210 && !rng_chance(rng, limits->oversight)) {
            threat.at.x += rng_between(rng, -1, 1) * limits->misjudgement;
            threat.at.y += rng_between(rng, -1, 1) * limits->misjudgement;
            for (int leg = 0; leg <= LEGS; leg++) {
                threat.path[leg] = threat_at(&threat, leg_ends[leg]);
            }
            outlook->threats[outlook->threat_count++] = threat;
        }
    }
}

static void pick_goal(struct outlook *outlook, const struct dodger_state *state, struct vec haunt) {
    outlook->goal = haunt;
    outlook->eagerness = 0.004;
    for (int power = POWER_COUNT - 1; power >= 0; power--) {
        const struct dot *pickup = &state->pickups[power];
        struct vec soon =
            vec_add(pickup->at, vec_scale(pickup->moved, outlook->limits->reaction + 14));
        if (pickup->radius > 0 &&
            rect_contains(rect_inset((struct rect){0, 0, DODGER_WIDTH, DODGER_HEIGHT}, 50), soon)) {
            outlook->goal = soon;
            outlook->eagerness = 0.015;
        }
    }
    // With a shield, dots are prey.
    double least = INFINITY;
    for (int i = 0; outlook->self.powers[POWER_SHIELD] > 70 && i < outlook->threat_count; i++) {
        struct vec prey = threat_at(&outlook->threats[i], 10);
        double distance = vec_length(vec_sub(prey, outlook->self.at));
        if (distance < least && dodger_in_field(prey)) {
            least = distance;
            outlook->goal = prey;
            outlook->eagerness = 0.03;
        }
    }
}

static double danger_on_leg(const struct outlook *outlook, int leg, struct vec from,
                            struct vec to) {
    double berth = outlook->limits->berth;
    double danger = 0;
    for (int i = 0; i < outlook->threat_count; i++) {
        const struct threat *threat = &outlook->threats[i];
        struct vec before = vec_sub(threat->path[leg], from);
        struct vec after = vec_sub(threat->path[leg + 1], to);
        // Most are far off, which this tells without a branch or a division.
        double far = 2 * (threat->reach + berth);
        if ((fabs(before.x + after.x) - fabs(before.x - after.x) > far) |
            (fabs(before.y + after.y) - fabs(before.y - after.y) > far)) {
            continue;
        }
        double squared = dodger_closest_squared(before, after);
        if (squared < (threat->reach + berth) * (threat->reach + berth)) {
            double closeness = 1 - (sqrt(squared) - threat->reach) / berth;
            danger += closeness >= 1 ? 30 + 10 * closeness : 10 * closeness * closeness;
        }
    }
    return danger;
}

// Gives up once the cost is past `to_beat`.
static double cost_of(const struct outlook *outlook, struct plan plan, double to_beat) {
    static const double urgency[LEGS] = {2, 1.6, 1.1, 0.7, 0.35, 0.15};
    struct dodger self = outlook->self;
    double cost = plan.held ? 0.05 : 0;
    for (int leg = 0; leg < outlook->limits->legs && cost < to_beat; leg++) {
        struct vec from = self.at;
        for (int tick = leg_ends[leg]; tick < leg_ends[leg + 1]; tick++) {
            struct controls controls = {.held = tick < plan.ticks ? plan.held : 0};
            dodger_steer(&self, outlook->rules, &controls);
        }
        if (leg_ends[leg + 1] >= outlook->safe_ticks) {
            cost += urgency[leg] * danger_on_leg(outlook, leg, from, self.at);
        }
        // Dots come in at the edges unannounced.
        double room = fmin(fmin(self.at.x, DODGER_WIDTH - self.at.x),
                           fmin(self.at.y, DODGER_HEIGHT - self.at.y));
        cost += 0.02 * fmax(70 - room, 0) +
                outlook->eagerness * vec_length(vec_sub(outlook->goal, self.at)) / 2;
    }
    return cost;
}

static struct plan best_plan(const struct outlook *outlook) {
    static const unsigned ways[] = {
        HELD_UP,   HELD_UP | HELD_RIGHT,  HELD_RIGHT, HELD_DOWN | HELD_RIGHT,
        HELD_DOWN, HELD_DOWN | HELD_LEFT, HELD_LEFT,  HELD_UP | HELD_LEFT,
    };
    struct plan best = {0};
    best.cost = cost_of(outlook, best, INFINITY);
    for (int leg = 1; leg < outlook->limits->legs; leg++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            struct plan plan = {ways[way], .ticks = leg_ends[leg]};
            plan.cost = cost_of(outlook, plan, best.cost);
            best = plan.cost < best.cost ? plan : best;
        }
    }
    return best;
}

static void decide(struct bot *bot, const struct dodger_state *state,
                   const struct dodger_rules *rules) {
    struct memory *memory = bot->memory;
    const struct limits *limits = &skills[bot->skill];
    if (memory->clock == 0 || rng_chance(&bot->rng, limits->period / 100.0)) {
        memory->haunt.x = rng_between(&bot->rng, 0.2, 0.8) * DODGER_WIDTH;
        memory->haunt.y = rng_between(&bot->rng, 0.25, 0.75) * DODGER_HEIGHT;
    }
    struct outlook outlook = {rules, limits, .self = state->dodgers[bot->player]};
    for (int tick = 0; tick < limits->reaction; tick++) {
        struct controls controls = {.held = memory->queue[(memory->clock + tick) % QUEUE]};
        dodger_steer(&outlook.self, rules, &controls);
    }
    outlook.safe_ticks = (int)fmax(outlook.self.mercy, outlook.self.powers[POWER_SHIELD]) -
                         limits->reaction - limits->period;
    spot_threats(&outlook, state, &bot->rng);
    pick_goal(&outlook, state, memory->haunt);
    struct plan plan = best_plan(&outlook);
    bool fires = plan.cost > 18 && rng_chance(&bot->rng, limits->presence);
    for (int tick = 0; tick < limits->period; tick++) {
        memory->queue[(memory->clock + limits->reaction + tick) % QUEUE] =
            (tick < plan.ticks ? plan.held : 0) | (fires && tick == 0 ? HELD_BUTTON1 : 0);
    }
}

static struct controls play(struct bot *bot, const void *memory_of_game, const void *content) {
    const struct dodger_state *state = memory_of_game;
    struct memory *memory = bot->memory;
    if (state->dodgers[bot->player].lives == 0) {
        return (struct controls){0};
    }
    if (memory->clock % skills[bot->skill].period == 0) {
        decide(bot, state, content);
    }
    return (struct controls){.held = memory->queue[memory->clock++ % QUEUE]};
}

const struct game_bot dodger_bot = {sizeof(struct memory), play};
