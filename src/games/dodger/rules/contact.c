// What the players touch. Every test is over the whole of a tick's motion, of both parties, so
// nothing can jump through anything. A burst dot loses its radius, and is dropped after the tick.
#include "games/dodger/rules/rules.h"

enum {
    MERCY_BLAST = 130,
    // A crowd of bursts leaves this much room for the events that matter more.
    EVENTS_KEPT_FREE = 16,
};

// One player's part in a tick.
struct contact {
    struct dodger_state *state;
    const struct dodger_rules *rules;
    struct events *events;
    struct dodger *dodger;
    int player;
};

static void report(const struct contact *contact, int kind, struct vec at, int value) {
    events_add(contact->events, (struct event){kind, contact->player, at, .value = value});
}

static bool is_solid(const struct dot *dot) {
    return dot->radius > 0 && dot->wait == 0;
}

// Whether the player's centre came within `reach` of the dot's rim.
static bool passes_within(const struct dodger *dodger, const struct dot *dot, double reach) {
    struct vec gap = vec_sub(dot->at, dodger->at);
    struct vec before = vec_sub(gap, vec_sub(dot->moved, dodger->moved));
    return dodger_closest_squared(before, gap) <= (reach + dot->radius) * (reach + dot->radius);
}

static void burst(const struct contact *contact, struct dot *dot, int points) {
    dot->radius = 0;
    contact->dodger->score += points;
    if (contact->events->count < EVENT_LIMIT - EVENTS_KEPT_FREE) {
        report(contact, DODGER_BURST, dot->at, (int)dot->kind);
    }
}

static void blast(const struct contact *contact, struct vec centre, double reach, int points) {
    for (int i = 0; i < contact->state->dot_count; i++) {
        struct dot *dot = &contact->state->dots[i];
        if (is_solid(dot) && vec_length(vec_sub(dot->at, centre)) <= reach) {
            burst(contact, dot, points);
        }
    }
}

static bool reaches_pickup(const struct contact *contact, enum power power) {
    const struct dot *pickup = &contact->state->pickups[power];
    return pickup->radius > 0 && passes_within(contact->dodger, pickup, contact->rules->radius);
}

static void take_pickup(const struct contact *contact, enum power power) {
    struct vec at = contact->state->pickups[power].at;
    contact->dodger->powers[power] = contact->rules->power_ticks[power];
    report(contact, DODGER_PICKED_UP, at, (int)power);
    if (power == POWER_SHIELD) {
        blast(contact, at, DODGER_SHIELD_BLAST, DODGER_BURST_POINTS);
    }
}

int dodger_multiplier(const struct dodger *dodger, const struct dodger_rules *rules) {
    return dodger->chain > 0 ? 1 + dodger->chain / rules->grazes_per_step : 1;
}

static void graze(const struct contact *contact, struct dot *dot) {
    struct dodger *dodger = contact->dodger;
    const struct dodger_rules *rules = contact->rules;
    int before = dodger_multiplier(dodger, rules);
    dodger->chain += before < rules->top_multiplier;
    dodger->chain_left = rules->chain_ticks;
    int multiplier = dodger_multiplier(dodger, rules);
    dodger->score += rules->graze_points * multiplier;
    dot->grazed |= 1U << contact->player;
    report(contact, DODGER_GRAZED, dot->at, rules->graze_points * multiplier);
    if (multiplier > before) {
        report(contact, DODGER_MULTIPLIED, dodger->at, multiplier);
    }
    if (dodger->charge < rules->nova_grazes && ++dodger->charge == rules->nova_grazes) {
        report(contact, DODGER_CHARGED, dodger->at, 0);
    }
}

static void lose_life(const struct contact *contact) {
    struct dodger *dodger = contact->dodger;
    dodger->lives--;
    dodger->chain = dodger->chain_left = 0;
    dodger->hit_this_wave = true;
    contact->state->freeze = contact->rules->freeze_ticks;
    report(contact, DODGER_HIT, dodger->at, 0);
    if (dodger->lives > 0) {
        dodger->mercy = contact->rules->mercy_ticks;
        blast(contact, dodger->at, MERCY_BLAST, 0);
    } else {
        *dodger = (struct dodger){dodger->at, dodger->target, .score = dodger->score};
    }
}

// Returns whether the player was hit.
static bool meet_dots(const struct contact *contact) {
    const struct dodger *dodger = contact->dodger;
    const struct dodger_rules *rules = contact->rules;
    bool shielded = dodger->powers[POWER_SHIELD] > 0;
    double widest = fmax(DODGER_SHIELD_REACH, rules->radius + rules->graze_reach);
    bool hit = false;
    for (int i = 0; i < contact->state->dot_count; i++) {
        struct dot *dot = &contact->state->dots[i];
        if (!is_solid(dot) ||
            !passes_within(dodger, dot, shielded ? DODGER_SHIELD_REACH : widest)) {
            continue;
        }
        if (shielded) {
            burst(contact, dot, DODGER_BURST_POINTS);
        } else if (dodger->mercy > 0) {
            continue;
        } else if (passes_within(dodger, dot, dodger_radius(dodger, rules))) {
            hit = true;
        } else if (rules->graze_reach > 0 && !(dot->grazed & 1U << contact->player)) {
            graze(contact, dot);
        }
    }
    return hit;
}

void dodger_settle_contacts(struct dodger_state *state, const struct dodger_rules *rules,
                            struct events *events) {
    struct contact contacts[MAX_PLAYERS];
    int count = 0;
    for (int i = 0; i < state->players; i++) {
        // Who goes first alternates, so that neither has the edge.
        int player = (i + state->ticks) % state->players;
        if (state->dodgers[player].lives > 0) {
            contacts[count++] =
                (struct contact){state, rules, events, &state->dodgers[player], player};
        }
    }
    for (const struct contact *contact = contacts; contact < contacts + count; contact++) {
        const struct dodger *dodger = contact->dodger;
        for (enum power power = 0; power < POWER_COUNT; power++) {
            if (reaches_pickup(contact, power)) {
                take_pickup(contact, power);
                state->pickups[power] = (struct dot){0};
            }
        }
        if (dodger->nova_radius > 0) {
            blast(contact, dodger->nova_at, dodger->nova_radius, DODGER_BURST_POINTS);
        }
        if (meet_dots(contact) || !dodger_in_field(dodger->at)) {
            lose_life(contact);
        }
    }
}
