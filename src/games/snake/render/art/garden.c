#include "games/snake/render/art/garden.h"

#include "base/common.h"
#include "base/rng.h"
#include "games/snake/render/art/plants.h"
#include "games/snake/render/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

enum {
    FIREFLIES = 14
};

static void paint_mushroom(cairo_t *cr, struct vec at, double scale) {
    paint_push(cr, at.x, at.y, scale, 0);
    paint_glow(cr, 0, -52, 90, GARDEN_MUSHROOM_GLOW, 0.45);
    path_svg(cr, "M -9 -46 Q -10 -20 -15 0 Q 0 6 15 0 Q 10 -20 9 -46 Z");
    paint_solid(cr, GARDEN_MUSHROOM_STEM, 3, 6);
    path_svg(cr, "M -42 -44 C -40 -92 40 -92 42 -44 Q 0 -32 -42 -44 Z");
    paint_solid(cr, GARDEN_MUSHROOM_CAP, 3, 7);
    path_ellipse(cr, -20, -58, 7, 5, -0.5);
    path_ellipse(cr, 4, -68, 8, 5, 0);
    path_ellipse(cr, 22, -54, 6, 4.5, 0.4);
    path_ellipse(cr, -2, -49, 4, 3, 0);
    paint_fill(cr, COLOUR_TEXT, 1);
    cairo_restore(cr);
}

static void paint_sky(cairo_t *cr, struct rng *rng, double width) {
    cairo_rectangle(cr, -2, -2, width + 4, 560);
    paint_gradient(cr, COLOUR_GROUND, GARDEN_HORIZON);
    for (int star = 0; star < width / 14; star++) {
        double x = rng_between(rng, 0, width);
        double y = rng_between(rng, 0, 400);
        double size = rng_between(rng, 1.5, 4.5);
        path_star(cr, x, y, size, size * 0.35, 4);
        paint_fill(cr, COLOUR_TEXT, 0.9 - y / 520);
    }
    struct vec moon = {width * 0.1 + 10, 418};
    paint_glow(cr, moon.x, moon.y, 190, GARDEN_MOONLIGHT, 0.5);
    path_circle(cr, moon.x, moon.y, 52);
    paint_fill(cr, GARDEN_MOON, 1);
    path_circle(cr, moon.x - 16, moon.y - 16, 11);
    path_circle(cr, moon.x + 18, moon.y + 2, 8);
    path_circle(cr, moon.x + 8, moon.y - 28, 5);
    paint_fill(cr, GARDEN_MOON_CRATER, 1);
}

static void paint_bushes(cairo_t *cr, struct rng *rng, double width, double top, uint32_t colour) {
    for (int x = -30; x < width + 60; x += 52) {
        double radius = rng_between(rng, 38, 64);
        path_circle(cr, x, top + rng_between(rng, 40, 72), radius);
    }
    cairo_rectangle(cr, -2, top + 60, width + 4, CANVAS_HEIGHT);
    paint_fill(cr, colour, 1);
}

static void paint_pickets(cairo_t *cr, double width) {
    cairo_rectangle(cr, -2, 522, width + 4, 9);
    for (int x = 4; x < width; x += 34) {
        cairo_save(cr);
        cairo_translate(cr, x, 492);
        path_svg(cr, "M 0 14 L 10 0 20 14 20 110 0 110 Z");
        cairo_restore(cr);
    }
    paint_gradient(cr, GARDEN_PICKET_TOP, GARDEN_PICKET_FOOT);
}

static void paint_flower_bed(cairo_t *cr, struct rng *rng, double edge, double inward) {
    static const uint32_t petals[] = {GARDEN_PINK_PETAL, COLOUR_TEXT, GARDEN_VIOLET_PETAL};
    for (int i = 0; i < COUNT_OF(petals); i++) {
        struct vec bloom = {edge + inward * (34 + 52 * i),
                            520 + 34 * i + rng_between(rng, -18, 18)};
        cairo_move_to(cr, bloom.x, bloom.y);
        cairo_curve_to(cr, bloom.x, 620, bloom.x - inward * 20, 660, bloom.x - inward * 24, 720);
        paint_stroke(cr, GARDEN_LEAF, 1, 5);
        paint_glow(cr, bloom.x, bloom.y, 60, petals[i], 0.3);
        snake_paint_flower(cr, bloom, 26 - 3 * i, petals[i]);
    }
    for (int i = 0; i < 6; i++) {
        snake_paint_leaf(cr, (struct vec){edge + inward * 10, 734}, inward * (0.27 * i - 0.1),
                         rng_between(rng, 130, 180), i % 2 ? GARDEN_LEAF : GARDEN_DARK_LEAF);
    }
    paint_mushroom(cr, (struct vec){edge + inward * 128, 716}, 0.95);
    paint_mushroom(cr, (struct vec){edge + inward * 76, 724}, 0.6);
}

PLAIN_PAINTER(snake_garden_sprite) {
    double width = sprite->box.width;
    struct rng rng = rng_seeded(7, 0);
    paint_sky(cr, &rng, width);
    paint_bushes(cr, &rng, width, 430, GARDEN_FAR_BUSH);
    paint_pickets(cr, width);
    paint_bushes(cr, &rng, width, 548, GARDEN_NEAR_BUSH);
    cairo_rectangle(cr, -2, 626, width + 4, 100);
    paint_gradient(cr, GARDEN_NEAR_BUSH, GARDEN_GRASS);
    for (int x = 0; x < width; x += 15) {
        double lean = rng_between(&rng, -0.6, 0.6);
        double length = rng_between(&rng, 26, 58);
        snake_paint_leaf(cr, (struct vec){x, 728}, lean, length,
                         x % 2 ? GARDEN_LEAF : GARDEN_DARK_LEAF);
    }
    // On a narrow screen the flower beds move outwards, to leave the middle free.
    double aside = fmax(0, (640 - width) / 3);
    paint_flower_bed(cr, &rng, -aside, 1);
    paint_flower_bed(cr, &rng, width + aside, -1);
}

void snake_draw_garden(const struct canvas *canvas) {
    sprite_draw_opaque(canvas, snake_garden_sprite(canvas_whole(canvas->width)));
}

struct PACKED firefly_params {
    int brightness;
};

PAINTER(snake_firefly_sprite, struct firefly_params) {
    paint_glow(cr, 0, 0, 16, GARDEN_FIREFLY_GLOW, 0.2 * params->brightness);
    path_circle(cr, 0, 0, 2);
    paint_fill(cr, GARDEN_FIREFLY, 0.25 * params->brightness);
}

void snake_draw_fireflies(const struct canvas *canvas, int age) {
    for (int i = 0; i < FIREFLIES; i++) {
        double edge = 90 + 70 * ease_wave(age + 211 * i, 700 + 37 * i);
        struct vec at = {i % 2 ? edge : canvas->width - edge,
                         500 + 170 * ease_wave(age + 389 * i, 900 + 61 * i)};
        int brightness = (int)lround(2.5 + 1.5 * ease_wave(age + 29 * i, 130));
        struct sprite firefly = snake_firefly_sprite((struct rect){-16, -16, 32, 32},
                                                     (struct firefly_params){brightness});
        sprite_draw(canvas, &firefly, at);
    }
}
