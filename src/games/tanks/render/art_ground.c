// The battlefield: its ground, barrier and walls.
#include <glib.h>

#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"

struct terrain {
    uint32_t ground, patch, growth;
};

// All are dark, so that the tanks, the wood and the iron stand out.
static const struct terrain terrains[] = {
    {0x5c4c4c, 0x6e5c52, 0x9aa65c}, // sand
    {0x434570, 0x4f5282, 0x7780b8}, // slate
    {0x2f4760, 0x38586e, 0x6fa8ae}, // salt flat
    {0x35594f, 0x3e6b54, 0x6fae62}, // scrub
};

static const struct terrain *terrain_of(const struct tanks_map *map) {
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (g_str_equal(map->name, tanks_stages[stage].map)) {
            return &terrains[stage % COUNT_OF(terrains)];
        }
    }
    return &terrains[g_str_hash(map->name) % COUNT_OF(terrains)];
}

struct sprite tanks_map_sprite(sprite_painter *paint, struct rect box,
                               const struct tanks_map *map) {
    // An owner may change a map and keep its name.
    struct hash hash = hash_start();
    tanks_hash_grid(&map->wood, &hash);
    tanks_hash_grid(&map->iron, &hash);
    return (struct sprite){paint,
                           box,
                           .variant = (int)(hash.value >> 33),
                           .text = map->name,
                           .data = map,
                           .data_size = sizeof(*map),
                           .opaque = true};
}

unsigned tanks_joined(const struct grid *grid, int x, int y) {
    unsigned joined = 0;
    for (int heading = 0; heading < HEADINGS; heading++) {
        struct cell step = heading_step(heading);
        joined |= (unsigned)grid_has(grid, x + step.x, y + step.y) << heading;
    }
    return joined;
}

// Cells land on whole pixels, so each reaches a little under the next to leave no seam.
static struct rect face_of(unsigned joined) {
    return (struct rect){0, 0, TILE + (joined & HELD_RIGHT ? 1.5 : 0),
                         TILE + (joined & HELD_DOWN ? 1.5 : 0)};
}

static void fill_rect(cairo_t *cr, struct rect rect, uint32_t colour, double alpha) {
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    paint_fill(cr, colour, alpha);
}

// Light, shade and outline, wherever the wall ends.
static void paint_edges(cairo_t *cr, unsigned joined, uint32_t colour) {
    struct rect face = face_of(joined);
    const struct rect bevels[HEADINGS] = {{0, 0, face.width, 1.8},
                                          {0, TILE - 2.6, face.width, 2.6},
                                          {0, 0, 1.5, face.height},
                                          {TILE - 1.8, 0, 1.8, face.height}};
    const struct rect lines[HEADINGS] = {{-0.6, -0.6, face.width + 1.2, 1.2},
                                         {-0.6, TILE - 0.6, face.width + 1.2, 1.2},
                                         {-0.6, -0.6, 1.2, face.height + 1.2},
                                         {TILE - 0.6, -0.6, 1.2, face.height + 1.2}};
    for (int side = 0; side < HEADINGS; side++) {
        if (!(joined & 1U << side)) {
            fill_rect(cr, bevels[side], side % 2 ? colour_shade(colour) : colour_light(colour), 1);
        }
    }
    for (int side = 0; side < HEADINGS; side++) {
        if (!(joined & 1U << side)) {
            fill_rect(cr, lines[side], COLOUR_INK, 1);
        }
    }
}

// A plank that runs to the right, with nails where it ends.
static void paint_plank(cairo_t *cr, bool starts, bool ends, int grain) {
    static const char *const lines[] = {"M 0 3.6 Q 4 2.6 8 3.6 M 3 7 L 9.5 7",
                                        "M 1 3.6 L 6 3.6 M 0 7 Q 5 7.8 10 7",
                                        "M 2.6 5.4 Q 5 3 7.6 5.4 Q 5 7.6 2.6 5.4"};
    fill_rect(cr, (struct rect){0, 0, TILE + !ends, 1.1}, 0x4a2218, 0.9);
    fill_rect(cr, (struct rect){0, 1.1, TILE + !ends, 0.9}, COLOUR_WHITE, 0.25);
    if (starts || ends) {
        path_circle(cr, starts ? 4 : 5.4, 5.2, 1);
        paint_fill(cr, 0x3a1c1c, 0.9);
    } else {
        path_svg(cr, lines[grain % COUNT_OF(lines)]);
        paint_stroke(cr, 0x7a3c1e, 0.5, 0.7);
    }
}

void tanks_paint_wood(cairo_t *cr, unsigned joined, int grain) {
    // The planks of a thin wall run along it.
    bool upright = !(joined & (HELD_LEFT | HELD_RIGHT));
    uint32_t colour = colour_mix(COLOUR_WOOD, 0xb8703a, !upright && grain >= 3 ? 0.45 : 0);
    if (!(joined & HELD_DOWN)) {
        fill_rect(cr, (struct rect){1, TILE, TILE, 3}, COLOUR_INK, 0.3);
    }
    fill_rect(cr, face_of(joined), colour, 1);
    cairo_save(cr);
    if (upright) {
        cairo_transform(cr, &(cairo_matrix_t){0, 1, 1, 0, 0, 0});
    }
    paint_plank(cr, !(joined & (upright ? HELD_UP : HELD_LEFT)),
                !(joined & (upright ? HELD_DOWN : HELD_RIGHT)), grain);
    cairo_restore(cr);
    paint_edges(cr, joined, colour);
}

void tanks_paint_iron(cairo_t *cr, unsigned joined) {
    fill_rect(cr, face_of(joined), COLOUR_IRON, 1);
    path_svg(cr, "M 0 10 L 10 0 10 10 Z");
    paint_fill(cr, 0x4b3a9c, 0.14);
    cairo_rectangle(cr, 0, 0, TILE, TILE);
    paint_stroke(cr, 0x4b4a86, 0.6, 0.6);
    paint_edges(cr, joined, COLOUR_IRON);
    path_circle(cr, 5.2, 5, 1.8);
    paint_fill(cr, 0x3b3670, 1);
    path_circle(cr, 4.8, 4.5, 1.3);
    paint_fill(cr, 0xf2f4ff, 1);
}

static void paint_ground(cairo_t *cr, const struct terrain *terrain, struct rng *rng) {
    fill_rect(cr, (struct rect){0, 0, FIELD_SIDE, FIELD_SIDE}, terrain->ground, 1);
    for (int i = 0; i < 220; i++) {
        struct vec at = {rng_between(rng, 0, FIELD_SIDE), rng_between(rng, 0, FIELD_SIDE)};
        double size = rng_between(rng, 0.6, 1.4);
        cairo_save(cr);
        cairo_translate(cr, at.x, at.y);
        cairo_scale(cr, size, size);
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
            paint_stroke(cr, terrain->growth, 0.6, 1);
        }
        cairo_restore(cr);
    }
    paint_glow(cr, FIELD_SIDE / 2.0, FIELD_SIDE / 2.0, FIELD_SIDE * 0.7, 0xffe2b0, 0.16);
}

static void paint_base(cairo_t *cr, int player) {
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

static void paint_barrier(cairo_t *cr, struct rect box) {
    fill_rect(cr, rect_inset(box, -2), COLOUR_INK, 1);
    for (int side = 0; side < 4; side++) {
        cairo_save(cr);
        cairo_translate(cr, FIELD_SIDE / 2.0, FIELD_SIDE / 2.0);
        cairo_rotate(cr, side * TAU / 4);
        cairo_translate(cr, -FIELD_SIDE / 2.0, -FIELD_SIDE / 2.0);
        for (int i = 0; i < 13; i++) {
            bool striped = i % 4 == 0;
            path_rounded(cr, (struct rect){i * 40 + 0.6, 2 - RIM, 38.8, RIM - 3.2}, 1.5);
            paint_solid(cr, striped ? COLOUR_YELLOW : 0x6f6aa8, 0.4, 1.5);
            for (int j = 0; j < 4; j++) {
                double x = i * 40 + 5 + j * 10;
                if (striped) {
                    cairo_move_to(cr, x - 2, -2);
                    cairo_line_to(cr, x + 2, 3 - RIM);
                    paint_stroke(cr, COLOUR_INK, 1, 3.4);
                } else if (j % 3 == 0) {
                    path_circle(cr, x, -5.4, 1.3);
                    paint_fill(cr, 0xd9d6f5, 1);
                }
            }
        }
        path_rounded(cr, (struct rect){1.5 - RIM, 1.5 - RIM, RIM - 2, RIM - 2}, 2);
        paint_solid(cr, COLOUR_IRON, 0.4, 2);
        cairo_restore(cr);
    }
}

void tanks_paint_board(cairo_t *cr, const struct sprite *sprite) {
    const struct tanks_map *map = sprite->data;
    struct rng rng = rng_seeded((uint64_t)sprite->variant, 'g');
    paint_barrier(cr, sprite->box);
    cairo_rectangle(cr, 0, 0, FIELD_SIDE, FIELD_SIDE);
    cairo_clip(cr);
    paint_ground(cr, terrain_of(map), &rng);
    paint_base(cr, 0);
    paint_base(cr, 1);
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
            tanks_paint_iron(cr, tanks_joined(&map->iron, cell.x, cell.y));
            cairo_restore(cr);
        }
    }
}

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

void tanks_paint_thumbnail(cairo_t *cr, const struct sprite *sprite) {
    const struct tanks_map *map = sprite->data;
    paint_source(cr, terrain_of(map)->ground, 1);
    cairo_paint(cr);
    cairo_translate(cr, sprite->box.x, sprite->box.y);
    cairo_scale(cr, sprite->box.width / GRID, sprite->box.height / GRID);
    fill_cells(cr, &map->wood, 0.6, COLOUR_GROUND);
    fill_cells(cr, &map->iron, 0.6, COLOUR_GROUND);
    fill_cells(cr, &map->wood, 0, COLOUR_WOOD);
    fill_cells(cr, &map->iron, 0, colour_light(COLOUR_IRON));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct vec at = vec_scale(box_centre(tanks_base(player)), 1.0 / TILE);
        path_circle(cr, at.x, at.y, 1.7);
        paint_solid(cr, colour_of_player(player), 0.4, 0.4);
    }
}
