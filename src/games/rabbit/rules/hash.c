#include "games/rabbit/rules/hash.h"

#include "games/rabbit/rules/state.h"

void rabbit_hash_state(const void *memory, struct hash *hash) {
    const struct rabbit_state *state = memory;
    const struct spawner *spawner = &state->spawner;
    HASH_INTS(hash, (int64_t)spawner->rng.state, spawner->next_pattern, spawner->until_row,
              spawner->spawned, spawner->spawned_in_stage, spawner->run, spawner->run_left);
    HASH_INTS(hash, state->players, state->row_count, state->stage, state->hit_stop_left,
              state->over);
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        HASH_INTS(hash, rabbit->lane, rabbit->lives, rabbit->score, rabbit->combo,
                  rabbit->rows_without_risk, rabbit->invulnerable_left, rabbit->hit_row,
                  rabbit->hit_stage, rabbit->since_hit, rabbit->dodged_row, rabbit->dodged_lane,
                  rabbit->was_held, rabbit->touched_lane);
    }
    for (int i = 0; i < state->row_count; i++) {
        const struct row *row = &state->rows[i];
        hash_real(hash, row->y);
        HASH_INTS(hash, row->number, row->pattern, row->treat, row->treat_lane, row->eaten[0],
                  row->eaten[1]);
    }
}
