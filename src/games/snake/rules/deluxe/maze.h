// Answers questions about the maze: what is where, and where a step leads.
#pragma once

#include "games/snake/rules/deluxe/state.h"

static inline bool maze_contains(struct cell cell) {
    return cell.x >= 0 && cell.x < MAZE_COLUMNS && cell.y >= 0 && cell.y < MAZE_ROWS;
}

static inline struct cell cell_at(int x, int y) {
    return (struct cell){(int16_t)x, (int16_t)y};
}

static inline bool cell_set_has(const struct cell_set *set, struct cell cell) {
    return set->rows[cell.y] >> cell.x & 1;
}

static inline void cell_set_add(struct cell_set *set, struct cell cell) {
    set->rows[cell.y] |= 1U << cell.x;
}

// Returns true if the cell was in the set.
static inline bool cell_set_take(struct cell_set *set, struct cell cell) {
    bool had = cell_set_has(set, cell);
    set->rows[cell.y] &= ~(1U << cell.x);
    return had;
}

static inline bool cell_area_has(struct cell_area area, struct cell cell) {
    return cell.x >= area.low.x && cell.x <= area.high.x && cell.y >= area.low.y &&
           cell.y <= area.high.y;
}

static inline struct cell cell_area_middle(struct cell_area area) {
    return cell_at((area.low.x + area.high.x) / 2, (area.low.y + area.high.y) / 2);
}

// Returns 0 for the left half, 1 for the right, and -1 for the avenue.
static inline int maze_half_of(struct cell cell) {
    return cell.x == HALF_COLUMNS ? -1 : cell.x > HALF_COLUMNS;
}

// Returns where a cell of a shape is in this half of the maze.
static inline struct cell maze_cell_of(int half, int x, int y) {
    return cell_at(half ? MAZE_COLUMNS - 1 - x : x, y);
}

static inline enum tile maze_tile(const struct maze_state *state, struct cell cell) {
    return state->tiles[cell.y][cell.x];
}

static inline enum tile maze_closed_gate(const struct maze_state *state) {
    return state->gate_time / GATE_TICKS % 2 ? TILE_GATE_B : TILE_GATE_A;
}

static inline bool maze_is_open(const struct maze_state *state, struct cell cell) {
    if (!maze_contains(cell)) {
        return false;
    }
    enum tile tile = maze_tile(state, cell);
    return tile != TILE_HEDGE && tile != TILE_BED && tile != maze_closed_gate(state);
}

// Returns the next cell, which is across the maze from a tunnel, and outside it from any other
// cell on the edge.
struct cell snake_cell_beyond(const struct maze_state *state, struct cell from, int heading);

// Returns true if no hedge or fence stops a snake from taking this step. A snake that a hedge has
// grown over may push on through it.
bool snake_can_pass(const struct maze_state *state, struct cell from, int heading);

// Returns the heading that a snake takes if nobody steers: straight on, or round a bend. Returns
// NO_HEADING at a fork.
int snake_way_on(const struct maze_state *state, struct cell from, int heading);

// Returns a shape's tile as it is in this half, where a stream may flow the other way.
enum tile snake_shape_tile(const struct maze_shape *shape, int half, int x, int y);

// Returns the number of berries in a half.
int snake_count_berries(const struct maze_state *state, int half);

// Returns the cells that the snake's body covers.
struct cell_set snake_body_cells(const struct maze_snake *snake);

// Returns the cells that `ring` cuts off from the edge. Cells that touch at a corner close a ring.
struct cell_set snake_cells_inside(const struct cell_set *ring);

// Returns the running snake whose head is nearest, or NULL.
const struct maze_snake *snake_nearest(const struct maze_state *state, struct cell cell);
