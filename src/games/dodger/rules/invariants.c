#include "games/dodger/rules/rules.h"

static void hash_all(struct hash *hash, const double *fields, int count) {
    for (int i = 0; i < count; i++) {
        hash_real(hash, fields[i]);
    }
}

static void hash_dot(struct hash *hash, const struct dot *dot) {
    const double fields[] = {dot->kind,  dot->at.x, dot->at.y, dot->radius, dot->factor, dot->own.x,
                             dot->own.y, dot->spin, dot->wait, dot->hunt,   dot->grazed};
    hash_all(hash, fields, COUNT_OF(fields));
}

static void hash_dodger(struct hash *hash, const struct dodger *dodger) {
    const double fields[] = {
        dodger->at.x,        dodger->at.y,          dodger->target.x,    dodger->target.y,
        dodger->lives,       dodger->score,         dodger->mercy,       dodger->chain,
        dodger->chain_left,  dodger->charge,        dodger->nova_at.x,   dodger->nova_at.y,
        dodger->nova_radius, dodger->hit_this_wave, dodger->stick_ticks, dodger->lifted_ticks,
        dodger->was_firing,
    };
    hash_all(hash, fields, COUNT_OF(fields));
    for (int power = 0; power < POWER_COUNT; power++) {
        hash_int(hash, dodger->powers[power]);
    }
}

void dodger_hash(const void *memory, struct hash *hash) {
    const struct dodger_state *state = memory;
    const double fields[] = {
        state->players,  state->ticks,         state->freeze,    state->difficulty,
        state->pace,     state->wind.x,        state->wind.y,    state->wave,
        state->wave_age, state->formation_due, state->dot_count, state->over,
    };
    hash_int(hash, (int64_t)state->rng.state);
    hash_all(hash, fields, COUNT_OF(fields));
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

static const char *check_dodger(const struct dodger *dodger, const struct dodger_rules *rules) {
    if (dodger->lives < 0 || dodger->lives > rules->lives) {
        return "a player has too many lives, or fewer than none";
    }
    if (dodger->lives > 0 && !dodger_in_field(dodger->at)) {
        return "a living player is outside the field";
    }
    if (!(dodger->score >= 0) || dodger->charge > rules->nova_grazes) {
        return "a score or a charge is out of range";
    }
    for (int power = 0; power < POWER_COUNT; power++) {
        if (dodger->powers[power] < 0 || dodger->powers[power] > rules->power_ticks[power]) {
            return "a power lasts too long";
        }
    }
    return NULL;
}

const char *dodger_check(const void *memory, const void *content) {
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
