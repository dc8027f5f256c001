// The hash and the invariants.
#include "games/fighter/rules/rules.h"

#define HASH_INT_STRUCT(hash, ...)                                                                 \
    hash_ints(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static void hash_ints(struct hash *hash, const int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        hash_int(hash, numbers[i]);
    }
}

static void hash_shot(const struct shot *shot, struct hash *hash) {
    HASH_INT_STRUCT(hash, shot->live, shot->x, shot->y, shot->vx, shot->vy, shot->age);
}

static void hash_body(const struct body *body, struct hash *hash) {
    HASH_INT_STRUCT(hash, body->x, body->y, body->vx, body->vy, body->facing, body->health,
                    body->action, body->age, body->stun, body->connected, body->chained,
                    body->cool_down, body->combo, body->combo_damage, body->unthrowable,
                    body->pad.held, body->pad.wanted, body->pad.wanted_ticks);
    hash_ints(hash, body->pad.sticks, STICK_MEMORY);
    hash_shot(&body->shot, hash);
}

static void hash_brain(const struct brain *brain, struct hash *hash) {
    hash_int(hash, (int64_t)brain->rng.state);
    HASH_INT_STRUCT(hash, brain->ticks, brain->plan, brain->plan_ticks, brain->error,
                    brain->follows, brain->alert, brain->habit, brain->habit_count, brain->waited,
                    brain->held);
    for (const struct sight *sight = brain->sights; sight < brain->sights + SIGHT_MEMORY; sight++) {
        HASH_INT_STRUCT(hash, sight->x, sight->y, sight->vx, sight->vy, sight->action, sight->age);
        hash_shot(&sight->shot, hash);
    }
}

void fighter_hash(const void *memory, struct hash *hash) {
    const struct fighter_state *state = memory;
    hash_int(hash, (int64_t)state->rng.state);
    HASH_INT_STRUCT(hash, state->players, state->phase, state->phase_age, state->bout, state->round,
                    state->stage, state->time_left, state->freeze, state->round_winner,
                    state->bout_winner, state->winner, state->score, state->bonus, state->scored);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct record *record = &state->records[player];
        HASH_INT_STRUCT(hash, state->who[player], record->rounds, record->best_combo, record->hits,
                        record->perfects);
        hash_body(&state->bodies[player], hash);
    }
    if (state->players == 1) {
        hash_brain(&state->brain, hash);
    }
}

void fighter_hash_build(const struct build *build, struct hash *hash) {
    HASH_INT_STRUCT(hash, build->width, build->height, build->crouch_height, build->walk,
                    build->retreat, build->dash, build->jump, build->leap, build->gravity,
                    build->flight.speed, build->flight.rise, build->flight.gravity);
    for (const struct move *move = build->moves; move < build->moves + ACTION_COUNT; move++) {
        HASH_INT_STRUCT(hash, move->startup, move->active, move->recovery, move->damage, move->stun,
                        move->block_stun, move->stop, move->push, move->lunge, move->guard,
                        move->launch, move->box.x, move->box.y, move->box.width, move->box.height);
    }
}

static const char *check_body(const struct body *body, const struct build *build, bool full_moves) {
    int half = build->width * FINE / 2;
    if (body->x < half || body->x > FIELD_WIDTH * FINE - half || body->y > 0) {
        return "a fighter is inside a wall or the floor";
    }
    if (body->health < 0 || body->health > FULL_HEALTH) {
        return "health is out of range";
    }
    if (body->health == 0 && fighter_hurt_box(body, build).width > 0) {
        return "a fighter with no health is still standing";
    }
    if (fighter_is_free(body) && body->y < 0) {
        return "a fighter stands in the air";
    }
    bool flying = body->action == ACTION_AIR_LIGHT || body->action == ACTION_AIR_HEAVY;
    if (flying && !body_airborne(body)) {
        return "a fighter flies along the floor";
    }
    if (body->combo > COMBO_LIMIT) {
        return "a combo has passed its limit";
    }
    return !full_moves && body->action > ACTION_LEAP ? "classic has an arcade move" : NULL;
}

const char *fighter_check(const void *memory, const void *shared) {
    const struct fighter_state *state = memory;
    const struct fighter_content *content = shared;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *broken =
            check_body(&state->bodies[player], fighter_build(state, content, player),
                       content->rules.full_moves);
        if (broken) {
            return broken;
        }
    }
    if (state->time_left < 0 || state->round >= 2 * content->rules.rounds_to_win) {
        return "the bout has gone on too long";
    }
    return NULL;
}
