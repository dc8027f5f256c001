#include <stdlib.h>

#include "games/snake/rules/rules.h"

static void hash_cell(struct hash *hash, struct cell cell) {
    hash_int(hash, cell.y * SNAKE_COLUMNS + cell.x);
}

static void hash_snake(struct hash *hash, const struct snake *snake) {
    const int64_t fields[] = {
        snake->length,     snake->growth_due,   snake->heading,     snake->turn_count,
        snake->progress,   snake->waited,       snake->dashing,     snake->crashed,
        snake->score,      snake->combo,        snake->combo_left,  snake->was_held,
        snake->since_turn, snake->was_touching, snake->left_behind,
    };
    for (int i = 0; i < COUNT_OF(fields); i++) {
        hash_int(hash, fields[i]);
    }
    for (int i = 0; i < snake->turn_count; i++) {
        hash_int(hash, snake->turns[i]);
    }
    for (int i = 0; i < snake->length; i++) {
        hash_cell(hash, snake->body[i]);
    }
}

void snake_hash(const void *memory, struct hash *hash) {
    const struct snake_state *state = memory;
    const int64_t fields[] = {
        (int64_t)state->rng.state, state->players, state->bonus_left, state->eaten, state->level,
        state->sprout_left,        state->over,    state->filled,
    };
    for (int i = 0; i < COUNT_OF(fields); i++) {
        hash_int(hash, fields[i]);
    }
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

static const char *check_snake(const struct snake_state *state, const struct snake *snake,
                               bool taken[SNAKE_ROWS][SNAKE_COLUMNS]) {
    for (int i = 0; i < snake->length; i++) {
        struct cell cell = snake->body[i];
        if (!cell_on_grid(cell) || state->ground[cell.y][cell.x] == GROUND_WALL) {
            return "a snake is off the grid or in a wall";
        }
        if (taken[cell.y][cell.x]) {
            return "two segments share a cell";
        }
        if (i > 0 && abs(cell.x - snake->body[i - 1].x) + abs(cell.y - snake->body[i - 1].y) != 1) {
            return "a snake is in pieces";
        }
        taken[cell.y][cell.x] = true;
    }
    if (snake->turn_count > 0 && snake->turns[0] == heading_reversed(snake->heading)) {
        return "a snake is about to reverse";
    }
    return NULL;
}

const char *snake_check(const void *memory, const void *content) {
    (void)content;
    const struct snake_state *state = memory;
    bool taken[SNAKE_ROWS][SNAKE_COLUMNS] = {0};
    for (int player = 0; player < state->players; player++) {
        const char *fault = check_snake(state, &state->snakes[player], taken);
        if (fault) {
            return fault;
        }
    }
    const struct cell fruit[] = {state->food, state->bonus};
    for (int i = 0; !state->over && i < 1 + (state->bonus_left > 0); i++) {
        if (!cell_on_grid(fruit[i]) || taken[fruit[i].y][fruit[i].x] ||
            state->ground[fruit[i].y][fruit[i].x] == GROUND_WALL) {
            return "fruit lies on a snake or a wall";
        }
    }
    return NULL;
}
