#include "cabinet/widgets/skyline.h"

#include "base/rng.h"
#include "cabinet/widgets/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

enum {
    HORIZON = 500,
    TWINKLES = 16,
};

static void paint_searchlights(cairo_t *cr, double width) {
    for (int beam = -5; beam <= 5; beam++) {
        double angle = beam * 0.29;
        cairo_move_to(cr, width / 2, HORIZON + 160);
        cairo_arc(cr, width / 2, HORIZON + 160, width + CANVAS_HEIGHT, angle - TAU / 4 - 0.07,
                  angle - TAU / 4 + 0.07);
        paint_fill(cr, SKYLINE_SEARCHLIGHT, 0.06);
    }
}

static void paint_buildings(cairo_t *cr, double width, struct rng *rng, uint32_t colour,
                            double tallest) {
    for (int x = -10; x < width;) {
        int across = 40 + rng_below(rng, 50);
        int height = (int)rng_between(rng, tallest * 0.35, tallest);
        cairo_rectangle(cr, x, HORIZON - height, across - 3, height);
        paint_fill(cr, colour, 1);
        for (int y = HORIZON - height + 10; y < HORIZON - 12; y += 16) {
            for (int column = x + 7; column < x + across - 14; column += 12) {
                if (rng_chance(rng, 0.28)) {
                    cairo_rectangle(cr, column, y, 5, 8);
                    paint_fill(cr, rng_chance(rng, 0.7) ? COLOUR_YELLOW : COLOUR_PLAYER1, 0.45);
                }
            }
        }
        x += across;
    }
}

static void paint_floor(cairo_t *cr, double width) {
    cairo_rectangle(cr, 0, HORIZON, width, CANVAS_HEIGHT - HORIZON);
    paint_gradient(cr, SKYLINE_FLOOR, COLOUR_GROUND);
    for (int line = -24; line <= 24; line++) {
        cairo_move_to(cr, width / 2 + line * 44, HORIZON);
        cairo_line_to(cr, width / 2 + line * 170, CANVAS_HEIGHT);
    }
    for (int line = 0; line < 8; line++) {
        cairo_move_to(cr, 0, HORIZON + 3.6 * line * (line + 2));
        cairo_rel_line_to(cr, width, 0);
    }
    paint_stroke(cr, COLOUR_PLAYER2, 0.35, 2);
}

PLAIN_PAINTER(cabinet_skyline_sprite) {
    double width = sprite->box.width;
    struct rng rng = rng_seeded(7, 0);
    cairo_rectangle(cr, -2, -2, width + 4, CANVAS_HEIGHT + 4);
    paint_gradient(cr, COLOUR_GROUND, SKYLINE_HORIZON);
    paint_searchlights(cr, width);
    for (int star = 0; star < width / 9; star++) {
        double x = rng_between(&rng, 0, width);
        double y = rng_between(&rng, 0, HORIZON - 120);
        path_circle(cr, x, y, rng_between(&rng, 0.6, 1.5));
        paint_fill(cr, COLOUR_TEXT, rng_between(&rng, 0.2, 0.7));
    }
    paint_buildings(cr, width, &rng, SKYLINE_FAR_BUILDINGS, 250);
    paint_buildings(cr, width, &rng, SKYLINE_NEAR_BUILDINGS, 140);
    paint_floor(cr, width);
}

struct PACKED twinkle_params {
    int size;
};

PAINTER(cabinet_twinkle_sprite, struct twinkle_params) {
    paint_glow(cr, 0, 0, 12, COLOUR_TEXT, 0.1 * params->size);
    path_star(cr, 0, 0, 2 + 1.6 * params->size, 1.3, 4);
    paint_fill(cr, COLOUR_TEXT, 0.9);
}

void skyline_draw(const struct canvas *canvas, int tick) {
    sprite_draw_opaque(canvas, cabinet_skyline_sprite(canvas_whole(canvas->width)));
    struct rng rng = rng_seeded(11, 0);
    for (int i = 0; i < TWINKLES; i++) {
        double x = rng_between(&rng, 0, canvas->width);
        double y = rng_between(&rng, 10, 190);
        int size = (int)lround(2 + 2 * ease_wave(tick + 47 * i, 150 + 11 * i));
        struct sprite twinkle =
            cabinet_twinkle_sprite((struct rect){-12, -12, 24, 24}, (struct twinkle_params){size});
        sprite_draw(canvas, &twinkle, (struct vec){x, y});
    }
}
