#include "games/tanks/rules/deluxe/checks.h"

#include "games/tanks/rules/deluxe/state.h"

static void hash_player(struct hash *hash, const struct player *player) {
    box_hash(player->box, hash);
    HASH_INTS(hash, player->velocity.x, player->velocity.y, player->heading, player->gun_heading,
              player->held, player->joined, player->playing, player->lives, player->wreck_left,
              player->shield_left, player->frozen_left, player->reload_left, player->trigger_left,
              player->exposed_left, player->build, player->speed_grade, player->shell_grade,
              player->reload_grade, player->gun, player->mines, player->since_mine, player->score,
              player->next_life_at, player->chain, player->chain_left, player->best_chain,
              player->lives_lost, player->captures, player->stage_chain, player->base_points,
              player->extra_points, player->came_late);
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        HASH_INTS(hash, player->kills[kind], player->kill_points[kind]);
    }
}

static void hash_enemies(struct hash *hash, const struct battle_state *state) {
    const struct boss *boss = &state->boss;
    HASH_INTS(hash, state->sent, state->wave_left, state->gate, state->freeze_left, state->raids,
              state->met, state->boss_beaten, state->is_for_two, boss->kind, boss->health,
              boss->phase, boss->attacks_made, boss->action, boss->action_ticks, boss->attack,
              boss->heading, boss->aim.x, boss->aim.y);
    box_hash(boss->box, hash);
    for (int i = 0; i < BOSS_LANES; i++) {
        box_hash(boss->lanes[i], hash);
    }
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        hash_int(hash, state->truce_left[kind]);
    }
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        const struct enemy *enemy = &state->enemies[i];
        hash_int(hash, enemy->present);
        if (enemy->present) {
            box_hash(enemy->box, hash);
            HASH_INTS(hash, enemy->kind, enemy->heading, enemy->health, enemy->cargo, enemy->age,
                      enemy->aim_left, enemy->reload_left, enemy->exposed_left, enemy->stuck_ticks,
                      enemy->detour_left, enemy->moved);
        }
    }
}

static void hash_objects(struct hash *hash, const struct battle_state *state) {
    HASH_INTS(hash, state->shell_count, state->blast_count, state->pickup_count, state->mine_count);
    for (int i = 0; i < state->shell_count; i++) {
        const struct battle_shell *shell = &state->shells[i];
        box_hash(shell->box, hash);
        HASH_INTS(hash, shell->velocity.x, shell->velocity.y, shell->heading, shell->owner,
                  shell->gun, shell->flown);
    }
    for (int i = 0; i < state->blast_count; i++) {
        const struct blast *blast = &state->blasts[i];
        box_hash(blast->box, hash);
        HASH_INTS(hash, blast->kind, blast->fuse_left, blast->age, blast->owner);
    }
    for (int i = 0; i < state->pickup_count; i++) {
        const struct pickup *pickup = &state->pickups[i];
        box_hash(pickup->box, hash);
        HASH_INTS(hash, pickup->kind, pickup->ticks_left, pickup->age);
    }
    for (int i = 0; i < state->mine_count; i++) {
        box_hash(state->mines[i].box, hash);
        HASH_INTS(hash, state->mines[i].owner, state->mines[i].age);
    }
}

void battle_hash(const void *memory, struct hash *hash) {
    const struct battle_state *state = memory;
    HASH_INTS(hash, (int64_t)state->rng.state, state->mode, state->phase, state->phase_ticks,
              state->stage, state->stage_ticks, state->hit_stop_left, state->winner, state->cleared,
              state->base_health, state->base_grace_left, state->fortify_left, state->drop_left);
    grid_hash(&state->wood, hash);
    grid_hash(&state->iron, hash);
    grid_hash(&state->barrels, hash);
    grid_hash(&state->walls, hash);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        hash_player(hash, &state->players[i]);
        box_hash(state->flags[i].box, hash);
        HASH_INTS(hash, state->flags[i].carried, state->flags[i].return_left);
    }
    hash_enemies(hash, state);
    hash_objects(hash, state);
}

static const char *check_player(const struct battle_state *state, const struct player *player,
                                const struct battle_tuning *tuning) {
    if (player_on_field(player) &&
        (!box_in_field(player->box) || grid_overlaps(&state->walls, player->box))) {
        return "a player is in a wall or off the field";
    }
    if (player->lives < 0 || player->lives > tuning->max_lives || player->score < 0) {
        return "a player's lives or score are out of range";
    }
    return player->playing && !player->joined ? "a player is playing who never joined" : NULL;
}

static const char *check_enemy(const struct battle_state *state, const struct enemy *enemy) {
    const struct grid *walls = enemy->kind == ENEMY_SKIMMER ? &state->iron : &state->walls;
    if (!box_in_field(enemy->box) || grid_overlaps(walls, enemy->box)) {
        return "an enemy is in a wall or off the field";
    }
    int across = heading_is_vertical(enemy->heading) ? enemy->box.x : enemy->box.y;
    if (across % LANE != 0) {
        return "an enemy has left its lane";
    }
    return enemy->health <= 0 ? "an enemy has no health" : NULL;
}

const char *battle_check_invariants(const void *memory, const void *loaded) {
    const struct battle_state *state = memory;
    const struct battle_content *content = loaded;
    const char *broken = NULL;
    if (state->stage < 0 || state->stage >= content->stage_count ||
        state->sent > content->stages[state->stage].recruit_count) {
        return "the stage or the count of enemies is out of range";
    }
    if (state->base_health == 0 && state->phase != PHASE_OVER) {
        return "the game went on without the base";
    }
    for (int i = 0; !broken && i < MAX_PLAYERS; i++) {
        broken = check_player(state, &state->players[i], content->tuning);
    }
    for (int i = 0; !broken && i < ENEMY_LIMIT; i++) {
        broken = state->enemies[i].present ? check_enemy(state, &state->enemies[i]) : NULL;
    }
    return broken;
}
