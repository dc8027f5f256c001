#include "games/dodger/rules/storm.h"

#include "games/dodger/rules/events.h"
#include "games/dodger/rules/vectors.h"

// Dots that come from the side can also start this far upwind of the corner.
static const double side_lead = 110;
// A pick-up that crosses the middle flies at this multiple of the wind, so that it can be caught.
static const double crossing_factor = 0.8;

struct vec dodger_wind(const struct dodger_state *state) {
    return vec_scale(state->wind, state->difficulty * state->time_scale);
}

void dodger_add_dot(struct dodger_state *state, struct dot dot) {
    if (state->dot_count < DODGER_DOT_LIMIT) {
        state->dots[state->dot_count++] = dot;
    }
}

// Returns the share of dots that enter from the side. With waves the wind turns, so each edge's
// share depends on how squarely the wind crosses it. That leaves no part of the field empty.
static double share_from_the_side(const struct dodger_state *state) {
    double side = fabs(state->wind.x) * (DODGER_HEIGHT + side_lead);
    return state->wave > 0 ? side / (side + fabs(state->wind.y) * DODGER_WIDTH) : 0.5;
}

// Returns a loose dot at a random place just upwind of the field.
static struct dot entering_dot(struct dodger_state *state, const struct dodger_tuning *tuning,
                               struct range radius) {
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
    dot.wind_factor = rng_between(&state->rng, tuning->wind_factor.low, tuning->wind_factor.high);
    return dot;
}

static void spawn_loose_dot(struct dodger_state *state, const struct dodger_tuning *tuning) {
    int loose = 0;
    for (int i = 0; i < state->dot_count; i++) {
        loose += state->dots[i].kind == DOT_LOOSE;
    }
    double share = state->wave > 0 ? dodger_wave(tuning, state->wave)->loose_share : 1;
    if (loose < tuning->density * share * state->difficulty &&
        rng_chance(&state->rng,
                   tuning->entry_chance * share * state->difficulty * state->time_scale)) {
        dodger_add_dot(state, entering_dot(state, tuning, tuning->dot_radius));
    }
}

static void spawn_pickup(struct dodger_state *state, const struct dodger_tuning *tuning,
                         enum power power) {
    struct dot *pickup = &state->pickups[power];
    if (pickup->radius > 0 || dodger_anyone_has(state, power) ||
        !rng_chance(&state->rng, tuning->pickup_chances[power])) {
        return;
    }
    *pickup = entering_dot(state, tuning, tuning->pickup_radius);
    if (tuning->pickups_cross_the_middle) {
        struct vec heading = vec_unit(state->wind);
        double aside = rng_between(&state->rng, -180, 180);
        struct vec through =
            vec_add(dodger_middle, vec_scale(dodger_perpendicular(heading), aside));
        pickup->at =
            vec_sub(through, vec_scale(heading, dodger_distance_from_entry(through, heading)));
        pickup->wind_factor = crossing_factor;
    }
}

static void steer_hunter(const struct dodger_state *state, const struct dodger_tuning *tuning,
                         struct dot *dot) {
    struct vec nearest = {0};
    double least = INFINITY;
    for (int player = 0; player < state->players; player++) {
        struct vec way = vec_sub(state->dodgers[player].at, dot->at);
        if (state->dodgers[player].lives > 0 && vec_length(way) < least) {
            nearest = way;
            least = vec_length(way);
        }
    }
    double side =
        dodger_dot_product(dodger_perpendicular(vec_unit(dot->own_speed)), vec_unit(nearest));
    double turn = clamp(side, -tuning->hunter_turn, tuning->hunter_turn);
    dot->own_speed = dodger_rotated(dot->own_speed, turn * state->time_scale);
    dot->hunt_left--;
}

static void move_dot(const struct dodger_state *state, const struct dodger_tuning *tuning,
                     struct dot *dot) {
    if (dot->hunt_left > 0) {
        steer_hunter(state, tuning, dot);
    } else if (dot->spin != 0) {
        dot->own_speed = dodger_rotated(dot->own_speed, dot->spin * state->time_scale);
    }
    dot->moved = vec_add(vec_scale(dodger_wind(state), dot->wind_factor),
                         vec_scale(dot->own_speed, state->time_scale));
    dot->at = vec_add(dot->at, dot->moved);
}

void dodger_step_storm(struct dodger_state *state, const struct dodger_tuning *tuning,
                       struct events *events) {
    for (int i = 0; i < state->dot_count; i++) {
        struct dot *dot = &state->dots[i];
        if (dot->warning_left == 0) {
            move_dot(state, tuning, dot);
        } else if (--dot->warning_left == 0 && dot->kind == DOT_METEOR) {
            events_add(events, (struct event){DODGER_METEOR_FELL, .at = dot->at});
        }
    }
    spawn_loose_dot(state, tuning);
    for (int power = 0; power < POWER_COUNT; power++) {
        if (state->pickups[power].radius > 0) {
            move_dot(state, tuning, &state->pickups[power]);
        }
        spawn_pickup(state, tuning, (enum power)power);
    }
}

// Returns true if the dot is past an edge and heading away from it.
static bool has_left_field(const struct dodger_state *state, const struct dodger_tuning *tuning,
                           const struct dot *dot) {
    struct vec heading = dot->spin != 0 ? state->wind : dot->moved;
    double margin = dot->radius + tuning->drop_margin;
    return dot->hunt_left == 0 && ((dot->at.x < -margin && heading.x < 0) ||
                                   (dot->at.x > DODGER_WIDTH + margin && heading.x > 0) ||
                                   (dot->at.y < -margin && heading.y < 0) ||
                                   (dot->at.y > DODGER_HEIGHT + margin && heading.y > 0));
}

void dodger_remove_dots(struct dodger_state *state, const struct dodger_tuning *tuning) {
    int kept = 0;
    for (int i = 0; i < state->dot_count; i++) {
        if (state->dots[i].radius > 0 && !has_left_field(state, tuning, &state->dots[i])) {
            state->dots[kept++] = state->dots[i];
        }
    }
    state->dot_count = kept;
    for (int power = 0; power < POWER_COUNT; power++) {
        if (has_left_field(state, tuning, &state->pickups[power])) {
            state->pickups[power] = (struct dot){0};
        }
    }
}
