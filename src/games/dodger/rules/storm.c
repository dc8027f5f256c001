// The wind, and all that it carries in, across and out.
#include "games/dodger/rules/rules.h"

static const struct range wind_factor = {1, 1.4};
static const double side_lead = 110; // dots from the side also start this far upwind of the corner
static const double crossing_factor = 0.8;
static const double hunter_turn = 0.028;

struct vec dodger_wind(const struct dodger_state *state) {
    return vec_scale(state->wind, state->difficulty * state->pace);
}

bool dodger_anyone_has(const struct dodger_state *state, enum power power) {
    return state->dodgers[0].powers[power] > 0 || state->dodgers[1].powers[power] > 0;
}

static double way_in_along(double at, double heading, double size) {
    double behind = DODGER_ENTRY_GAP + (heading > 0 ? at : size - at);
    return behind / fmax(fabs(heading), 1e-6);
}

double dodger_way_in(struct vec through, struct vec heading) {
    return fmin(way_in_along(through.x, heading.x, DODGER_WIDTH),
                way_in_along(through.y, heading.y, DODGER_HEIGHT));
}

void dodger_add_dot(struct dodger_state *state, struct dot dot) {
    if (state->dot_count < DODGER_DOT_LIMIT) {
        state->dots[state->dot_count++] = dot;
    }
}

// A wind that turns feeds each edge by how squarely it crosses it, so that no part stays empty.
static double share_from_the_side(const struct dodger_state *state) {
    double side = fabs(state->wind.x) * (DODGER_HEIGHT + side_lead);
    return state->wave > 0 ? side / (side + fabs(state->wind.y) * DODGER_WIDTH) : 0.5;
}

static struct dot entering_dot(struct dodger_state *state, struct range radius) {
    struct dot dot = {DOT_LOOSE};
    bool downwards = state->wind.y >= 0;
    if (rng_chance(&state->rng, share_from_the_side(state))) {
        dot.at.x = state->wind.x < 0 ? DODGER_WIDTH + DODGER_ENTRY_GAP : -DODGER_ENTRY_GAP;
        dot.at.y = rng_between(&state->rng, -side_lead, DODGER_HEIGHT) + side_lead * !downwards;
    } else {
        dot.at.x = rng_between(&state->rng, 0, DODGER_WIDTH);
        dot.at.y = downwards ? -DODGER_ENTRY_GAP : DODGER_HEIGHT + DODGER_ENTRY_GAP;
    }
    dot.radius = rng_between(&state->rng, radius.low, radius.high);
    dot.factor = rng_between(&state->rng, wind_factor.low, wind_factor.high);
    return dot;
}

static void feed_loose_dots(struct dodger_state *state, const struct dodger_rules *rules) {
    int loose = 0;
    for (int i = 0; i < state->dot_count; i++) {
        loose += state->dots[i].kind == DOT_LOOSE;
    }
    double share = state->wave > 0 ? dodger_wave(state->wave)->loose_share : 1;
    if (loose < rules->density * share * state->difficulty &&
        rng_chance(&state->rng, rules->entry_chance * share * state->difficulty * state->pace)) {
        dodger_add_dot(state, entering_dot(state, rules->dot_radius));
    }
}

static void offer_pickup(struct dodger_state *state, const struct dodger_rules *rules,
                         enum power power) {
    struct dot *pickup = &state->pickups[power];
    if (pickup->radius > 0 || dodger_anyone_has(state, power) ||
        !rng_chance(&state->rng, rules->pickup_chances[power])) {
        return;
    }
    *pickup = entering_dot(state, rules->pickup_radius);
    if (rules->pickups_cross_the_middle) {
        struct vec heading = vec_unit(state->wind);
        double aside = rng_between(&state->rng, -180, 180);
        struct vec through = vec_add(dodger_middle, vec_scale(dodger_across(heading), aside));
        pickup->at = vec_sub(through, vec_scale(heading, dodger_way_in(through, heading)));
        pickup->factor = crossing_factor;
    }
}

static void steer_hunter(const struct dodger_state *state, struct dot *dot) {
    struct vec nearest = {0};
    double least = INFINITY;
    for (int player = 0; player < state->players; player++) {
        struct vec way = vec_sub(state->dodgers[player].at, dot->at);
        if (state->dodgers[player].lives > 0 && vec_length(way) < least) {
            nearest = way;
            least = vec_length(way);
        }
    }
    double side = dodger_dot_product(dodger_across(vec_unit(dot->own)), vec_unit(nearest));
    dot->own = dodger_turned(dot->own, clamp(side, -hunter_turn, hunter_turn) * state->pace);
    dot->hunt--;
}

static void carry(const struct dodger_state *state, struct dot *dot) {
    if (dot->hunt > 0) {
        steer_hunter(state, dot);
    } else if (dot->spin != 0) {
        dot->own = dodger_turned(dot->own, dot->spin * state->pace);
    }
    dot->moved =
        vec_add(vec_scale(dodger_wind(state), dot->factor), vec_scale(dot->own, state->pace));
    dot->at = vec_add(dot->at, dot->moved);
}

void dodger_blow(struct dodger_state *state, const struct dodger_rules *rules,
                 struct events *events) {
    for (int i = 0; i < state->dot_count; i++) {
        struct dot *dot = &state->dots[i];
        if (dot->wait == 0) {
            carry(state, dot);
        } else if (--dot->wait == 0 && dot->kind == DOT_METEOR) {
            events_add(events, (struct event){DODGER_METEOR_FELL, .at = dot->at});
        }
    }
    feed_loose_dots(state, rules);
    for (int power = 0; power < POWER_COUNT; power++) {
        if (state->pickups[power].radius > 0) {
            carry(state, &state->pickups[power]);
        }
        offer_pickup(state, rules, (enum power)power);
    }
}

// Past an edge, and heading away from it.
static bool is_spent(const struct dodger_state *state, const struct dodger_rules *rules,
                     const struct dot *dot) {
    struct vec heading = dot->spin != 0 ? state->wind : dot->moved;
    double margin = dot->radius + rules->drop_margin;
    return dot->hunt == 0 && ((dot->at.x < -margin && heading.x < 0) ||
                              (dot->at.x > DODGER_WIDTH + margin && heading.x > 0) ||
                              (dot->at.y < -margin && heading.y < 0) ||
                              (dot->at.y > DODGER_HEIGHT + margin && heading.y > 0));
}

void dodger_drop_spent(struct dodger_state *state, const struct dodger_rules *rules) {
    int kept = 0;
    for (int i = 0; i < state->dot_count; i++) {
        if (state->dots[i].radius > 0 && !is_spent(state, rules, &state->dots[i])) {
            state->dots[kept++] = state->dots[i];
        }
    }
    state->dot_count = kept;
    for (int power = 0; power < POWER_COUNT; power++) {
        if (is_spent(state, rules, &state->pickups[power])) {
            state->pickups[power] = (struct dot){0};
        }
    }
}
