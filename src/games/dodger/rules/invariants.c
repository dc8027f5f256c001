#include "games/dodger/rules/invariants.h"

#include <stddef.h>

#include "games/dodger/rules/state.h"

static void hash_dot(struct hash *hash, const struct dot *dot) {
    HASH_REALS(hash, dot->kind, dot->at.x, dot->at.y, dot->radius, dot->wind_factor,
               dot->own_speed.x, dot->own_speed.y, dot->spin, dot->warning_left, dot->hunt_left,
               dot->grazed);
}

static void hash_dodger(struct hash *hash, const struct dodger *dodger) {
    HASH_REALS(hash, dodger->at.x, dodger->at.y, dodger->target.x, dodger->target.y, dodger->lives,
               dodger->score, dodger->invulnerable_left, dodger->chain, dodger->chain_left,
               dodger->charge, dodger->nova_at.x, dodger->nova_at.y, dodger->nova_radius,
               dodger->hit_this_wave, dodger->joystick_ticks, dodger->lifted_ticks,
               dodger->was_firing);
    for (int power = 0; power < POWER_COUNT; power++) {
        hash_int(hash, dodger->powers[power]);
    }
}

void dodger_hash(const void *memory, struct hash *hash) {
    const struct dodger_state *state = memory;
    hash_int(hash, (int64_t)state->rng.state);
    HASH_REALS(hash, state->players, state->ticks, state->hit_stop_left, state->difficulty,
               state->time_scale, state->wind.x, state->wind.y, state->wave, state->wave_age,
               state->formation_due, state->dot_count, state->over);
    for (int player = 0; player < state->players; player++) {
        hash_dodger(hash, &state->dodgers[player]);
    }
    for (int power = 0; power < POWER_COUNT; power++) {
        hash_dot(hash, &state->pickups[power]);
    }
    for (int i = 0; i < state->dot_count; i++) {
        hash_dot(hash, &state->dots[i]);
    }
}

static const char *check_dodger(const struct dodger *dodger, const struct dodger_tuning *tuning) {
    if (dodger->lives < 0 || dodger->lives > tuning->lives) {
        return "a player has too many lives, or fewer than none";
    }
    if (dodger->lives > 0 && !dodger_in_field(dodger->at)) {
        return "a living player is outside the field";
    }
    if (!(dodger->score >= 0) || dodger->charge > tuning->nova_grazes) {
        return "a score or a charge is out of range";
    }
    for (int power = 0; power < POWER_COUNT; power++) {
        if (dodger->powers[power] < 0 || dodger->powers[power] > tuning->power_ticks[power]) {
            return "a power lasts too long";
        }
    }
    return NULL;
}

const char *dodger_check_invariants(const void *memory, const void *content) {
    const struct dodger_state *state = memory;
    if (state->dot_count < 0 || state->dot_count > DODGER_DOT_LIMIT) {
        return "the number of dots is out of range";
    }
    for (int i = 0; i < state->dot_count; i++) {
        const struct dot *dot = &state->dots[i];
        if (dot->radius <= 0 || !(vec_length(vec_sub(dot->at, dodger_middle)) < 5 * DODGER_WIDTH)) {
            return "a dot that has burst or strayed is still kept";
        }
    }
    for (int player = 0; player < state->players; player++) {
        const char *fault = check_dodger(&state->dodgers[player], content);
        if (fault) {
            return fault;
        }
    }
    return NULL;
}
