// Boxes and grids of cells. Lengths are whole numbers, UNIT to a unit of the field, which makes
// every speed and size of the rules exact. Headings are CONTROL_UP to CONTROL_RIGHT.
#pragma once

#include "base/controls.h"

enum {
    UNIT = 2 * TICKS_PER_SECOND,
    GRID = 52, // cells each way
    CELL = 10 * UNIT,
    FIELD = GRID * CELL,
    HEADINGS = 4,
};

struct box {
    int x, y, width, height;
};

struct cell {
    int x, y;
};

// A set of cells: bit x of row y.
struct grid {
    uint64_t rows[GRID];
};

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int most(int a, int b) {
    return a > b ? a : b;
}

static inline bool heading_upright(int heading) {
    return heading <= CONTROL_DOWN;
}

static inline int heading_reversed(int heading) {
    return heading ^ 1;
}

// One of the two headings across this one: towards the origin for side 0, and away for 1.
static inline int heading_across(int heading, int side) {
    return (heading_upright(heading) ? CONTROL_LEFT : CONTROL_UP) + side;
}

static inline struct cell heading_step(int heading) {
    return (struct cell){(heading == CONTROL_RIGHT) - (heading == CONTROL_LEFT),
                         (heading == CONTROL_DOWN) - (heading == CONTROL_UP)};
}

static inline struct box box_square(int centre_x, int centre_y, int side) {
    return (struct box){centre_x - side / 2, centre_y - side / 2, side, side};
}

// A square with the same centre.
static inline struct box box_resized(struct box box, int side) {
    return box_square(box.x + box.width / 2, box.y + box.height / 2, side);
}

static inline struct box box_moved(struct box box, int heading, int distance) {
    box.x += heading_step(heading).x * distance;
    box.y += heading_step(heading).y * distance;
    return box;
}

// All that the box covers on its way.
static inline struct box box_swept(struct box box, int heading, int distance) {
    struct box end = box_moved(box, heading, distance);
    bool upright = heading_upright(heading);
    return (struct box){least(box.x, end.x), least(box.y, end.y),
                        box.width + (upright ? 0 : distance),
                        box.height + (upright ? distance : 0)};
}

// Boxes that only touch do not overlap.
static inline bool box_overlaps(struct box a, struct box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline bool box_in_field(struct box box) {
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= FIELD && box.y + box.height <= FIELD;
}

// In units of the field, as events want it.
static inline struct vec box_centre(struct box box) {
    return (struct vec){(box.x + box.width / 2.0) / UNIT, (box.y + box.height / 2.0) / UNIT};
}

static inline struct box cell_box(struct cell cell) {
    return (struct box){cell.x * CELL, cell.y * CELL, CELL, CELL};
}

// How many cells a square of this side needs each way.
static inline int cells_spanned(int side) {
    return (side + CELL - 1) / CELL;
}

// No cell outside the grid is in it.
static inline bool grid_has(const struct grid *grid, int x, int y) {
    return x >= 0 && x < GRID && y >= 0 && y < GRID && grid->rows[y] >> x & 1;
}

static inline void grid_add(struct grid *grid, int x, int y) {
    grid->rows[y] |= UINT64_C(1) << x;
}

static inline void grid_remove(struct grid *grid, int x, int y) {
    grid->rows[y] &= ~(UINT64_C(1) << x);
}

// Between their centres, as a tank drives.
int box_distance(struct box a, struct box b);
// How far the centre of `to` is ahead of that of `from`; negative if it is behind.
int box_lead(struct box from, struct box to, int heading);
// How far `from` must move for its front to touch the near side of `to`.
int box_gap(struct box from, struct box to, int heading);

// The cells that a box overlaps, as a box counted in cells and cut to the grid.
struct box grid_cells_under(struct box box);
bool grid_overlaps(const struct grid *grid, struct box box);
void grid_add_box(struct grid *grid, struct box box);
int grid_count(const struct grid *grid);

// How far, up to `limit`, a box can move before it meets a wall or the edge of the field.
int grid_room(const struct grid *walls, struct box box, int heading, int limit);

// The top-left cells of all squares of `span` cells that hold no wall.
struct grid grid_places(const struct grid *walls, int span);

// The cells of `open` that are joined to `from`.
struct grid grid_flood(const struct grid *open, struct cell from);
