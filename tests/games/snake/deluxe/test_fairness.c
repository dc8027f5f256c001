// Checks that each shape of deluxe snake's stages can be played beside any other of its stage. The
// stages are built in, so the program does not spend a frame on checking them again.
#include "base/assets.h"
#include "games/snake/content/deluxe/load.h"
#include "games/snake/content/deluxe/stage_file.h"
#include "games/snake/rules/deluxe/maze.h"
#include "support/testing.h"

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

// Returns what is wrong with the cell `where` of this shape, or NULL if the shape is fair.
static const char *find_unfairness(const struct maze_stage *stage, int index, struct cell *where) {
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

// Returns the stage's first fault, or an empty text.
static char *describe_unfairness(const char *name, const char *text) {
    struct problems problems = {0};
    g_autofree struct maze_stage *stage = g_new(struct maze_stage, 1);
    assert_true(snake_parse_stage(name, text, stage, &problems));
    for (int i = 0; i < stage->shape_count; i++) {
        struct cell where;
        const char *fault = find_unfairness(stage, i, &where);
        if (fault) {
            return g_strdup_printf("%s: row %d, cell %d of shape %d %s", name, where.y + 1,
                                   where.x + 1, i + 1, fault);
        }
    }
    return g_strdup("");
}

TEST(every_stage_is_fair) {
    int count = 0;
    for (const struct asset *asset = NULL; (asset = assets_next("snake/", asset)); count++) {
        g_autofree char *fault = describe_unfairness(asset->name, asset->data);
        assert_string_equal(fault, "");
    }
    assert_int_equal(count, SNAKE_STAGES);
}

TEST(an_unfair_stage_gets_its_cell_and_cause) {
    static const struct {
        const char *row, *fault;
    } cases[] = {
        {"row o_ooooooooooo", "row 1, cell 1 of shape 1 is a dead end"},
        {"row oAooooooooooo", "row 1, cell 1 of shape 1 is a dead end"},
        {"row oooTooooooooo", "row 1, cell 4 of shape 1 is a tunnel that comes out"},
        {"row oooo%%ooooooo", "row 1, cell 5 of shape 1 is hedge that a snake cannot"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(GString) text = g_string_new(assets_find("snake/07-den.txt")->data);
        assert_int_equal(g_string_replace(text, "row ooooooooooooo", cases[i].row, 1), 1);
        g_autofree char *fault = describe_unfairness("bad.txt", text->str);
        assert_contains(fault, cases[i].fault);
    }
}

RUN_TESTS(T(every_stage_is_fair), T(an_unfair_stage_gets_its_cell_and_cause))
