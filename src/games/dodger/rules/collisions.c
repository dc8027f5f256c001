#include "games/dodger/rules/collisions.h"

#include "games/dodger/rules/events.h"
#include "games/dodger/rules/vectors.h"

enum {
    // However many dots burst, this much room is left for the events that matter more.
    EVENTS_KEPT_FREE = 16
};

// A collider is one player, with everything that their collisions can change.
struct collider {
    struct dodger_state *state;
    const struct dodger_tuning *tuning;
    struct events *events;
    struct dodger *dodger;
    int player;
};

static void report(const struct collider *collider, int kind, struct vec at, int value) {
    events_add(collider->events, (struct event){kind, collider->player, at, .value = value});
}

static bool is_solid(const struct dot *dot) {
    return dot->radius > 0 && dot->warning_left == 0;
}

// Returns true if the player's centre came within `reach` of the dot's rim during this tick.
static bool passes_within(const struct dodger *dodger, const struct dot *dot, double reach) {
    struct vec gap = vec_sub(dot->at, dodger->at);
    struct vec before = vec_sub(gap, vec_sub(dot->moved, dodger->moved));
    return dodger_closest_squared(before, gap) <= (reach + dot->radius) * (reach + dot->radius);
}

static void burst(const struct collider *collider, struct dot *dot, int points) {
    dot->radius = 0;
    collider->dodger->score += points;
    if (collider->events->count < EVENT_LIMIT - EVENTS_KEPT_FREE) {
        report(collider, DODGER_BURST, dot->at, (int)dot->kind);
    }
}

// Bursts every dot within `reach` of the centre, for `points` each.
static void blast(const struct collider *collider, struct vec centre, double reach, int points) {
    for (int i = 0; i < collider->state->dot_count; i++) {
        struct dot *dot = &collider->state->dots[i];
        if (is_solid(dot) && vec_length(vec_sub(dot->at, centre)) <= reach) {
            burst(collider, dot, points);
        }
    }
}

static bool reaches_pickup(const struct collider *collider, enum power power) {
    const struct dot *pickup = &collider->state->pickups[power];
    return pickup->radius > 0 && passes_within(collider->dodger, pickup, collider->tuning->radius);
}

static void take_pickup(const struct collider *collider, enum power power) {
    struct vec at = collider->state->pickups[power].at;
    collider->dodger->powers[power] = collider->tuning->power_ticks[power];
    report(collider, DODGER_PICKED_UP, at, (int)power);
    if (power == POWER_SHIELD) {
        blast(collider, at, collider->tuning->shield_blast, collider->tuning->burst_points);
    }
}

static void graze(const struct collider *collider, struct dot *dot) {
    struct dodger *dodger = collider->dodger;
    const struct dodger_tuning *tuning = collider->tuning;
    int before = dodger_multiplier(dodger, tuning);
    dodger->chain += before < tuning->top_multiplier;
    dodger->chain_left = tuning->chain_ticks;
    int multiplier = dodger_multiplier(dodger, tuning);
    dodger->score += tuning->graze_points * multiplier;
    dot->grazed |= 1U << collider->player;
    report(collider, DODGER_GRAZED, dot->at, tuning->graze_points * multiplier);
    if (multiplier > before) {
        report(collider, DODGER_MULTIPLIED, dodger->at, multiplier);
    }
    if (dodger->charge < tuning->nova_grazes && ++dodger->charge == tuning->nova_grazes) {
        report(collider, DODGER_CHARGED, dodger->at, 0);
    }
}

static void lose_life(const struct collider *collider) {
    struct dodger *dodger = collider->dodger;
    dodger->lives--;
    dodger->chain = dodger->chain_left = 0;
    dodger->hit_this_wave = true;
    collider->state->hit_stop_left = collider->tuning->hit_stop_ticks;
    report(collider, DODGER_HIT, dodger->at, 0);
    if (dodger->lives > 0) {
        dodger->invulnerable_left = collider->tuning->invulnerable_ticks;
        blast(collider, dodger->at, collider->tuning->hit_blast, 0);
    } else {
        *dodger = (struct dodger){dodger->at, dodger->target, .score = dodger->score};
    }
}

// Bursts or grazes the dots that the player passed. Returns true if one hit the player.
static bool collide_with_dots(const struct collider *collider) {
    const struct dodger *dodger = collider->dodger;
    const struct dodger_tuning *tuning = collider->tuning;
    bool shielded = dodger->powers[POWER_SHIELD] > 0;
    double widest = fmax(tuning->shield_reach, tuning->radius + tuning->graze_reach);
    bool hit = false;
    for (int i = 0; i < collider->state->dot_count; i++) {
        struct dot *dot = &collider->state->dots[i];
        if (!is_solid(dot) ||
            !passes_within(dodger, dot, shielded ? tuning->shield_reach : widest)) {
            continue;
        }
        if (shielded) {
            burst(collider, dot, tuning->burst_points);
        } else if (dodger->invulnerable_left > 0) {
            continue;
        } else if (passes_within(dodger, dot, dodger_radius(dodger, tuning))) {
            hit = true;
        } else if (tuning->graze_reach > 0 && !(dot->grazed & 1U << collider->player)) {
            graze(collider, dot);
        }
    }
    return hit;
}

void dodger_collide(struct dodger_state *state, const struct dodger_tuning *tuning,
                    struct events *events) {
    struct collider colliders[MAX_PLAYERS];
    int count = 0;
    for (int i = 0; i < state->players; i++) {
        // The players take turns to go first, so that neither has an advantage.
        int player = (i + state->ticks) % state->players;
        if (state->dodgers[player].lives > 0) {
            colliders[count++] =
                (struct collider){state, tuning, events, &state->dodgers[player], player};
        }
    }
    for (const struct collider *collider = colliders; collider < colliders + count; collider++) {
        const struct dodger *dodger = collider->dodger;
        for (enum power power = 0; power < POWER_COUNT; power++) {
            if (reaches_pickup(collider, power)) {
                take_pickup(collider, power);
                state->pickups[power] = (struct dot){0};
            }
        }
        if (dodger->nova_radius > 0) {
            blast(collider, dodger->nova_at, dodger->nova_radius, tuning->burst_points);
        }
        if (collide_with_dots(collider) || !dodger_in_field(dodger->at)) {
            lose_life(collider);
        }
    }
}
