#include "games/tanks/render/art/board.h"

#include <glib.h>

#include "base/rng.h"
#include "games/tanks/render/art/walls.h"
#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"

// A map that is not in the table gets its terrain from a hash of its name.
static const struct terrain_colours *terrain_of(const struct tanks_map *map) {
    static const struct {
        const char *map;
        enum terrain terrain;
    } chosen[] = {
        {"crosses", TERRAIN_SAND},      {"depot", TERRAIN_SLATE},  {"lanes", TERRAIN_SALT_FLAT},
        {"orchard", TERRAIN_SCRUB},     {"bunkers", TERRAIN_SAND}, {"bridges", TERRAIN_SLATE},
        {"diamond", TERRAIN_SALT_FLAT}, {"open", TERRAIN_SCRUB},   {"foundry", TERRAIN_SAND},
        {"citadel", TERRAIN_SLATE},
    };
    for (int i = 0; i < COUNT_OF(chosen); i++) {
        if (g_str_equal(map->name, chosen[i].map)) {
            return &tanks_terrain_colours[chosen[i].terrain];
        }
    }
    return &tanks_terrain_colours[g_str_hash(map->name) % TERRAIN_COUNT];
}

// An owner may change a map and keep its name, so the walls identify its sprites too.
struct PACKED map_params {
    uint64_t walls_hash;
};

static struct map_params params_of(const struct tanks_map *map) {
    struct hash hash = hash_start();
    tanks_map_hash(map, &hash);
    return (struct map_params){hash.value};
}

static void draw_map_sprite(const struct canvas *canvas, struct sprite sprite,
                            const struct tanks_map *map, struct vec at) {
    sprite.text = map->name;
    sprite.content = map;
    sprite.content_size = sizeof(*map);
    sprite.opaque = true;
    sprite.transient = map->from_owner;
    sprite_draw(canvas, &sprite, at);
}

// Paints the ground, and scatters patches, ripples, pebbles and tufts of grass over it.
static void paint_ground(cairo_t *cr, const struct terrain_colours *terrain, struct rng *rng) {
    cairo_rectangle(cr, 0, 0, FIELD_SIDE, FIELD_SIDE);
    paint_fill(cr, terrain->ground, 1);
    for (int i = 0; i < 220; i++) {
        struct vec at = {rng_between(rng, 0, FIELD_SIDE), rng_between(rng, 0, FIELD_SIDE)};
        double size = rng_between(rng, 0.6, 1.4);
        paint_push(cr, at.x, at.y, size, 0);
        if (i < 26) {
            path_svg(cr, "M -44 0 C -44 -18 -20 -14 -6 -22 C 16 -32 48 -16 44 2 "
                         "C 40 20 14 14 -2 20 C -22 26 -44 16 -44 0 Z");
            paint_fill(cr, terrain->patch, 0.6);
        } else if (i < 80) {
            path_svg(cr, "M -11 0 Q -5 -3 0 0 Q 5 3 11 0");
            paint_stroke(cr, colour_shade(terrain->ground), 0.5, 1);
        } else if (i < 185) {
            path_ellipse(cr, 0.4, 0.7, 1.8, 1.3, 0);
            paint_fill(cr, COLOUR_INK, 0.25);
            path_ellipse(cr, 0, 0, 1.6, 1.1, 0);
            paint_fill(cr, colour_light(terrain->patch), 0.35);
        } else {
            path_svg(cr, "M 0 0 L -3 -4 M 0 0 L 0 -5.5 M 0 0 L 3 -4");
            paint_stroke(cr, terrain->grass, 0.6, 1);
        }
        cairo_restore(cr);
    }
    paint_glow(cr, FIELD_SIDE / 2.0, FIELD_SIDE / 2.0, FIELD_SIDE * 0.7, BOARD_FLOODLIGHT, 0.16);
}

void tanks_paint_base(cairo_t *cr, int player) {
    struct vec at = box_centre(tanks_base(player));
    struct rect pad = rect_around(at, BASE_CELLS * TILE - 4, BASE_CELLS * TILE - 4);
    uint32_t colour = colour_of_player(player);
    paint_glow(cr, at.x, at.y, 90, colour, 0.35);
    path_rounded(cr, pad, 6);
    paint_fill(cr, COLOUR_GROUND, 0.55);
    path_rounded(cr, pad, 6);
    paint_stroke(cr, colour, 0.8, 1.6);
    path_circle(cr, at.x, at.y, 14);
    paint_stroke(cr, colour, 0.45, 2.5);
}

void tanks_paint_barrier(cairo_t *cr, struct rect box) {
    struct rect backing = rect_inset(box, -2);
    cairo_rectangle(cr, backing.x, backing.y, backing.width, backing.height);
    paint_fill(cr, COLOUR_INK, 1);
    for (int side = 0; side < 4; side++) {
        cairo_save(cr);
        cairo_translate(cr, FIELD_SIDE / 2.0, FIELD_SIDE / 2.0);
        cairo_rotate(cr, side * TAU / 4);
        cairo_translate(cr, -FIELD_SIDE / 2.0, -FIELD_SIDE / 2.0);
        for (int i = 0; i < 13; i++) {
            bool striped = i % 4 == 0;
            path_rounded(cr, (struct rect){i * 40 + 0.6, 2 - BARRIER, 38.8, BARRIER - 3.2}, 1.5);
            paint_solid(cr, striped ? COLOUR_YELLOW : BARRIER_BLOCK, 0.4, 1.5);
            for (int j = 0; j < 4; j++) {
                double x = i * 40 + 5 + j * 10;
                if (striped) {
                    cairo_move_to(cr, x - 2, -2);
                    cairo_line_to(cr, x + 2, 3 - BARRIER);
                    paint_stroke(cr, COLOUR_INK, 1, 3.4);
                } else if (j % 3 == 0) {
                    path_circle(cr, x, -5.4, 1.3);
                    paint_fill(cr, BARRIER_BOLT, 1);
                }
            }
        }
        path_rounded(cr, (struct rect){1.5 - BARRIER, 1.5 - BARRIER, BARRIER - 2, BARRIER - 2}, 2);
        paint_solid(cr, IRON_PLATE, 0.4, 2);
        cairo_restore(cr);
    }
}

PAINTER(tanks_board_sprite, struct map_params) {
    const struct tanks_map *map = sprite->content;
    struct rng rng = rng_seeded(params->walls_hash >> 33, 'g');
    tanks_paint_barrier(cr, sprite->box);
    cairo_rectangle(cr, 0, 0, FIELD_SIDE, FIELD_SIDE);
    cairo_clip(cr);
    paint_ground(cr, terrain_of(map), &rng);
    tanks_paint_base(cr, 0);
    tanks_paint_base(cr, 1);
    // The barrier and the iron cast their shadows first, and the iron is painted over them.
    cairo_rectangle(cr, 0, 0, FIELD_SIDE, 5);
    cairo_rectangle(cr, 0, 0, 3, FIELD_SIDE);
    for (int i = 0; i < GRID * GRID; i++) {
        struct cell cell = {i % GRID, i / GRID};
        if (grid_has(&map->iron, cell.x, cell.y)) {
            cairo_rectangle(cr, cell.x * TILE + 2, cell.y * TILE + 4, TILE, TILE);
        }
    }
    paint_fill(cr, COLOUR_INK, 0.35);
    for (int i = 0; i < GRID * GRID; i++) {
        struct cell cell = {i % GRID, i / GRID};
        if (grid_has(&map->iron, cell.x, cell.y)) {
            cairo_save(cr);
            cairo_translate(cr, cell.x * TILE, cell.y * TILE);
            tanks_paint_iron(cr, tanks_wall_joins(&map->iron, cell.x, cell.y));
            cairo_restore(cr);
        }
    }
}

void tanks_draw_board(const struct canvas *field, const struct tanks_map *map) {
    struct rect box = rect_inset((struct rect){0, 0, FIELD_SIDE, FIELD_SIDE}, -BARRIER);
    draw_map_sprite(field, tanks_board_sprite(box, params_of(map)), map, (struct vec){0});
}

// Fills a square of side 1 for each cell. A `drop` above 0 moves them to make a shadow.
static void fill_cells(cairo_t *cr, const struct grid *grid, double drop, uint32_t colour) {
    for (int y = 0; y < GRID; y++) {
        for (int x = 0; x < GRID; x++) {
            if (grid_has(grid, x, y)) {
                cairo_rectangle(cr, x + drop / 2, y + drop, 1, 1);
            }
        }
    }
    paint_fill(cr, colour, 1);
}

struct PACKED thumbnail_params {
    uint64_t ground_hash;
    bool deluxe;
};

PAINTER(tanks_thumbnail_sprite, struct thumbnail_params) {
    const struct tanks_map *map = sprite->content;
    paint_source(cr, terrain_of(map)->ground, 1);
    cairo_paint(cr);
    cairo_translate(cr, sprite->box.x, sprite->box.y);
    cairo_scale(cr, sprite->box.width / GRID, sprite->box.height / GRID);
    if (params->deluxe) {
        fill_cells(cr, &map->water, 0, WATER_SURFACE);
        fill_cells(cr, &map->ice, 0, ICE_SHEET);
        fill_cells(cr, &map->brush, 0, BRUSH_LEAF);
        fill_cells(cr, &map->barrels, 0, SUPPLIES_DRUM);
    }
    fill_cells(cr, &map->wood, 0.6, COLOUR_GROUND);
    fill_cells(cr, &map->iron, 0.6, COLOUR_GROUND);
    fill_cells(cr, &map->wood, 0, WOOD_PLANK);
    fill_cells(cr, &map->iron, 0, colour_light(IRON_PLATE));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec at = vec_scale(box_centre(tanks_base(player)), 1.0 / TILE);
        path_circle(cr, at.x, at.y, 1.7);
        paint_solid(cr, colour_of_player(player), 0.4, 0.4);
    }
}

void tanks_draw_thumbnail(const struct canvas *canvas, const struct tanks_map *map, struct vec at,
                          double side, bool deluxe) {
    struct rect box = rect_around((struct vec){0}, side, side);
    struct hash hash = hash_start();
    tanks_map_hash_all(map, &hash);
    struct thumbnail_params params = {hash.value, deluxe};
    draw_map_sprite(canvas, tanks_thumbnail_sprite(box, params), map, at);
}

struct rect tanks_close_up(double focus_y, double width) {
    double scale = width / (FIELD_SIDE + 2 * BARRIER);
    double side = FIELD_SIDE * scale;
    double slack = fmax(width - CANVAS_HEIGHT, 0) / 2;
    double shift = clamp(side / 2 - focus_y * scale, -slack, slack);
    return rect_around((struct vec){width / 2, CANVAS_HEIGHT / 2.0 + shift}, side, side);
}
