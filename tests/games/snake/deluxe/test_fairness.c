#include "games/snake/content/deluxe/fairness.h"

#include "games/snake/rules/deluxe/maze.h"

enum {
    LARGEST_PERCH = 3 // A snake that the mongoose has bitten can still circle a block this wide.
};

static bool is_in_shape(struct cell cell) {
    return cell.x >= 0 && cell.x < HALF_COLUMNS && cell.y >= 0 && cell.y < MAZE_ROWS;
}

static bool is_open(const struct maze_shape *shape, struct cell cell, enum tile closed_gate) {
    if (!is_in_shape(cell)) {
        return cell.x == HALF_COLUMNS && maze_contains(cell);
    }
    enum tile tile = shape->tiles[cell.y][cell.x];
    return tile != TILE_HEDGE && tile != TILE_BED && tile != closed_gate;
}

// Returns the cells that can be reached from the avenue.
static struct cell_set reachable(const struct maze_shape *shape, enum tile closed_gate) {
    struct cell_set reached = {0};
    struct cell queue[MAZE_ROWS * (HALF_COLUMNS + 1)] = {{HALF_COLUMNS, 0}};
    cell_set_add(&reached, queue[0]);
    for (int next = 0, count = 1; next < count; next++) {
        for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
            struct cell cell = cell_towards(queue[next], heading);
            if (is_open(shape, cell, closed_gate) && !cell_set_has(&reached, cell)) {
                cell_set_add(&reached, cell);
                queue[count++] = cell;
            }
        }
    }
    return reached;
}

// A tunnel in the side must come out in every shape, and one in the top or bottom in its own.
static bool has_other_end(const struct maze_stage *stage, int index, struct cell cell) {
    bool is_in_end = cell.y == 0 || cell.y == MAZE_ROWS - 1;
    if (cell.x > 0) {
        return is_in_end &&
               stage->shapes[index].tiles[MAZE_ROWS - 1 - cell.y][cell.x] == TILE_TUNNEL;
    }
    for (int i = 0; i < stage->shape_count; i++) {
        if (stage->shapes[i].tiles[cell.y][0] != TILE_TUNNEL) {
            return false;
        }
    }
    return !is_in_end;
}

// Returns true if the cell is in a small rectangle of hedge that has a path all round it.
static bool is_in_perch(const struct maze_shape *shape, struct cell cell) {
    struct cell ends[4];
    for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
        for (ends[heading] = cell; !is_open(shape, ends[heading], TILE_KINDS);
             ends[heading] = cell_towards(ends[heading], heading)) {
            if (!is_in_shape(ends[heading])) {
                return false;
            }
        }
    }
    struct cell low = {ends[CONTROL_LEFT].x, ends[CONTROL_UP].y};
    struct cell high = {ends[CONTROL_RIGHT].x, ends[CONTROL_DOWN].y};
    for (int y = low.y; y <= high.y; y++) {
        for (int x = low.x; x <= high.x; x++) {
            bool is_ring = x == low.x || x == high.x || y == low.y || y == high.y;
            if (is_open(shape, cell_at(x, y), TILE_GATE_A) != is_ring) {
                return false;
            }
        }
    }
    return cell_distance(low, high) <= 2 * (LARGEST_PERCH + 1);
}

static const char *fault_of(const struct maze_stage *stage, int index, struct cell cell,
                            enum tile closed_gate, const struct cell_set *reached) {
    const struct maze_shape *shape = &stage->shapes[index];
    enum tile tile = shape->tiles[cell.y][cell.x];
    if (!is_open(shape, cell, closed_gate)) {
        if (cell.y == MAZE_ROWS - 1 && cell.x >= HALF_COLUMNS - START_REACH) {
            return "is where a snake starts, and must be open";
        }
        bool is_perch = stage->boss_phases > 0 && tile == TILE_HEDGE;
        return is_perch && !is_in_perch(shape, cell) ? "is hedge that a snake cannot circle" : NULL;
    }
    if (tile == TILE_TUNNEL && !has_other_end(stage, index, cell)) {
        return "is a tunnel that comes out nowhere";
    }
    int exits = tile == TILE_TUNNEL;
    for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
        exits += is_open(shape, cell_towards(cell, heading), closed_gate);
    }
    return exits < 2 ? "is a dead end" : !cell_set_has(reached, cell) ? "cannot be reached" : NULL;
}

const char *snake_find_unfairness(const struct maze_stage *stage, int index, struct cell *where) {
    const struct maze_shape *shape = &stage->shapes[index];
    bool has_berry = false;
    bool has_hedge = false;
    for (int closed_gate = TILE_GATE_A; closed_gate <= TILE_GATE_B; closed_gate++) {
        struct cell_set reached = reachable(shape, closed_gate);
        for (int i = 0; i < MAZE_ROWS * HALF_COLUMNS; i++) {
            *where = cell_at(i % HALF_COLUMNS, i / HALF_COLUMNS);
            const char *fault = fault_of(stage, index, *where, closed_gate, &reached);
            if (fault) {
                return fault;
            }
            has_berry |= shape->items[where->y][where->x] == ITEM_BERRY;
            has_hedge |= shape->tiles[where->y][where->x] == TILE_HEDGE;
        }
    }
    return has_berry && has_hedge ? NULL : "ends a shape that lacks berries or hedges";
}
