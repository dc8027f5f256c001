#include "games/snake/rules/deluxe/maze.h"

static const uint32_t whole_row = (1U << MAZE_COLUMNS) - 1;

struct cell snake_cell_beyond(const struct maze_state *state, struct cell from, int heading) {
    struct cell next = cell_towards(from, heading);
    if (maze_contains(next) || maze_tile(state, from) != TILE_TUNNEL) {
        return next;
    }
    return cell_at((next.x + MAZE_COLUMNS) % MAZE_COLUMNS, (next.y + MAZE_ROWS) % MAZE_ROWS);
}

bool snake_can_pass(const struct maze_state *state, struct cell from, int heading) {
    struct cell next = snake_cell_beyond(state, from, heading);
    if (maze_is_open(state, next)) {
        return true;
    }
    if (maze_is_open(state, from) || !maze_contains(next)) {
        return false;
    }
    // A moving hedge lets a snake out along its own path only.
    return maze_tile(state, from) != maze_closed_gate(state) ||
           maze_tile(state, next) == maze_closed_gate(state);
}

int snake_way_on(const struct maze_state *state, struct cell from, int heading) {
    if (snake_can_pass(state, from, heading)) {
        return heading;
    }
    int side = heading_across(heading);
    bool one = snake_can_pass(state, from, side);
    bool other = snake_can_pass(state, from, heading_reversed(side));
    return one == other ? NO_HEADING : one ? side : heading_reversed(side);
}

enum tile snake_shape_tile(const struct maze_shape *shape, int half, int x, int y) {
    int tile = shape->tiles[y][x];
    bool is_mirrored = half == 1 && tile >= TILE_STREAM + CONTROL_LEFT;
    return is_mirrored ? TILE_STREAM + heading_reversed(tile - TILE_STREAM) : tile;
}

int snake_count_berries(const struct maze_state *state, int half) {
    uint32_t columns = ((1U << HALF_COLUMNS) - 1) << half * (HALF_COLUMNS + 1);
    int count = 0;
    for (int y = 0; y < MAZE_ROWS; y++) {
        count += __builtin_popcount(state->berries.rows[y] & columns);
    }
    return count;
}

struct cell_set snake_body_cells(const struct maze_snake *snake) {
    struct cell_set cells = {0};
    for (int i = 0; i < snake->length; i++) {
        cell_set_add(&cells, snake->body[i]);
    }
    return cells;
}

// Returns the bits of `free` that can be reached along the row from those of `seeds`.
static uint32_t spread_along(uint32_t seeds, uint32_t free) {
    uint32_t before = 0;
    for (seeds &= free; seeds != before; seeds |= (seeds << 1 | seeds >> 1) & free) {
        before = seeds;
    }
    return seeds;
}

struct cell_set snake_cells_inside(const struct cell_set *ring) {
    // There is a row of outside above the maze, and another below it.
    uint32_t outside[MAZE_ROWS + 2] = {[0] = whole_row, [MAZE_ROWS + 1] = whole_row};
    const uint32_t ends = 1U | 1U << (MAZE_COLUMNS - 1);
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < 2 * MAZE_ROWS; i++) {
            int y = i < MAZE_ROWS ? i : 2 * MAZE_ROWS - 1 - i;
            uint32_t seeds = ends | outside[y] | outside[y + 1] | outside[y + 2];
            uint32_t reached = spread_along(seeds, whole_row & ~ring->rows[y]);
            grew |= reached != outside[y + 1];
            outside[y + 1] = reached;
        }
    }
    struct cell_set inside;
    for (int y = 0; y < MAZE_ROWS; y++) {
        inside.rows[y] = whole_row & ~ring->rows[y] & ~outside[y + 1];
    }
    return inside;
}

const struct maze_snake *snake_nearest(const struct maze_state *state, struct cell cell) {
    const struct maze_snake *nearest = NULL;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct maze_snake *snake = &state->snakes[player];
        if (snake->status == STATUS_RUNNING &&
            (!nearest ||
             cell_distance(snake->body[0], cell) < cell_distance(nearest->body[0], cell))) {
            nearest = snake;
        }
    }
    return nearest;
}
