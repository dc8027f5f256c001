#include "games/dodger/rules/deluxe/actors/shards.h"

#include "games/dodger/rules/deluxe/geometry.h"

enum {
    TAKE_REACH = 20,
    PULL_SPEED = 15,
    SHARD_EVENT_LIMIT = EVENT_LIMIT - 16,
};

void dodger_drop_shards(const struct deluxe_tick *tick, struct vec at, int count) {
    struct deluxe_state *state = tick->state;
    for (int i = 0; i < count && state->shard_count < SHARD_LIMIT; i++) {
        struct vec out = deluxe_direction(rng_between(&state->rng, 0, 1));
        double speed = rng_between(&state->rng, 0.5, count > 1 ? 4 : 2);
        state->shards[state->shard_count++] =
            (struct shard){at, vec_scale(out, speed), tick->tuning->shard_ticks};
    }
}

void dodger_drop_pickup(const struct deluxe_tick *tick, struct vec at) {
    struct deluxe_state *state = tick->state;
    bool in_play = state->pickup.ticks_left > 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        in_play |= state->sparks[player].shield > 0 || state->sparks[player].slow > 0;
    }
    if (!in_play && deluxe_has_twist(state, TWIST_SHIELD)) {
        // Once slow time is in the game, it alternates with the shield.
        bool slow = deluxe_has_twist(state, TWIST_SLOW) && state->pickup.power == POWER_SHIELD;
        state->pickup = (struct pickup){slow ? POWER_SLOW : POWER_SHIELD, at, PICKUP_TICKS};
    }
}

static void take_shard(const struct deluxe_tick *tick, int player, struct vec at) {
    struct deluxe_state *state = tick->state;
    struct spark *spark = &state->sparks[player];
    // Only the size of an int limits the multiplier, and no game comes near that.
    spark->multiplier += spark->multiplier < INT32_MAX;
    spark->record.shards++;
    if (spark->multiplier > state->best_multiplier) {
        state->best_multiplier = spark->multiplier;
    }
    if (tick->events->count < SHARD_EVENT_LIMIT) {
        deluxe_report(tick, DELUXE_SHARD_TAKEN, player, at, spark->multiplier);
    }
    if (spark->charge < tick->tuning->nova_shards && ++spark->charge == tick->tuning->nova_shards) {
        deluxe_report(tick, DELUXE_CHARGED, player, spark->at, 0);
    }
}

static void move_shards(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    struct vec drift = vec_scale(state->wind, 0.3);
    for (int i = state->shard_count - 1; i >= 0; i--) {
        struct shard *shard = &state->shards[i];
        int player = deluxe_nearest_player(state, shard->at);
        const struct spark *spark = &state->sparks[player];
        bool pulled =
            !state->over && (state->stage != STAGE_FIGHT ||
                             deluxe_within(shard->at, spark->at, tick->tuning->magnet_reach));
        if (pulled) {
            struct vec pull = vec_scale(deluxe_towards(shard->at, spark->at), PULL_SPEED);
            shard->speed = vec_lerp(shard->speed, pull, 0.2);
        } else {
            shard->speed = vec_lerp(shard->speed, drift, 0.06);
            shard->ticks_left--;
        }
        shard->at = deluxe_inside(vec_add(shard->at, shard->speed), 6);
        if (pulled && deluxe_within(shard->at, spark->at, TAKE_REACH)) {
            take_shard(tick, player, shard->at);
            shard->ticks_left = 0;
        }
        if (shard->ticks_left == 0) {
            *shard = state->shards[--state->shard_count];
        }
    }
}

static void move_pickup(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    struct pickup *pickup = &state->pickup;
    pickup->ticks_left--;
    pickup->at = deluxe_inside(deluxe_ahead(pickup->at, state->wind, 0.25), 30);
    int player = deluxe_nearest_player(state, pickup->at);
    struct spark *spark = &state->sparks[player];
    if (spark->lives > 0 && deluxe_within(spark->at, pickup->at, PICKUP_REACH)) {
        pickup->ticks_left = 0;
        if (pickup->power == POWER_SHIELD) {
            spark->shield = tick->tuning->shield_ticks;
        } else {
            spark->slow = tick->tuning->slow_ticks;
        }
        deluxe_report(tick, DELUXE_PICKED_UP, player, pickup->at, (int)pickup->power);
    }
}

void dodger_collect(const struct deluxe_tick *tick) {
    move_shards(tick);
    if (tick->state->pickup.ticks_left > 0) {
        move_pickup(tick);
    }
}
