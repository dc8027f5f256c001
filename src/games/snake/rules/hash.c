#include "games/snake/rules/hash.h"

#include "games/snake/rules/state.h"

static void hash_cell(struct hash *hash, struct cell cell) {
    hash_int(hash, cell.y * SNAKE_COLUMNS + cell.x);
}

static void hash_snake(struct hash *hash, const struct snake *snake) {
    HASH_INTS(hash, snake->length, snake->growth_due, snake->heading, snake->turn_count,
              snake->progress, snake->waited, snake->dashing, snake->crashed, snake->score,
              snake->combo, snake->combo_left, snake->was_held, snake->since_turn,
              snake->was_touching, snake->left_behind);
    for (int i = 0; i < snake->turn_count; i++) {
        hash_int(hash, snake->turns[i]);
    }
    for (int i = 0; i < snake->length; i++) {
        hash_cell(hash, snake->body[i]);
    }
}

void snake_hash_state(const void *memory, struct hash *hash) {
    const struct snake_state *state = memory;
    HASH_INTS(hash, (int64_t)state->rng.state, state->players, state->bonus_left, state->eaten,
              state->level, state->sprout_left, state->over, state->filled);
    hash_cell(hash, state->food);
    hash_cell(hash, state->bonus);
    for (int player = 0; player < state->players; player++) {
        hash_snake(hash, &state->snakes[player]);
    }
    for (int16_t y = 0; y < SNAKE_ROWS; y++) {
        for (int16_t x = 0; x < SNAKE_COLUMNS; x++) {
            if (state->ground[y][x] != GROUND_LAWN) {
                hash_cell(hash, (struct cell){x, y});
                hash_int(hash, state->ground[y][x]);
            }
        }
    }
}
