#include "games/snake/rules/deluxe/harvest.h"

#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/maze.h"

enum {
    BERRY_POINTS = 10,
    FRUIT_POINTS = 200,
    // A berry adds this many hundredths of a segment. It adds more to a snake that is too short for
    // a loop, and to snakes that share the berries.
    BERRY_GROWTH = 16,
    PARTNER_GROWTH = 9,
    SHORT_SNAKE = 14,
    STRAGGLERS = 8,
    SWEEP_CELLS = 2,
    FRUIT_DISTANCE = 2, // A fruit is never nearer to the head than this, so that it is seen first.
    OVERGROWN_SHIELD_TICKS = 60,
};

// Removes the beetles of a half that is regrowing. Others arrive later, with their usual warning.
static void clear_beetles(struct maze_state *state, int half) {
    for (struct beetle *beetle = state->beetles; beetle < state->beetles + BEETLE_LIMIT; beetle++) {

        if (snake_beetle_is_loose(beetle) && maze_half_of(beetle->cell) == half) {
            *beetle = (struct beetle){0};
        }
    }
}

static void plant(struct maze_state *state, struct cell cell, enum item item) {
    struct cell_set *sets[] = {[ITEM_BERRY] = &state->berries,
                               [ITEM_PEPPER] = &state->peppers,
                               [ITEM_LANTERN] = &state->lanterns};
    cell_set_take(&state->berries, cell);
    cell_set_take(&state->peppers, cell);
    cell_set_take(&state->lanterns, cell);
    if (item == ITEM_SLEEPER) {
        snake_add_beetle(state, BEETLE_SLEEPER, cell);
    } else if (item != ITEM_NONE) {
        cell_set_add(sets[item], cell);
    }
}

void snake_grow_half(const struct maze_tick *tick, int half) {
    struct maze_state *state = tick->state;
    struct maze_half *own = &state->halves[half];
    int count = tick->stage->shape_count;
    int skip = count > 1 ? 1 + rng_below(&state->rng, count - 1) : 0;
    *own = (struct maze_half){own->next_shape, .next_shape = (own->next_shape + skip) % count};
    const struct maze_shape *shape = &tick->stage->shapes[own->shape];
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < HALF_COLUMNS; x++) {
            state->tiles[y][maze_cell_of(half, x, y).x] =
                (uint8_t)snake_shape_tile(shape, half, x, y);
        }
    }
    clear_beetles(state, half);
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < HALF_COLUMNS; x++) {
            enum item item = shape->items[y][x];
            bool is_early = (item == ITEM_PEPPER && maze_holds_back(tick, TWIST_PEPPERS)) ||
                            (item == ITEM_LANTERN && maze_holds_back(tick, TWIST_LANTERNS));
            plant(state, maze_cell_of(half, x, y), is_early ? ITEM_BERRY : item);
        }
    }
}

// The fruit goes where a trail of the other half meets the avenue, so that it leads into that
// trail.
static void place_fruit(const struct maze_tick *tick, int bare_half, struct cell head) {
    struct maze_state *state = tick->state;
    struct maze_half *half = &state->halves[bare_half];
    int least = INT32_MAX;
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < HALF_COLUMNS; x++) {
            struct cell cell = maze_cell_of(!bare_half, x, y);
            int distance = cell_distance(cell, head);
            bool has_berry = cell_set_has(&state->berries, cell);
            int cost = distance + 8 * (HALF_COLUMNS - x) + (has_berry ? 0 : 100);
            if ((has_berry || maze_tile(state, cell) == TILE_PATH) && distance >= FRUIT_DISTANCE &&
                cost < least) {
                least = cost;
                half->fruit = cell;
            }
        }
    }
    half->has_fruit = true;
    maze_emit(tick, MAZE_FRUIT_CAME, 0, half->fruit, bare_half);
}

static void regrow(const struct maze_tick *tick, int half, struct cell head) {
    struct maze_state *state = tick->state;
    snake_grow_half(tick, half);
    maze_emit(tick, MAZE_REGREW, 0, maze_cell_of(half, HALF_COLUMNS / 2, MAZE_ROWS / 2), half);
    if (state->halves[!half].has_fruit) {
        place_fruit(tick, !half, head);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct maze_snake *snake = &state->snakes[player];
        if (maze_half_of(snake->body[0]) == half && snake->shield < OVERGROWN_SHIELD_TICKS) {
            snake->shield = OVERGROWN_SHIELD_TICKS;
        }
    }
}

static void eat_berry(const struct maze_tick *tick, int player, struct cell cell) {
    struct maze_snake *snake = &tick->state->snakes[player];
    int multiplier = maze_multiplier(snake);
    snake->score += BERRY_POINTS * multiplier;
    snake->chain++;
    snake->chain_cells = CHAIN_CELLS;
    snake->best_chain += snake->chain > snake->best_chain;
    snake->record.best_chain = clamp_int(snake->record.best_chain, snake->chain, INT32_MAX);
    snake->growth += BERRY_GROWTH * (1 + (snake->length < SHORT_SNAKE) + tick->state->duel) +
                     (maze_has_partners(tick->state) ? PARTNER_GROWTH : 0);
    maze_emit(tick, MAZE_ATE_BERRY, player, cell, BERRY_POINTS * multiplier);
    if (maze_multiplier(snake) > multiplier) {
        maze_emit(tick, MAZE_MULTIPLIED, player, snake->body[0], multiplier + 1);
    }
}

// The last few berries of a half fly to a snake that has left the trail, since going back for them
// would be a chore.
static void sweep_up(const struct maze_tick *tick, int player) {
    for (int half = 0; half < HALVES; half++) {
        int left = snake_count_berries(tick->state, half);
        for (int i = 0; left > 0 && left <= STRAGGLERS && i < MAZE_ROWS * HALF_COLUMNS; i++) {
            struct cell cell = maze_cell_of(half, i % HALF_COLUMNS, i / HALF_COLUMNS);
            if (cell_set_take(&tick->state->berries, cell)) {
                eat_berry(tick, player, cell);
            }
        }
    }
}

static void eat_fruit(const struct maze_tick *tick, int player, int half) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    int points = FRUIT_POINTS * maze_multiplier(snake);
    snake->score += points;
    snake->chain_cells = CHAIN_CELLS;
    state->fruit_eaten++;
    maze_emit(tick, MAZE_ATE_FRUIT, player, snake->body[0], points);
    regrow(tick, half, snake->body[0]);
}

void snake_eat(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    struct cell head = snake->body[0];
    if (cell_set_take(&state->berries, head)) {
        eat_berry(tick, player, head);
    } else if (snake->chain_cells <= CHAIN_CELLS - SWEEP_CELLS && !tick->stage->boss_phases) {
        sweep_up(tick, player);
    }
    if (cell_set_take(&state->peppers, head)) {
        snake->pepper = PEPPER_TICKS;
        maze_emit(tick, MAZE_ATE_PEPPER, player, head, 0);
    }
    if (cell_set_take(&state->lanterns, head)) {
        state->light = LANTERN_TICKS;
        maze_emit(tick, MAZE_ATE_LANTERN, player, head, 0);
    }
    // The mongoose's arena keeps its shape, and he brings the berries.
    for (int half = 0; half < HALVES && !tick->stage->boss_phases; half++) {
        if (state->halves[half].has_fruit && cell_equal(state->halves[half].fruit, head)) {
            eat_fruit(tick, player, half);
        } else if (!state->halves[half].has_fruit && snake_count_berries(state, half) == 0) {
            place_fruit(tick, half, head);
        }
    }
}

void snake_break_chain(const struct maze_tick *tick, int player) {
    struct maze_snake *snake = &tick->state->snakes[player];
    if (maze_multiplier(snake) > 1) {
        maze_emit(tick, MAZE_CHAIN_BROKE, player, snake->body[0], snake->chain);
    }
    snake->chain = snake->chain_cells = 0;
}
