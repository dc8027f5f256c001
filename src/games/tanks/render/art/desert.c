#include "games/tanks/render/art/desert.h"

#include "base/common.h"
#include "base/rng.h"
#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"

enum {
    HORIZON = 500
};

static void paint_sky(cairo_t *cr, double width) {
    struct rng rng = rng_seeded(7, 's');
    cairo_rectangle(cr, -2, -2, width + 4, 302);
    paint_gradient(cr, COLOUR_GROUND, DESERT_SKY_MIDDLE);
    cairo_rectangle(cr, -2, 298, width + 4, HORIZON - 280);
    paint_gradient(cr, DESERT_SKY_MIDDLE, DESERT_SKY_LOW);
    for (int i = 0; i < width / 11; i++) {
        struct vec at = {rng_between(&rng, 0, width), rng_between(&rng, 0, 380)};
        double size = rng_between(&rng, 1, 3.4);
        path_star(cr, at.x, at.y, size * 1.4, size * 0.45, 4);
        paint_fill(cr, COLOUR_TEXT, 0.9 - at.y / 520);
    }
    double moon = width * 0.885;
    paint_glow(cr, moon, 430, 190, DESERT_MOON_GLOW, 0.55);
    path_circle(cr, moon, 430, 58);
    paint_gradient(cr, DESERT_MOON_TOP, DESERT_MOONLIGHT);
    path_circle(cr, moon - 18, 408, 11);
    path_circle(cr, moon + 22, 426, 7);
    paint_fill(cr, DESERT_MOON_CRATER, 0.5);
}

static void paint_searchlight(cairo_t *cr, double x, double angle) {
    paint_push(cr, x, HORIZON, 1, angle);
    path_svg(cr, "M -3 0 L -70 -700 70 -700 3 0 Z");
    paint_fill(cr, DESERT_SEARCHLIGHT, 0.06);
    path_svg(cr, "M -2 0 L -34 -700 34 -700 2 0 Z");
    paint_fill(cr, DESERT_SEARCHLIGHT, 0.06);
    cairo_restore(cr);
}

static void paint_land(cairo_t *cr, double width) {
    for (int i = 0; i * 430 < width + 200; i++) {
        cairo_save(cr);
        cairo_translate(cr, i * 430 - 40, HORIZON + 12);
        cairo_scale(cr, 1, i % 2 ? 0.7 : 1);
        path_svg(cr, "M -40 0 L 20 -34 34 -96 110 -100 120 -70 146 -66 160 -30 230 -16 262 -30 "
                     "268 -78 290 -80 298 -30 380 0 Z");
        paint_gradient(cr, DESERT_MESA_TOP, DESERT_MESA_FOOT);
        cairo_restore(cr);
    }
    static const uint32_t dunes[] = {DESERT_DUNE_FAR, DESERT_DUNE_MIDDLE, DESERT_DUNE_NEAR};
    for (int layer = 0; layer < COUNT_OF(dunes); layer++) {
        cairo_move_to(cr, -10, CANVAS_HEIGHT + 4);
        for (int x = -10; x < width + 20; x += 10) {
            cairo_line_to(cr, x,
                          HORIZON + 62 * layer + 12 * sin(x / (110.0 + 30 * layer) + 2 * layer));
        }
        cairo_line_to(cr, width + 20, CANVAS_HEIGHT + 4);
        cairo_close_path(cr);
        paint_source(cr, colour_mix(dunes[layer], DESERT_MOONLIGHT, 0.25), 1);
        cairo_set_line_width(cr, 4);
        cairo_stroke_preserve(cr);
        paint_gradient(cr, dunes[layer], colour_shade(dunes[layer]));
    }
}

static void paint_cactus(cairo_t *cr) {
    path_svg(cr, "M -13 0 L -13 -48 Q -46 -46 -46 -78 L -46 -98 Q -37 -112 -28 -98 L -28 -78 "
                 "Q -28 -66 -13 -66 L -13 -138 Q 0 -160 13 -138 L 13 -86 Q 27 -86 27 -98 "
                 "L 27 -116 Q 36 -130 45 -116 L 45 -98 Q 45 -66 13 -68 L 13 0 Z");
    paint_solid(cr, CACTUS_BODY, 4, 9);
    path_svg(cr, "M -4 -8 L -4 -134 M -38 -80 L -38 -96 M 35 -98 L 35 -114");
    paint_stroke(cr, CACTUS_RIB, 0.5, 2);
    path_star(cr, 2, -150, 12, 6, 6);
    paint_solid(cr, CACTUS_FLOWER, 2.5, 2);
}

static void paint_sandbags(cairo_t *cr) {
    for (int row = 0; row < 3; row++) {
        for (int bag = 0; bag < 4 - row; bag++) {
            double x = bag * 52 + row * 22;
            path_rounded(cr, (struct rect){x, -26 - row * 23, 52, 26}, 12);
            paint_solid(cr, (bag + row) % 2 ? SANDBAG_DARK : SANDBAG_LIGHT, 3, 7);
            cairo_move_to(cr, x + 9, -19 - row * 23);
            cairo_rel_line_to(cr, 0, 10);
            paint_stroke(cr, SANDBAG_SEAM, 0.6, 2);
        }
    }
}

static void paint_supplies(cairo_t *cr) {
    path_rounded(cr, (struct rect){-150, -88, 58, 88}, 8);
    paint_solid(cr, SUPPLIES_DRUM, 4, 12);
    path_svg(cr, "M -150 -62 L -92 -62 M -150 -28 L -92 -28");
    paint_stroke(cr, COLOUR_INK, 0.7, 4);
    path_svg(cr, "M -121 -56 Q -108 -42 -115 -36 Q -121 -31 -127 -36 Q -134 -42 -121 -56 Z");
    paint_fill(cr, COLOUR_YELLOW, 1);
    path_rounded(cr, (struct rect){-84, -76, 80, 76}, 3);
    paint_solid(cr, WOOD_PLANK, 4, 6);
    cairo_rectangle(cr, -73, -65, 58, 54);
    paint_solid(cr, SUPPLIES_CRATE_PANEL, 1.5, 0);
    path_svg(cr, "M -73 -11 L -73 -21 -25 -65 -15 -65 -15 -55 -63 -11 Z");
    paint_solid(cr, WOOD_PLANK, 1.5, 2);
}

static void place(cairo_t *cr, void (*paint)(cairo_t *), double x, double y, double scale) {
    paint_push(cr, x, y, scale, 0);
    paint(cr);
    cairo_restore(cr);
}

PLAIN_PAINTER(tanks_desert_sprite) {
    double width = sprite->box.width;
    double scale = clamp(width / 1280, 0.6, 1);
    paint_sky(cr, width);
    paint_searchlight(cr, width * 0.06, 0.42);
    paint_searchlight(cr, width * 0.76, -0.3);
    paint_land(cr, width);
    place(cr, paint_cactus, width * 0.14, 596, 0.45 * scale);
    place(cr, paint_cactus, width * 0.83, 610, 0.55 * scale);
    place(cr, paint_cactus, 56 * scale, 680, scale);
    place(cr, paint_sandbags, -14, 716, scale);
    place(cr, paint_supplies, width - 10, 708, scale);
}

void tanks_draw_desert(const struct canvas *canvas) {
    sprite_draw_opaque(canvas, tanks_desert_sprite(canvas_whole(canvas->width)));
}
