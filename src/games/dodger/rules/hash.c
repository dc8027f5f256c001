#include "games/dodger/rules/hash.h"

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

void dodger_hash_state(const void *memory, struct hash *hash) {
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
