#include "games/fighter/rules/hash.h"

#include "games/fighter/rules/rounds.h"

static void hash_shot(const struct shot *shot, struct hash *hash) {
    HASH_INTS(hash, shot->live, shot->x, shot->y, shot->vx, shot->vy, shot->age);
}

static void hash_body(const struct body *body, struct hash *hash) {
    HASH_INTS(hash, body->x, body->y, body->vx, body->vy, body->facing, body->health, body->action,
              body->age, body->stun, body->connected, body->chained, body->cool_down, body->combo,
              body->combo_damage, body->unthrowable, body->input.held, body->input.wanted,
              body->input.wanted_ticks);
    for (int ago = 0; ago < DIRECTION_HISTORY; ago++) {
        hash_int(hash, body->input.directions[ago]);
    }
    hash_shot(&body->shot, hash);
}

static void hash_ai(const struct ai_memory *memory, struct hash *hash) {
    hash_int(hash, (int64_t)memory->rng.state);
    HASH_INTS(hash, memory->ticks, memory->plan, memory->plan_ticks, memory->error, memory->follows,
              memory->alert, memory->habit, memory->habit_count, memory->waited, memory->held);
    for (const struct observation *observation = memory->observations;
         observation < memory->observations + OBSERVATION_COUNT; observation++) {
        HASH_INTS(hash, observation->x, observation->y, observation->vx, observation->vy,
                  observation->action, observation->age);
        hash_shot(&observation->shot, hash);
    }
}

void fighter_hash_state(const void *memory, struct hash *hash) {
    const struct fighter_state *state = memory;
    hash_int(hash, (int64_t)state->rng.state);
    HASH_INTS(hash, state->players, state->phase, state->phase_age, state->bout, state->round,
              state->stage, state->time_left, state->hit_stop, state->round_winner,
              state->bout_winner, state->winner, state->score, state->bonus, state->is_ladder);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct bout_record *record = &state->records[player];
        HASH_INTS(hash, state->fighters[player], record->rounds, record->best_combo, record->hits,
                  record->perfects);
        hash_body(&state->bodies[player], hash);
    }
    if (state->players == 1) {
        hash_ai(&state->ai, hash);
    }
}

static void hash_move(const struct move *move, struct hash *hash) {
    HASH_INTS(hash, move->startup, move->active, move->recovery, move->damage, move->stun,
              move->block_stun, move->stop, move->push, move->lunge, move->guard, move->launch,
              move->box.x, move->box.y, move->box.width, move->box.height);
}

// Feeds in all the stats but the moves.
static void hash_size_and_speeds(const struct stats *stats, struct hash *hash) {
    HASH_INTS(hash, stats->width, stats->height, stats->crouch_height, stats->walk, stats->retreat,
              stats->dash, stats->jump, stats->leap, stats->gravity, stats->flight.speed,
              stats->flight.rise, stats->flight.gravity);
}

static void hash_used_stats(const struct fighter_content *content, int fighter, struct hash *hash) {
    const struct stats *stats = &content->fighters[fighter].stats;
    if (content->tuning.full_moves) {
        hash_size_and_speeds(stats, hash);
        for (int action = ACTION_LIGHT; action <= ACTION_SPECIAL; action++) {
            hash_move(&stats->moves[action], hash);
        }
        return;
    }
    // Without the full moves, nobody crouches, dashes, shoots, blocks or is knocked back.
    const struct move *attack = &stats->moves[ACTION_ATTACK];
    HASH_INTS(hash, stats->width, stats->height, stats->walk, stats->retreat, stats->jump,
              stats->leap, stats->gravity, attack->startup, attack->active, attack->recovery,
              attack->damage, attack->stun, attack->stop, attack->lunge, attack->box.x,
              attack->box.y, attack->box.width, attack->box.height);
}

static void hash_opponent(const struct fighter_content *content, const struct fighter_state *state,
                          int fighter, struct hash *hash) {
    const struct fighter_entry *entry = &content->fighters[fighter];
    hash_used_stats(content, fighter, hash);
    if (state->players == 1 && !content->practice && !content->tuning.full_moves) {
        // The computer's plans go by the reach of these moves, even where it cannot use them.
        const struct move *moves = entry->stats.moves;
        HASH_INTS(hash, move_reach(&moves[ACTION_LIGHT]), move_reach(&moves[ACTION_LOW_LIGHT]),
                  move_reach(&moves[ACTION_HEAVY]), move_reach(&moves[ACTION_LOW_HEAVY]),
                  move_reach(&moves[ACTION_THROW]));
    }
    if (state->is_ladder && content->stage < 0) {
        hash_int(hash, entry->stage);
    }
}

void fighter_hash_used_content(const void *loaded, const void *first_state, struct hash *hash) {
    const struct fighter_content *content = loaded;
    const struct fighter_state *state = first_state;
    hash_used_stats(content, state->fighters[0], hash);
    hash_opponent(content, state, state->fighters[1], hash);
    for (int bout = state->bout + 1; state->is_ladder && bout < BOUT_COUNT; bout++) {
        hash_opponent(content, state, fighter_ladder_opponent(content, state->fighters[0], bout),
                      hash);
    }
}

void fighter_hash_loaded_content(const void *loaded, struct hash *hash) {
    const struct fighter_content *content = loaded;
    for (int i = 0; i < content->fighter_count; i++) {
        const struct fighter_entry *entry = &content->fighters[i];
        hash_size_and_speeds(&entry->stats, hash);
        for (int action = 0; action <= ACTION_SPECIAL; action++) {
            hash_move(&entry->stats.moves[action], hash);
        }
        hash_int(hash, entry->stage);
    }
}
