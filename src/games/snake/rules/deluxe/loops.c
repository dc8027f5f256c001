#include "games/snake/rules/deluxe/loops.h"

#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/maze.h"
#include "games/snake/rules/deluxe/mongoose.h"

enum {
    SMALLEST_LOOP = 4,
    GLIDE_TICKS = 60,
    FREEZE_TICKS = 5,
    BOSS_FREEZE_TICKS = 12,
    POP_TICKS = 5, // The beetles of one catch are scored this far apart.
};

// Adds the cells between the head and the ring, if the head is about to meet it.
static void bridge_gap(const struct maze_state *state, const struct maze_snake *snake,
                       struct cell_set *ring) {
    struct cell_set bridged = *ring;
    struct cell cell = snake->body[0];
    int heading = snake->heading;
    for (int i = 0; i <= LOOP_GAP; i++) {
        heading = snake_way_on(state, cell, heading);
        if (heading == NO_HEADING) {
            return;
        }
        cell = snake_cell_beyond(state, cell, heading);
        if (cell_set_has(ring, cell)) {
            *ring = bridged;
            return;
        }
        cell_set_add(&bridged, cell);
    }
}

struct cell_set snake_looped_cells(const struct maze_state *state, int player) {
    struct cell_set ring = snake_body_cells(&state->snakes[player]);
    const struct maze_snake *partner = &state->snakes[!player];
    for (int i = 0; !state->duel && partner->status == STATUS_RUNNING && i < partner->length; i++) {
        cell_set_add(&ring, partner->body[i]);
    }
    bridge_gap(state, &state->snakes[player], &ring);
    return snake_cells_inside(&ring);
}

void snake_close_loops(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    if (snake->length < SMALLEST_LOOP) {
        return;
    }
    struct cell_set inside = snake_looped_cells(state, player);
    int caught = 0;
    for (struct beetle *beetle = state->beetles; beetle < state->beetles + BEETLE_LIMIT; beetle++) {
        if (snake_beetle_is_loose(beetle) && cell_set_has(&inside, beetle->cell)) {
            snake_catch_beetle(beetle, player, FREEZE_TICKS + POP_TICKS * ++caught);
        }
    }
    bool has_boss = state->mongoose.mode == MONGOOSE_DAZED &&
                    cell_set_has(&inside, cell_area_middle(state->mongoose.perch));
    if (caught == 0 && !has_boss) {
        return;
    }
    snake->glide = GLIDE_TICKS;
    snake->chain_cells = CHAIN_CELLS;
    state->freeze = has_boss ? BOSS_FREEZE_TICKS : FREEZE_TICKS;
    maze_emit(tick, MAZE_LOOP_CLOSED, player, snake->body[0], caught);
    if (has_boss) {
        snake_hurt_mongoose(tick, player);
    }
}
