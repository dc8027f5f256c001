#include "games/rabbit/rules/deluxe/checks.h"

#include <stddef.h>

#include "games/rabbit/rules/deluxe/drops.h"

static void hash_player(const struct rabbit_player *rabbit, struct hash *hash) {
    const struct rabbit_feats *feats = &rabbit->feats;
    HASH_INTS(hash, rabbit->lane, rabbit->lives, rabbit->score, rabbit->carrots, rabbit->chain,
              rabbit->rows_without_risk, rabbit->volley, rabbit->invulnerable_left,
              rabbit->throw_wait, rabbit->dodged_strike, rabbit->best_chain, rabbit->lives_lost,
              rabbit->throws, rabbit->last_hit_by, rabbit->was_held, rabbit->touched_lane);
    HASH_INTS(hash, feats->close_dodges, feats->tiger_hits, feats->best_chain, feats->lives_lost,
              feats->caught[0], feats->caught[1], feats->caught[2], feats->came_late);
}

static void hash_board(const struct rabbit_board *board, struct hash *hash) {
    const struct rabbit_tiger *tiger = &board->tiger;
    HASH_INTS(hash, (int64_t)board->rng.state, tiger->lane, tiger->anger, tiger->rage_beats,
              tiger->gloat_beats, board->drop_count, board->phrase, board->next_row,
              board->rows_left, board->phrases_played, board->mirrored, board->incoming);
    for (int i = 0; i < board->drop_count && i < DROP_LIMIT; i++) {
        const struct rabbit_drop *drop = &board->drops[i];
        HASH_INTS(hash, drop->kind, drop->lane, drop->step, drop->lands, drop->thrown_from,
                  drop->target, drop->taken, drop->tied, drop->sent);
    }
    for (int i = 0; i < SHOT_LIMIT; i++) {
        HASH_INTS(hash, board->shots[i].player, board->shots[i].lane, board->shots[i].ticks_left);
    }
    for (int at = 0; at < PLANNED_BEATS; at++) {
        hash_int(hash, board->planned[at]);
    }
}

void rabbit_deluxe_hash(const void *memory, struct hash *hash) {
    const struct rabbit_deluxe_state *state = memory;
    HASH_INTS(hash, state->players, state->duel, state->over, state->cleared, state->round,
              state->is_last_round, state->step, state->clock, state->wave, state->wave_beat,
              state->shielded_until, state->boss_phase, state->boss_health,
              state->boss_seconds_left, state->bonus_treats);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        hash_player(&state->rabbits[i], hash);
        hash_board(&state->boards[i], hash);
    }
}

static bool within(int value, int low, int high) {
    return value >= low && value <= high;
}

static const char *check_board(const struct rabbit_board *board, int beat, int clock) {
    if (!within(board->drop_count, 0, DROP_LIMIT) || !within(board->incoming, 0, INCOMING_LIMIT)) {
        return "a board has too many drops";
    }
    for (int i = 0; i < board->drop_count; i++) {
        const struct rabbit_drop *drop = &board->drops[i];
        if (!within(drop->lane, 0, RABBIT_LANES - 1) ||
            !within(drop->lane + drop->step, 0, RABBIT_LANES - 1)) {
            return "a drop is outside the lanes";
        }
        if (rabbit_is_hazard(drop->kind) && drop->lands % beat != 0) {
            return "a hazard lands off the beat";
        }
    }
    if (rabbit_next_strike(board, beat, clock).lanes == ALL_LANES) {
        return "a strike leaves no burrow safe";
    }
    return within(board->tiger.lane, 0, RABBIT_LANES - 1) ? NULL : "the tiger is outside the lanes";
}

const char *rabbit_deluxe_invariants(const void *memory, const void *loaded) {
    const struct rabbit_deluxe_state *state = memory;
    const struct rabbit_round *round = rabbit_round(state, loaded);
    if (!within(state->wave - round->first_wave, 0, round->wave_count - 1)) {
        return "the wave belongs to another round";
    }
    if (state->cleared && !state->over) {
        return "the game went on after its ending";
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct rabbit_player *rabbit = &state->rabbits[i];
        const char *broken = check_board(&state->boards[i], round->beat, state->clock);
        if (broken) {
            return broken;
        }
        if (!within(rabbit->lane, 0, RABBIT_LANES - 1) || !within(rabbit->lives, 0, LIFE_LIMIT) ||
            !within(rabbit->carrots, 0, CARROT_LIMIT) || rabbit->score < 0) {
            return "a rabbit's lane, lives, carrots or score is out of range";
        }
    }
    return NULL;
}
