#include "games/snake/rules/invariants.h"

#include "games/snake/rules/state.h"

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
        if (i > 0 && cell_distance(cell, snake->body[i - 1]) != 1) {
            return "a snake is in pieces";
        }
        taken[cell.y][cell.x] = true;
    }
    if (snake->turn_count > 0 && snake->turns[0] == heading_reversed(snake->heading)) {
        return "a snake is about to reverse";
    }
    return NULL;
}

const char *snake_check_invariants(const void *memory, const void *content) {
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
