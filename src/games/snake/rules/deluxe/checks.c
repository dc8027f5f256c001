#include "games/snake/rules/deluxe/checks.h"

#include "games/snake/rules/deluxe/maze.h"

// Small fields are packed together, because a hash costs the same for a number of any size.
static uint64_t packed(struct cell cell) {
    return (uint64_t)(uint16_t)cell.x << 16 | (uint16_t)cell.y;
}

static void hash_cells(struct hash *hash, struct cell first, struct cell second) {
    hash_int(hash, (int64_t)(packed(first) << 32 | packed(second)));
}

static void hash_snake(struct hash *hash, const struct maze_snake *snake) {
    const struct steering *steering = &snake->steering;
    const struct stage_record *record = &snake->record;
    HASH_INTS(hash, snake->status, snake->age, snake->length, snake->growth, snake->heading,
              snake->progress, snake->speed, snake->since_step, snake->went_straight, snake->waited,
              snake->alarm, snake->dash_cells, snake->dash_recharge, snake->shield, snake->glide,
              snake->pepper, snake->lives, snake->lives_lost, snake->lives_earned, snake->rounds,
              snake->score, snake->cause, snake->chain, snake->chain_cells, snake->best_chain,
              snake->streak, snake->streak_left);
    HASH_INTS(hash, steering->was_held, steering->joystick, steering->turn, steering->then,
              steering->turn_left, record->beetles, record->best_chain, record->crashes,
              record->came_late);
    for (int i = 0; i < LONGEST_SNAKE; i += 2) {
        hash_cells(hash, snake->body[i], snake->body[i + 1]);
    }
    hash_int(hash, (int64_t)packed(snake->body[LONGEST_SNAKE]));
}

static void hash_ground(struct hash *hash, const struct maze_state *state) {
    for (int y = 0; y < MAZE_ROWS; y++) {
        uint64_t tiles = 0;
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            tiles = tiles * 31 + state->tiles[y][x];
        }
        HASH_INTS(hash, (int64_t)tiles, state->berries.rows[y],
                  (int64_t)((uint64_t)state->peppers.rows[y] << 32 | state->lanterns.rows[y]));
    }
    for (const struct maze_half *half = state->halves; half < state->halves + HALVES; half++) {
        HASH_INTS(hash, half->shape, half->next_shape, half->has_fruit,
                  (int64_t)packed(half->fruit));
    }
}

static void hash_enemies(struct hash *hash, const struct maze_state *state) {
    for (int i = 0; i < BEETLE_LIMIT; i++) {
        const struct beetle *beetle = &state->beetles[i];
        hash_cells(hash, beetle->cell, beetle->from);
        hash_cells(hash, cell_at(beetle->progress, beetle->timer),
                   cell_at(beetle->kind << 8 | beetle->mode, beetle->heading << 8 | beetle->owner));
    }
    for (int i = 0; i < STRIKE_LIMIT; i++) {
        const struct strike *strike = &state->strikes[i];
        HASH_INTS(hash, strike->kind, strike->heading, strike->age, strike->warning, strike->life);
        hash_cells(hash, strike->area.low, strike->area.high);
    }
    const struct mongoose *mongoose = &state->mongoose;
    HASH_INTS(hash, mongoose->mode, mongoose->age, mongoose->life, mongoose->health,
              mongoose->next_attack);
    hash_cells(hash, mongoose->perch.low, mongoose->perch.high);
    hash_cells(hash, mongoose->from.low, mongoose->from.high);
}

void snake_hash_maze(const void *memory, struct hash *hash) {
    const struct maze_state *state = memory;
    HASH_INTS(hash, (int64_t)state->rng.state, state->duel, state->is_last_stage, state->phase,
              state->phase_age, state->stage, state->round, state->round_winner, state->time,
              state->twist_time, state->gate_time, state->time_part, state->clock, state->freeze,
              state->slow, state->slow_recharge, state->light, state->fruit_eaten,
              state->fruit_wanted);
    hash_ground(hash, state);
    hash_enemies(hash, state);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        hash_snake(hash, &state->snakes[player]);
    }
}

static bool are_joined(struct cell a, struct cell b) {
    int distance = cell_distance(a, b);
    return distance <= 1 || (a.y == b.y && distance == MAZE_COLUMNS - 1) ||
           (a.x == b.x && distance == MAZE_ROWS - 1);
}

static const char *check_snake(const struct maze_snake *snake) {
    if (snake->length < 1 || snake->length > LONGEST_SNAKE) {
        return "a snake's length is out of range";
    }
    if (snake->lives < 0 || snake->lives > MOST_LIVES || snake->rounds > ROUNDS_TO_WIN) {
        return "a player's lives or rounds are out of range";
    }
    if (snake->progress < 0 || snake->progress > MAZE_STEP) {
        return "a snake is more than a step from its cell";
    }
    for (int i = 0; i < snake->length; i++) {
        if (!maze_contains(snake->body[i]) || !are_joined(snake->body[i], snake->body[i + 1])) {
            return "a snake is in pieces, or outside the maze";
        }
    }
    return NULL;
}

static const char *check_garden(const struct maze_state *state) {
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            if (cell_set_has(&state->berries, cell_at(x, y)) &&
                !maze_is_open(state, cell_at(x, y))) {
                return "a berry is in a hedge";
            }
        }
    }
    for (int half = 0; half < HALVES; half++) {
        if (state->halves[half].has_fruit && !maze_is_open(state, state->halves[half].fruit)) {
            return "a fruit is in a hedge";
        }
    }
    for (int i = 0; i < BEETLE_LIMIT; i++) {
        const struct beetle *beetle = &state->beetles[i];
        if (beetle->mode == MODE_WALKING && beetle->kind != BEETLE_MOTH &&
            !maze_is_open(state, beetle->cell)) {
            return "a beetle is walking in a hedge";
        }
    }
    return NULL;
}

const char *snake_check_maze(const void *memory, const void *loaded) {
    const struct maze_state *state = memory;
    const struct maze_content *content = loaded;
    if (state->stage < 0 || state->stage >= content->stage_count) {
        return "there is no such stage";
    }
    const char *broken = check_garden(state);
    for (int player = 0; player < MAX_PLAYERS && !broken; player++) {
        if (state->snakes[player].status != STATUS_ABSENT) {
            broken = check_snake(&state->snakes[player]);
        }
    }
    return broken;
}
