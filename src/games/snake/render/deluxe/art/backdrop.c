#include "games/snake/render/deluxe/art/backdrop.h"

#include "base/rng.h"
#include "games/snake/render/art/plants.h"
#include "games/snake/render/deluxe/art/ornaments.h"
#include "games/snake/render/deluxe/art/palette.h"

enum {
    CLUMP_SPACING = 105
};

struct PACKED backdrop_params {
    enum look look;
    float x, y, width, height, cell;
};

static void paint_borders(cairo_t *cr, enum look look, struct rect whole, struct rect field) {
    const struct look_colours *colours = &snake_look_colours[look];
    struct rng rng = rng_seeded(look, 0);
    struct rect hidden = rect_inset(field, 30);
    for (int pass = 0; pass < 2; pass++) {
        for (int y = 10, row = 0; y < whole.height + 60; y += CLUMP_SPACING, row++) {
            for (int x = row % 2 * CLUMP_SPACING / 2; x < whole.width + 60; x += CLUMP_SPACING) {
                struct vec at = {x + rng_between(&rng, -16, 16), y};
                double size = rng_between(&rng, 56, 84);
                if (rect_contains(hidden, at)) {
                    continue;
                }
                for (int leaf = 0; leaf < 5 && pass == 0; leaf++) {
                    snake_paint_leaf(
                        cr, at, size + TAU * leaf / 5, size * 0.85,
                        colour_mix(colours->foliage, colours->outside, leaf % 2 * 0.35));
                }
                if (pass == 1) {
                    snake_paint_ornament(cr, look, at, size, x + y);
                }
            }
        }
    }
    // The borders are dimmed, so that the eye stays on the maze.
    paint_source(cr, colour_mix(colours->outside, COLOUR_GROUND, 0.5), 0.45);
    cairo_paint(cr);
}

static void paint_fence(cairo_t *cr, uint32_t colour, struct rect field, double cell) {
    double thickness = cell * 0.42;
    path_rounded(cr, rect_inset(field, -thickness - 7), thickness + 7);
    paint_fill(cr, COLOUR_INK, 0.35);
    path_rounded(cr, rect_inset(field, -thickness), thickness);
    paint_solid(cr, colour, 2.5, 3);
    for (int i = 2; i * cell < fmax(field.width, field.height); i += 3) {
        if (i * cell < field.width - 1) {
            cairo_rectangle(cr, field.x + i * cell, field.y - thickness, 2,
                            field.height + 2 * thickness);
        }
        if (i * cell < field.height - 1) {
            cairo_rectangle(cr, field.x - thickness, field.y + i * cell,
                            field.width + 2 * thickness, 2);
        }
    }
    paint_fill(cr, COLOUR_INK, 0.45);
}

static void paint_floor(cairo_t *cr, uint32_t colour, struct rect field, double cell) {
    path_rounded(cr, rect_inset(field, -cell * 0.1), cell * 0.2);
    paint_solid(cr, colour, 2, 0);
    for (int y = 0; (y + 0.5) * cell < field.height; y++) {
        for (int x = y % 2; (x + 0.5) * cell < field.width; x += 2) {
            cairo_rectangle(cr, field.x + x * cell, field.y + y * cell, cell, cell);
        }
    }
    paint_fill(cr, COLOUR_WHITE, 0.035);
}

PAINTER(snake_backdrop_sprite, struct backdrop_params) {
    const struct look_colours *colours = &snake_look_colours[params->look];
    struct rect field = {params->x, params->y, params->width, params->height};
    paint_source(cr, colours->outside, 1);
    cairo_paint(cr);
    paint_borders(cr, params->look, sprite->box, field);
    paint_fence(cr, colours->fence, field, params->cell);
    paint_floor(cr, colours->floor, field, params->cell);
}

void snake_draw_backdrop(const struct canvas *canvas, enum look look, struct rect field,
                         double cell) {
    struct backdrop_params params = {
        look, (float)field.x, (float)field.y, (float)field.width, (float)field.height, (float)cell};
    sprite_draw_opaque(canvas, snake_backdrop_sprite(canvas_whole(canvas->width), params));
}
