#include "games/tanks/render/art/walls.h"

#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"

// This runs for every cell of wood in every frame, so it reads the rows directly.
unsigned tanks_wall_joins(const struct grid *grid, int x, int y) {
    uint64_t cell = UINT64_C(1) << x;
    uint64_t above = y > 0 ? grid->rows[y - 1] : 0;
    uint64_t below = y + 1 < GRID ? grid->rows[y + 1] : 0;
    return (above & cell ? HELD_UP : 0U) | (below & cell ? HELD_DOWN : 0U) |
           (grid->rows[y] & cell >> 1 ? HELD_LEFT : 0U) |
           (grid->rows[y] & cell << 1 ? HELD_RIGHT : 0U);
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

// Paints light, shade and an outline on each side where the wall ends.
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

// Paints a plank that runs to the right, with a nail where it starts or ends.
static void paint_plank(cairo_t *cr, bool starts, bool ends, int grain) {
    static const char *const lines[] = {"M 0 3.6 Q 4 2.6 8 3.6 M 3 7 L 9.5 7",
                                        "M 1 3.6 L 6 3.6 M 0 7 Q 5 7.8 10 7",
                                        "M 2.6 5.4 Q 5 3 7.6 5.4 Q 5 7.6 2.6 5.4"};
    fill_rect(cr, (struct rect){0, 0, TILE + !ends, 1.1}, WOOD_GAP, 0.9);
    fill_rect(cr, (struct rect){0, 1.1, TILE + !ends, 0.9}, COLOUR_WHITE, 0.25);
    if (starts || ends) {
        path_circle(cr, starts ? 4 : 5.4, 5.2, 1);
        paint_fill(cr, WOOD_NAIL, 0.9);
    } else {
        path_svg(cr, lines[grain % COUNT_OF(lines)]);
        paint_stroke(cr, WOOD_GRAIN, 0.5, 0.7);
    }
}

void tanks_paint_wood(cairo_t *cr, unsigned joined, int grain) {
    // The planks of a thin wall run along it.
    bool vertical = !(joined & (HELD_LEFT | HELD_RIGHT));
    uint32_t colour = colour_mix(WOOD_PLANK, WOOD_DARK_PLANK, !vertical && grain >= 3 ? 0.45 : 0);
    if (!(joined & HELD_DOWN)) {
        fill_rect(cr, (struct rect){1, TILE, TILE, 3}, COLOUR_INK, 0.3);
    }
    fill_rect(cr, face_of(joined), colour, 1);
    cairo_save(cr);
    if (vertical) {
        cairo_transform(cr, &(cairo_matrix_t){0, 1, 1, 0, 0, 0});
    }
    paint_plank(cr, !(joined & (vertical ? HELD_UP : HELD_LEFT)),
                !(joined & (vertical ? HELD_DOWN : HELD_RIGHT)), grain);
    cairo_restore(cr);
    paint_edges(cr, joined, colour);
}

void tanks_paint_iron(cairo_t *cr, unsigned joined) {
    fill_rect(cr, face_of(joined), IRON_PLATE, 1);
    path_svg(cr, "M 0 10 L 10 0 10 10 Z");
    paint_fill(cr, IRON_SHADE, 0.14);
    cairo_rectangle(cr, 0, 0, TILE, TILE);
    paint_stroke(cr, IRON_SEAM, 0.6, 0.6);
    paint_edges(cr, joined, IRON_PLATE);
    path_circle(cr, 5.2, 5, 1.8);
    paint_fill(cr, IRON_RIVET_SHADOW, 1);
    path_circle(cr, 4.8, 4.5, 1.3);
    paint_fill(cr, IRON_RIVET, 1);
}

struct PACKED wood_params {
    unsigned joined;
    int grain;
};

PAINTER(tanks_wood_sprite, struct wood_params) {
    tanks_paint_wood(cr, params->joined, params->grain);
}

struct PACKED chips_params {
    int turn;
};

PAINTER(tanks_chips_sprite, struct chips_params) {
    cairo_rotate(cr, params->turn * 1.3);
    path_svg(cr, "M -4 -2 L 0 -3.5 M 2 1 L 3.5 3.5 M -2 3 L -1 2.5");
    paint_stroke(cr, WOOD_PLANK, 0.4, 1.1);
}

void tanks_draw_wood(const struct canvas *field, const struct grid *standing,
                     const struct grid *original) {
    for (int y = 0; y < GRID; y++) {
        // Each turn of the loop takes the lowest cell that is left in the row.
        for (uint64_t row = original->rows[y]; row; row &= row - 1) {
            int x = __builtin_ctzll(row);
            if (grid_has(standing, x, y)) {
                struct wood_params params = {tanks_wall_joins(standing, x, y),
                                             (x + 2 * y) % 3 + y % 2 * 3};
                struct sprite wood = tanks_wood_sprite((struct rect){-1, -1, 13, 14}, params);
                sprite_draw(field, &wood, (struct vec){x * TILE, y * TILE});
            } else {
                struct sprite chips = tanks_chips_sprite((struct rect){-6, -6, 12, 12},
                                                         (struct chips_params){(x + 3 * y) % 5});
                sprite_draw(field, &chips, box_centre(cell_box((struct cell){x, y})));
            }
        }
    }
}
