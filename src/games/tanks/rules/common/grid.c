#include "games/tanks/rules/common/grid.h"

#include <stdlib.h>

static uint64_t run_of_bits(int first, int count) {
    return count > 0 ? ((UINT64_C(1) << count) - 1) << first : 0;
}

int box_lead(struct box from, struct box to, int heading) {
    struct cell step = heading_step(heading);
    return step.x * (to.x - from.x + (to.width - from.width) / 2) +
           step.y * (to.y - from.y + (to.height - from.height) / 2);
}

int box_distance(struct box a, struct box b) {
    return abs(box_lead(a, b, CONTROL_RIGHT)) + abs(box_lead(a, b, CONTROL_DOWN));
}

int box_gap(struct box from, struct box to, int heading) {
    switch (heading) {
    case CONTROL_UP:
        return from.y - to.y - to.height;
    case CONTROL_DOWN:
        return to.y - from.y - from.height;
    case CONTROL_LEFT:
        return from.x - to.x - to.width;
    default:
        return to.x - from.x - from.width;
    }
}

struct box grid_cells_under(struct box box) {
    int left = clamp_int(box.x, 0, FIELD) / CELL;
    int top = clamp_int(box.y, 0, FIELD) / CELL;
    return (struct box){left, top, cells_spanned(clamp_int(box.x + box.width, 0, FIELD)) - left,
                        cells_spanned(clamp_int(box.y + box.height, 0, FIELD)) - top};
}

bool grid_overlaps(const struct grid *grid, struct box box) {
    struct box cells = grid_cells_under(box);
    uint64_t columns = run_of_bits(cells.x, cells.width);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        if (grid->rows[y] & columns) {
            return true;
        }
    }
    return false;
}

void grid_add_box(struct grid *grid, struct box box) {
    struct box cells = grid_cells_under(box);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        grid->rows[y] |= run_of_bits(cells.x, cells.width);
    }
}

struct grid grid_union(const struct grid *a, const struct grid *b) {
    struct grid both;
    for (int y = 0; y < GRID; y++) {
        both.rows[y] = a->rows[y] | b->rows[y];
    }
    return both;
}

int grid_count(const struct grid *grid) {
    int count = 0;
    for (int y = 0; y < GRID; y++) {
        count += __builtin_popcountll(grid->rows[y]);
    }
    return count;
}

void box_hash(struct box box, struct hash *hash) {
    HASH_INTS(hash, box.x, box.y, box.width, box.height);
}

void grid_hash(const struct grid *grid, struct hash *hash) {
    for (int y = 0; y < GRID; y++) {
        hash_int(hash, (int64_t)grid->rows[y]);
    }
}

int grid_free_distance(const struct grid *walls, struct box box, int heading, int limit) {
    struct box beyond = {heading == CONTROL_RIGHT ? FIELD : 0, heading == CONTROL_DOWN ? FIELD : 0,
                         0, 0};
    int to_edge = max_int(box_gap(box, beyond, heading), 0);
    limit = min_int(limit, to_edge);
    // Only crossing a line of the grid can bring a new cell under the box.
    for (int room = to_edge % CELL; room < limit; room += CELL) {
        if (grid_overlaps(walls, box_moved(box, heading, room + 1))) {
            return room;
        }
    }
    return limit;
}

struct grid grid_free_squares(const struct grid *walls, int span) {
    struct grid places = {0};
    for (int y = 0; y + span <= GRID; y++) {
        uint64_t band = 0;
        for (int i = 0; i < span; i++) {
            band |= walls->rows[y + i];
        }
        for (int i = 1; i < span; i++) {
            band |= band >> 1;
        }
        places.rows[y] = ~band & run_of_bits(0, GRID - span + 1);
    }
    return places;
}

// Spreads the flood into and along one row. Returns true if the row gained a cell.
static bool flood_row(struct grid *reached, const struct grid *open, int y) {
    uint64_t before = reached->rows[y];
    uint64_t row =
        before | (y > 0 ? reached->rows[y - 1] : 0) | (y + 1 < GRID ? reached->rows[y + 1] : 0);
    row &= open->rows[y];
    for (uint64_t last = 0; row != last;) {
        last = row;
        row = (row | row << 1 | row >> 1) & open->rows[y];
    }
    reached->rows[y] = row;
    return row != before;
}

struct grid grid_flood(const struct grid *open, struct cell from) {
    struct grid reached = {0};
    grid_add(&reached, from.x, from.y);
    flood_row(&reached, open, from.y);
    for (bool grew = true; grew;) {
        grew = false;
        for (int y = 0; y < GRID; y++) {
            grew |= flood_row(&reached, open, y);
            grew |= flood_row(&reached, open, GRID - 1 - y);
        }
    }
    return reached;
}
