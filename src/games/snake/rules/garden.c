#include "games/snake/rules/garden.h"

#include <string.h>

enum {
    HEAD_ROOM = 4, // No wall rises within this many steps of a head.
    LAYOUT_COUNT = 7,
};

// These are the walls of the top left quarter, from level 2 on. Mirroring makes the rest, which
// keeps a duel fair. No layout has a pocket that a snake could not turn round in.
static const struct block {
    int x, y, width, height;
} layouts[LAYOUT_COUNT][4] = {
    {{8, 6, 3, 3}},
    {{10, 8, 10, 1}},
    {{6, 5, 7, 1}, {6, 6, 1, 5}, {18, 13, 2, 2}},
    {{19, 4, 1, 7}, {5, 14, 10, 1}},
    {{7, 0, 1, 11}, {14, 8, 1, 7}},
    {{5, 4, 2, 2}, {15, 4, 2, 2}, {10, 9, 2, 2}, {4, 14, 2, 1}},
    {{4, 4, 13, 1}, {4, 5, 1, 7}, {11, 10, 9, 1}},
};

static void mark_snakes(const struct snake_state *state, bool taken[SNAKE_ROWS][SNAKE_COLUMNS]) {
    for (int player = 0; player < state->players; player++) {
        const struct snake *snake = &state->snakes[player];
        for (int i = 0; i < snake->length; i++) {
            taken[snake->body[i].y][snake->body[i].x] = true;
        }
    }
}

bool snake_pick_free_cell(struct snake_state *state, struct cell *cell) {
    bool taken[SNAKE_ROWS][SNAKE_COLUMNS] = {0};
    mark_snakes(state, taken);
    struct cell free_cells[SNAKE_CELLS];
    int count = 0;
    for (int16_t y = 0; y < SNAKE_ROWS; y++) {
        for (int16_t x = 0; x < SNAKE_COLUMNS; x++) {
            struct cell here = {x, y};
            bool has_fruit = cell_equal(here, state->food) ||
                             (state->bonus_left > 0 && cell_equal(here, state->bonus));
            if (!taken[y][x] && !has_fruit && state->ground[y][x] == GROUND_LAWN) {
                free_cells[count++] = here;
            }
        }
    }
    if (count > 0) {
        *cell = free_cells[rng_below(&state->rng, count)];
    }
    return count > 0;
}

void snake_plant_level(struct snake_state *state, int level) {
    memset(state->ground, GROUND_LAWN, sizeof(state->ground));
    const struct block *blocks = layouts[(level - 2) % LAYOUT_COUNT];
    for (int i = 0; i < COUNT_OF(layouts[0]); i++) {
        for (int y = blocks[i].y; y < blocks[i].y + blocks[i].height; y++) {
            for (int x = blocks[i].x; x < blocks[i].x + blocks[i].width; x++) {
                int far_x = SNAKE_COLUMNS - 1 - x;
                int far_y = SNAKE_ROWS - 1 - y;
                state->ground[y][x] = state->ground[y][far_x] = GROUND_SPROUT;
                state->ground[far_y][x] = state->ground[far_y][far_x] = GROUND_SPROUT;
            }
        }
    }
}

static bool is_near_a_head(const struct snake_state *state, struct cell cell) {
    for (int player = 0; player < state->players; player++) {
        if (cell_distance(state->snakes[player].body[0], cell) <= HEAD_ROOM) {
            return true;
        }
    }
    return false;
}

int snake_raise_walls(struct snake_state *state) {
    if (!memchr(state->ground, GROUND_SPROUT, sizeof(state->ground))) {
        return 0;
    }
    bool taken[SNAKE_ROWS][SNAKE_COLUMNS] = {0};
    mark_snakes(state, taken);
    if (state->bonus_left > 0) {
        taken[state->bonus.y][state->bonus.x] = true;
    }
    int risen = 0;
    for (int16_t y = 0; y < SNAKE_ROWS; y++) {
        for (int16_t x = 0; x < SNAKE_COLUMNS; x++) {
            if (state->ground[y][x] == GROUND_SPROUT && !taken[y][x] &&
                !is_near_a_head(state, (struct cell){x, y})) {
                state->ground[y][x] = GROUND_WALL;
                risen++;
            }
        }
    }
    return risen;
}
