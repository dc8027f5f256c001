#include "games/dodger/rules/deluxe/checks.h"

#include <stddef.h>

#include "games/dodger/rules/deluxe/geometry.h"
#include "games/dodger/rules/deluxe/state.h"

static void hash_spark(const struct spark *spark, struct hash *hash) {
    HASH_INTS(hash, spark->joined, spark->lives, spark->score, spark->multiplier,
              spark->invulnerable, spark->shield, spark->slow, spark->charge, spark->record.gates,
              spark->record.best_herd, spark->record.shards, spark->record.hits,
              spark->record.came_late, spark->joystick_ticks, spark->lifted_ticks,
              spark->was_firing);
    HASH_REALS(hash, spark->at.x, spark->at.y, spark->target.x, spark->target.y, spark->moved.x,
               spark->moved.y, spark->flick_left);
}

static void hash_boss(const struct deluxe_state *state, struct hash *hash) {
    const struct boss *boss = &state->boss;
    HASH_INTS(hash, boss->health, boss->full_health, boss->phase, boss->attack, boss->rest,
              boss->attack_age, boss->harmless, state->attacks_shown);
    HASH_REALS(hash, boss->at.x, boss->at.y, boss->speed.x, boss->speed.y, boss->heading.x,
               boss->heading.y);
    for (const struct ray *ray = state->rays; ray < state->rays + RAY_LIMIT; ray++) {
        HASH_INTS(hash, ray->warning, ray->ticks_left, ray->harmless);
        HASH_REALS(hash, ray->at.x, ray->at.y, ray->heading.x, ray->heading.y, ray->spin);
    }
    for (const struct strike *each = state->strikes; each < state->strikes + STRIKE_LIMIT; each++) {
        HASH_INTS(hash, each->age, each->player);
        HASH_REALS(hash, each->at.x, each->at.y, each->speed.x, each->speed.y);
    }
}

static void hash_lists(const struct deluxe_state *state, struct hash *hash) {
    HASH_INTS(hash, state->enemy_count, state->shard_count, state->gate_count, state->blast_count);
    for (int i = 0; i < state->enemy_count; i++) {
        const struct enemy *enemy = &state->enemies[i];
        HASH_INTS(hash, enemy->kind, enemy->still, enemy->warning, enemy->age, enemy->load,
                  enemy->gone);
        HASH_REALS(hash, enemy->at.x, enemy->at.y, enemy->speed.x, enemy->speed.y, enemy->heading.x,
                   enemy->heading.y);
    }
    for (int i = 0; i < state->shard_count; i++) {
        const struct shard *shard = &state->shards[i];
        hash_int(hash, shard->ticks_left);
        HASH_REALS(hash, shard->at.x, shard->at.y, shard->speed.x, shard->speed.y);
    }
    for (int i = 0; i < state->gate_count; i++) {
        const struct gate *gate = &state->gates[i];
        HASH_INTS(hash, gate->warning, gate->age, gate->fading, gate->gold);
        HASH_REALS(hash, gate->at.x, gate->at.y, gate->speed.x, gate->speed.y, gate->axis.x,
                   gate->axis.y, gate->spin);
    }
    for (int i = 0; i < state->blast_count; i++) {
        const struct blast *blast = &state->blasts[i];
        HASH_INTS(hash, blast->kind, blast->player, blast->herd, blast->points, blast->close_call,
                  blast->hit_boss);
        HASH_REALS(hash, blast->at.x, blast->at.y, blast->radius, blast->reach);
    }
}

void dodger_deluxe_hash(const void *memory, struct hash *hash) {
    const struct deluxe_state *state = memory;
    HASH_INTS(hash, (int64_t)state->rng.state, state->ticks, state->hit_stop, state->over,
              state->cleared, state->wave, state->stage, state->stage_age, state->fight_ticks,
              state->twists, state->gate_due, state->beam_left, state->beam_rest,
              state->pickup.power, state->pickup.ticks_left, state->best_multiplier,
              state->best_herd, state->lives_lost, state->last_hit);
    HASH_REALS(hash, state->wind.x, state->wind.y, state->time_scale, state->pickup.at.x,
               state->pickup.at.y);
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        hash_int(hash, state->ghost_until[kind]);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        hash_spark(&state->sparks[player], hash);
    }
    hash_boss(state, hash);
    hash_lists(state, hash);
}

static const char *check_spark(const struct spark *spark, const struct deluxe_tuning *tuning) {
    if (spark->lives < 0 || (spark->lives > 0 && !spark->joined)) {
        return "a player has lives that they cannot have";
    }
    if (spark->joined && (!dodger_in_field(spark->at) || spark->multiplier < 1)) {
        return "a player is outside the field, or has no multiplier";
    }
    if (spark->score < 0 || spark->score > SCORE_LIMIT || spark->charge > tuning->nova_shards) {
        return "a score or a charge is out of range";
    }
    return vec_length(spark->moved) > tuning->flick_speed + 1e-6 ? "a player is too fast" : NULL;
}

static const char *check_enemies(const struct deluxe_state *state) {
    for (int i = 0; i < state->enemy_count; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy->gone || !deluxe_is_inside(enemy->at, -DODGER_ENTRY_GAP)) {
            return "an enemy that has gone is still listed";
        }
        if (enemy->warning < enemy->still) {
            return "an enemy can hurt before it has moved";
        }
        if (enemy->kind == ENEMY_SEGMENT &&
            (i == 0 || (enemy[-1].kind != ENEMY_SEGMENT && enemy[-1].kind != ENEMY_SERPENT))) {
            return "a segment follows no serpent";
        }
    }
    return NULL;
}

const char *dodger_deluxe_invariants(const void *memory, const void *loaded) {
    const struct deluxe_state *state = memory;
    const struct deluxe_content *content = loaded;
    if (state->wave < 1 || state->wave > DELUXE_WAVES || state->enemy_count > ENEMY_LIMIT ||
        state->shard_count > SHARD_LIMIT || state->gate_count > GATE_LIMIT ||
        state->blast_count > BLAST_LIMIT) {
        return "a count is out of range";
    }
    bool anyone = state->sparks[0].lives + state->sparks[1].lives > 0;
    if (state->over != (state->cleared || !anyone)) {
        return "the game is over when it should not be, or the reverse";
    }
    if (state->boss.health < 0 || state->boss.health > state->boss.full_health) {
        return "the boss's health is out of range";
    }
    const char *broken = check_enemies(state);
    for (int player = 0; !broken && player < MAX_PLAYERS; player++) {
        broken = check_spark(&state->sparks[player], &content->tuning);
    }
    return broken;
}
