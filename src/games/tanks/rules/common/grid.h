// Defines boxes and grids of cells, for any rule set. Lengths are whole numbers, with UNIT of them
// to one unit of the field, which makes every speed and size exact. A heading is one of CONTROL_UP,
// CONTROL_DOWN, CONTROL_LEFT and CONTROL_RIGHT.
#pragma once

#include "base/controls.h"
#include "base/geometry.h"
#include "base/hash.h"

enum {
    UNIT = 2 * TICKS_PER_SECOND,
    GRID = 52, // The number of cells along each side of the field.
    CELL = 10 * UNIT,
    FIELD = GRID * CELL,
    HEADINGS = 4,
    NO_HEADING = -1,
};

struct cell {
    int x, y;
};

// A grid is a set of cells. Cell (x, y) is in it if bit x of row y is set.
struct grid {
    uint64_t rows[GRID];
};

// Converts a speed in field units a second to the distance that is covered in one tick.
static inline int distance_per_tick(int speed) {
    return speed * UNIT / TICKS_PER_SECOND;
}

static inline bool heading_is_vertical(int heading) {
    return heading <= CONTROL_DOWN;
}

static inline int heading_reversed(int heading) {
    return heading ^ 1;
}

// Returns a heading at right angles to this one: towards the origin for side 0, and away for 1.
static inline int heading_across(int heading, int side) {
    return (heading_is_vertical(heading) ? CONTROL_LEFT : CONTROL_UP) + side;
}

static inline struct cell heading_step(int heading) {
    return (struct cell){(heading == CONTROL_RIGHT) - (heading == CONTROL_LEFT),
                         (heading == CONTROL_DOWN) - (heading == CONTROL_UP)};
}

static inline struct vec heading_vec(int heading) {
    return (struct vec){heading_step(heading).x, heading_step(heading).y};
}

static inline struct box box_square(int centre_x, int centre_y, int side) {
    return (struct box){centre_x - side / 2, centre_y - side / 2, side, side};
}

// Returns a square of this side with the same centre as the box.
static inline struct box box_resized(struct box box, int side) {
    return box_square(box.x + box.width / 2, box.y + box.height / 2, side);
}

static inline struct box box_moved(struct box box, int heading, int distance) {
    box.x += heading_step(heading).x * distance;
    box.y += heading_step(heading).y * distance;
    return box;
}

// Returns the whole area that the box covers as it moves.
static inline struct box box_swept(struct box box, int heading, int distance) {
    struct box end = box_moved(box, heading, distance);
    bool vertical = heading_is_vertical(heading);
    return (struct box){min_int(box.x, end.x), min_int(box.y, end.y),
                        box.width + (vertical ? 0 : distance),
                        box.height + (vertical ? distance : 0)};
}

// Boxes that only touch do not overlap.
static inline bool box_overlaps(struct box a, struct box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline bool box_in_field(struct box box) {
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= FIELD && box.y + box.height <= FIELD;
}

// Returns the centre in units of the field, as events and the renderer use them.
static inline struct vec box_centre(struct box box) {
    return (struct vec){(box.x + box.width / 2.0) / UNIT, (box.y + box.height / 2.0) / UNIT};
}

static inline struct box cell_box(struct cell cell) {
    return (struct box){cell.x * CELL, cell.y * CELL, CELL, CELL};
}

// Returns how many cells a square of this side needs each way.
static inline int cells_spanned(int side) {
    return (side + CELL - 1) / CELL;
}

// Returns false for any cell outside the field.
static inline bool grid_has(const struct grid *grid, int x, int y) {
    return x >= 0 && x < GRID && y >= 0 && y < GRID && grid->rows[y] >> x & 1;
}

static inline void grid_add(struct grid *grid, int x, int y) {
    grid->rows[y] |= UINT64_C(1) << x;
}

static inline void grid_remove(struct grid *grid, int x, int y) {
    grid->rows[y] &= ~(UINT64_C(1) << x);
}

// Returns the Manhattan distance between the centres of two boxes.
int box_distance(struct box a, struct box b);
// Returns how far the centre of `to` is ahead of that of `from`. It is negative if `to` is behind.
int box_lead(struct box from, struct box to, int heading);
// Returns how far `from` must move for its front to touch the near side of `to`.
int box_gap(struct box from, struct box to, int heading);

// Returns the cells that a box overlaps, as a box that is counted in cells and cut to the field.
struct box grid_cells_under(struct box box);
bool grid_overlaps(const struct grid *grid, struct box box);
void grid_add_box(struct grid *grid, struct box box);
struct grid grid_union(const struct grid *a, const struct grid *b);
int grid_count(const struct grid *grid);
void box_hash(struct box box, struct hash *hash);
void grid_hash(const struct grid *grid, struct hash *hash);

// Returns how far, up to `limit`, a box can move before it meets a wall or the edge of the field.
int grid_free_distance(const struct grid *walls, struct box box, int heading, int limit);

// Returns the top-left cells of all squares of `span` by `span` cells that hold no wall.
struct grid grid_free_squares(const struct grid *walls, int span);

// Returns the cells of `open` that are connected to `from`.
struct grid grid_flood(const struct grid *open, struct cell from);
