#include "games/snake/render/deluxe/art/hedges.h"

#include "games/snake/render/art/plants.h"
#include "games/snake/render/deluxe/art/ornaments.h"
#include "games/snake/render/deluxe/art/palette.h"
#include "games/snake/render/view.h"
#include "games/snake/rules/deluxe/maze.h"

enum {
    NOTHING = TILE_KINDS,
    HEDGE_INSET = 4, // Hedges are drawn smaller than their cells, so that the paths look roomy.
    OVERHANG = 12,
};

// A plan has the half's tiles where they are on the screen.
struct plan {
    uint8_t tiles[MAZE_COLUMNS][MAZE_COLUMNS];
};

static int tile_of(const struct plan *plan, int x, int y) {
    return x < 0 || y < 0 || x >= MAZE_COLUMNS || y >= MAZE_COLUMNS ? NOTHING : plan->tiles[y][x];
}

static bool is_inner_corner(const struct plan *plan, int tile, int x, int y) {
    return tile_of(plan, x, y) == tile && tile_of(plan, x - 1, y) == tile &&
           tile_of(plan, x, y - 1) == tile && tile_of(plan, x - 1, y - 1) == tile;
}

// Adds the outline of all tiles of one kind, as their rows and columns with rounded ends.
static void add_region(cairo_t *cr, const struct plan *plan, int tile, double inset,
                       double radius) {
    for (int y = 0; y < MAZE_COLUMNS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            for (int down = 0; down < 2 && tile_of(plan, x, y) == tile; down++) {
                int count = 0;
                while (tile_of(plan, x - !down, y - down) != tile &&
                       tile_of(plan, x + count * !down, y + count * down) == tile) {
                    count++;
                }
                struct rect run = {x * CELL, y * CELL, (down ? 1 : count) * CELL,
                                   (down ? count : 1) * CELL};
                if (count > 0) {
                    path_rounded(cr, rect_inset(run, inset), radius);
                }
            }
            if (is_inner_corner(plan, tile, x, y)) {
                cairo_rectangle(cr, (x - 0.5) * CELL, (y - 0.5) * CELL, CELL, CELL);
            }
        }
    }
}

static void fill_region(cairo_t *cr, const struct plan *plan, int tile, double inset, double drop,
                        uint32_t colour) {
    cairo_save(cr);
    cairo_translate(cr, 0, drop);
    add_region(cr, plan, tile, inset, CELL / 2.0 - inset);
    paint_fill(cr, colour, 1);
    cairo_restore(cr);
}

static void paint_tunnel(cairo_t *cr, struct vec at, struct vec outward, uint32_t rim) {
    paint_push(cr, at.x, at.y, 1, atan2(outward.y, outward.x));
    path_svg(cr, "M 20 -12 L 10 -12 C -2 -12 -2 12 10 12 L 20 12 Z");
    paint_solid(cr, rim, 1.4, 0);
    path_svg(cr, "M 20 -9 L 11 -9 C 2 -9 2 9 11 9 L 20 9 Z");
    paint_fill(cr, COLOUR_BLACK, 1);
    path_svg(cr, "M 10 -4 L 14 0 10 4");
    paint_stroke(cr, COLOUR_YELLOW, 1, 2);
    cairo_restore(cr);
}

static void paint_grate(cairo_t *cr, struct vec at) {
    path_circle(cr, at.x, at.y, 9);
    paint_solid(cr, MAZE_GRATE, 1.4, 1.5);
    for (int i = 0; i < 6; i++) {
        path_circle(cr, at.x + 5 * cos(TAU * i / 6), at.y + 5 * sin(TAU * i / 6), 1.5);
    }
    path_circle(cr, at.x, at.y, 2);
    paint_fill(cr, COLOUR_INK, 1);
}

static void paint_fittings(cairo_t *cr, const struct plan *plan,
                           const struct hedges_params *params) {
    int last_x = (params->turned ? MAZE_ROWS : MAZE_COLUMNS) - 1;
    for (int y = 0; y < MAZE_COLUMNS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            struct vec at = cell_position(cell_at(x, y));
            if (plan->tiles[y][x] == TILE_SPOUT) {
                paint_grate(cr, at);
            } else if (plan->tiles[y][x] == TILE_TUNNEL) {
                int sideways = (x == last_x) - (x == 0);
                paint_tunnel(cr, at,
                             (struct vec){sideways, sideways ? 0
                                                    : y      ? 1
                                                             : -1},
                             colour_light(snake_look_colours[params->look].fence));
            }
        }
    }
}

static void paint_seedlings(cairo_t *cr, const struct plan *plan) {
    for (int y = 1; y < MAZE_COLUMNS; y++) {
        for (int x = 1; x < MAZE_COLUMNS; x++) {
            for (int leaf = 0; leaf < 5 && is_inner_corner(plan, TILE_BED, x, y); leaf++) {
                snake_paint_leaf(cr, (struct vec){x * CELL, y * CELL}, TAU * leaf / 5 + x, 12,
                                 MAZE_SEEDLING);
            }
        }
    }
}

static bool is_leafy(enum look look) {
    return look == LOOK_CABBAGES || look == LOOK_PUMPKINS || look == LOOK_MOON ||
           look == LOOK_TOADSTOOLS || look == LOOK_ROSES || look == LOOK_DEN;
}

// Adds a tuft to each outer side of each cell of hedge.
static void add_tufts(cairo_t *cr, const struct plan *plan, double radius, double drop) {
    for (int i = 0; i < MAZE_COLUMNS * MAZE_COLUMNS; i++) {
        struct cell cell = cell_at(i % MAZE_COLUMNS, i / MAZE_COLUMNS);
        for (int side = CONTROL_UP; side <= CONTROL_RIGHT; side++) {
            struct cell next = cell_towards(cell, side);
            if (plan->tiles[cell.y][cell.x] != TILE_HEDGE ||
                tile_of(plan, next.x, next.y) == TILE_HEDGE) {
                continue;
            }
            struct vec at = vec_lerp(cell_position(cell), cell_position(next), 0.06);
            struct cell along =
                cell_towards(cell, side < CONTROL_LEFT ? CONTROL_RIGHT : CONTROL_DOWN);
            path_circle(cr, at.x, at.y + drop, radius);
            if (tile_of(plan, along.x, along.y) == TILE_HEDGE) {
                path_circle(cr, at.x + (along.x - cell.x) * CELL / 2.0,
                            at.y + (along.y - cell.y) * CELL / 2.0 + drop, radius);
            }
        }
    }
}

static void paint_hedges(cairo_t *cr, const struct plan *plan, enum look look) {
    uint32_t colour = snake_look_colours[look].hedge;
    const struct {
        double grow, drop;
        uint32_t colour;
    } passes[] = {
        {1.6, 2.2, COLOUR_INK},
        {1.6, -1.4, COLOUR_INK},
        {0, 2.2, colour_shade(colour_shade(colour))},
        {0, -1.4, colour_mix(colour, COLOUR_WHITE, 0.4)},
        {-0.7, -0.6, colour},
    };
    for (int i = 0; i < COUNT_OF(passes); i++) {
        double inset = HEDGE_INSET + (is_leafy(look) ? 1.5 : 0) - passes[i].grow;
        fill_region(cr, plan, TILE_HEDGE, inset, passes[i].drop, passes[i].colour);
        if (is_leafy(look)) {
            add_tufts(cr, plan, 5.6 + passes[i].grow, passes[i].drop);
            paint_fill(cr, passes[i].colour, 1);
        }
    }
    for (int y = 1; y < MAZE_COLUMNS; y++) {
        for (int x = 1; x < MAZE_COLUMNS; x++) {
            if (is_inner_corner(plan, TILE_HEDGE, x, y)) {
                snake_paint_ornament(cr, look, (struct vec){x * CELL, y * CELL - 1}, 19,
                                     x * 7 + y * 3);
            }
        }
    }
}

PAINTER(snake_hedges_sprite, struct hedges_params) {
    const struct maze_shape *shape = sprite->content;
    struct plan plan;
    memset(&plan, NOTHING, sizeof(plan));
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < HALF_COLUMNS; x++) {
            int column = maze_cell_of(params->half, x, y).x;
            int tile = shape->tiles[y][x] > TILE_STREAM ? TILE_STREAM : shape->tiles[y][x];
            plan.tiles[params->turned ? column : y][params->turned ? y : column] = (uint8_t)tile;
        }
    }
    fill_region(cr, &plan, TILE_STREAM, -1, 0, colour_mix(MAZE_WATER, MAZE_FOAM, 0.5));
    fill_region(cr, &plan, TILE_STREAM, 0.5, 0, MAZE_WATER);
    fill_region(cr, &plan, TILE_BED, 1.4, 0, COLOUR_INK);
    fill_region(cr, &plan, TILE_BED, 2.6, 0, MAZE_BED_RIM);
    fill_region(cr, &plan, TILE_BED, 4.4, 0, MAZE_SOIL);
    paint_seedlings(cr, &plan);
    paint_hedges(cr, &plan, params->look);
    if (params->dark) {
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        paint_source(cr, MAZE_DARKNESS, 0.68);
        cairo_paint(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    }
    paint_fittings(cr, &plan, params);
}

struct sprite snake_half_sprite(const struct maze_stage *stage, struct hedges_params params) {
    struct rect box = {params.half * (HALF_COLUMNS + 1) * CELL, 0, HALF_COLUMNS * CELL,
                       MAZE_ROWS * CELL};
    if (params.turned) {
        box = (struct rect){box.y, box.x, box.height, box.width};
    }
    struct sprite sprite = snake_hedges_sprite(rect_inset(box, -OVERHANG), params);
    sprite.text = stage->title;
    sprite.content = &stage->shapes[params.shape];
    sprite.content_size = sizeof(stage->shapes[0]);
    return sprite;
}
