#include "games/tanks/render/deluxe/art/scenery.h"

#include "games/tanks/render/art/commander.h"
#include "games/tanks/render/art/desert.h"
#include "games/tanks/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"

static void path_hills(cairo_t *cr, double width, double y, double height, double wavelength) {
    cairo_move_to(cr, -10, CANVAS_HEIGHT + 4);
    for (int x = -10; x < width + 20; x += 10) {
        cairo_line_to(cr, x,
                      y + height * (sin(x / wavelength + y) + 0.4 * sin(x / wavelength * 2.7)));
    }
    cairo_line_to(cr, width + 20, CANVAS_HEIGHT + 4);
    cairo_close_path(cr);
}

static void paint_peaks(cairo_t *cr, double width, uint32_t colour, struct rng *rng) {
    for (int x = -60; x < width + 100; x += 150) {
        cairo_save(cr);
        cairo_translate(cr, x, 540);
        cairo_scale(cr, 1, rng_between(rng, 0.7, 1.3));
        path_svg(cr, "M -140 0 L -40 -130 -20 -118 10 -190 70 -96 90 -104 160 0 Z");
        paint_gradient(cr, SNOW_WHITE, colour_shade(colour));
        path_svg(cr, "M 10 -190 L 70 -96 90 -104 160 0 30 0 44 -60 16 -100 Z");
        paint_fill(cr, COLOUR_SHADE, 0.3);
        cairo_restore(cr);
    }
}

static void paint_aurora(cairo_t *cr, double width) {
    for (int x = 0; x < width; x += 8) {
        double foot = 230 + 60 * sin(x / 150.0) + 24 * sin(x / 47.0);
        for (int part = 1; part <= 4; part++) {
            cairo_rectangle(cr, x, foot - 34 * part, 8, 34 * part);
            paint_fill(cr, AURORA_GREEN, 0.05 + 0.02 * sin(x / 23.0));
        }
    }
}

static void paint_tree(cairo_t *cr, enum landscape landscape, uint32_t colour) {
    if (landscape == LANDSCAPE_GLACIER) {
        path_svg(cr, "M 0 -170 L 30 -110 16 -110 46 -58 28 -58 60 -8 8 -8 8 20 -8 20 -8 -8 -60 -8 "
                     "-28 -58 -46 -58 -16 -110 -30 -110 Z");
        paint_fill(cr, colour, 1);
        path_svg(cr, "M 0 -170 L 18 -134 4 -140 -6 -128 -18 -134 Z");
        paint_fill(cr, SNOW_WHITE, 0.8);
        return;
    }
    path_svg(cr, "M -44 20 Q -12 -10 -10 -150 L 10 -150 Q 12 -10 44 20 L 14 0 0 22 -14 0 Z");
    paint_fill(cr, colour, 1);
    path_ellipse(cr, 0, -180, 80, 40, 0);
    path_ellipse(cr, -50, -150, 52, 26, 0);
    path_ellipse(cr, 54, -146, 46, 24, 0);
    paint_fill(cr, colour, 1);
    path_svg(cr, "M -84 -140 L -84 -80 M -60 -130 L -60 -56 M 44 -130 L 44 -70 M 80 -136 L 80 -90");
    paint_stroke(cr, colour, 1, 5);
}

struct PACKED landscape_params {
    enum landscape landscape;
};

PAINTER(battle_landscape_sprite, struct landscape_params) {
    const struct sky_colours *sky = &battle_skies[params->landscape];
    double width = sprite->box.width;
    struct rng rng = rng_seeded(params->landscape, 's');
    cairo_rectangle(cr, -2, -2, width + 4, 262);
    paint_gradient(cr, COLOUR_GROUND, sky->middle);
    cairo_rectangle(cr, -2, 258, width + 4, 320);
    paint_gradient(cr, sky->middle, sky->low);
    if (params->landscape == LANDSCAPE_GLACIER) {
        paint_aurora(cr, width);
        paint_peaks(cr, width, sky->far, &rng);
    }
    path_hills(cr, width, 530, 14, 120);
    paint_gradient(cr, sky->far, sky->near);
    path_hills(cr, width, 640, 12, 170);
    paint_gradient(cr, sky->near, sky->trees);
    for (int x = 20; x < width + 60; x += 124) {
        double size = rng_between(&rng, 0.6, 1.1);
        paint_push(cr, x, 560 + 130 * size, size, 0);
        paint_tree(cr, params->landscape, sky->trees);
        cairo_restore(cr);
    }
    // These are fireflies over the marsh, and snow over the glacier.
    for (int i = 0; i < width / 14; i++) {
        struct vec at = {rng_between(&rng, 0, width), rng_between(&rng, 0, CANVAS_HEIGHT)};
        paint_glow(cr, at.x, at.y, rng_between(&rng, 3, 8),
                   params->landscape == LANDSCAPE_MARSH ? BRUSH_TIP : SNOW_WHITE, 1);
    }
}

void battle_draw_landscape(const struct canvas *canvas, enum landscape landscape) {
    if (landscape == LANDSCAPE_DESERT) {
        tanks_draw_desert(canvas);
    } else {
        sprite_draw_opaque(canvas, battle_landscape_sprite(canvas_whole(canvas->width),
                                                           (struct landscape_params){landscape}));
    }
}

PLAIN_PAINTER(battle_dawn_sprite) {
    double width = sprite->box.width;
    cairo_rectangle(cr, -2, -2, width + 4, 420);
    paint_gradient(cr, DAWN_SKY_TOP, DAWN_SKY_LOW);
    for (int ray = 0; ray < 12; ray++) {
        cairo_move_to(cr, width / 2, 340);
        cairo_arc(cr, width / 2, 340, 900, TAU / 2 + ray * TAU / 23,
                  TAU / 2 + (ray + 0.5) * TAU / 23);
    }
    paint_fill(cr, DAWN_SUN, 0.14);
    paint_glow(cr, width / 2, 330, 330, DAWN_SUN, 0.9);
    path_circle(cr, width / 2, 330, 130);
    paint_gradient(cr, COLOUR_WHITE, DAWN_SUN);
    path_hills(cr, width, 360, 20, 110);
    paint_gradient(cr, DAWN_HILL_FAR, DAWN_SKY_LOW);
    path_hills(cr, width, 410, 8, 190);
    paint_gradient(cr, DAWN_HILL_NEAR, colour_shade(BRUSH_SHADOW));
    cairo_rectangle(cr, -2, 458, width + 4, 52);
    paint_gradient(cr, DAWN_ROAD, colour_shade(DAWN_ROAD));
    struct rng rng = rng_seeded(1, 'd');
    for (int i = 0; i < width / 10; i++) {
        struct vec at = {rng_between(&rng, 0, width), rng_between(&rng, 524, CANVAS_HEIGHT)};
        path_star(cr, at.x, at.y, at.y / 90, at.y / 200, 6);
        paint_fill(cr, i % 3 ? BRUSH_FLOWER : COLOUR_YELLOW, 0.85);
    }
}

void battle_draw_dawn(const struct canvas *canvas) {
    sprite_draw_opaque(canvas, battle_dawn_sprite(canvas_whole(canvas->width)));
}

static void paint_side_turret(cairo_t *cr, const struct side_tank_params *params) {
    bool friendly = params->crew < MAX_PLAYERS;
    if (friendly) {
        paint_push(cr, -12, -132, 0.7, 0);
        tanks_paint_commander(cr, params->crew, params->cheering ? MOOD_HAPPY : MOOD_DETERMINED);
        cairo_restore(cr);
    }
    path_rounded(cr, (struct rect){20, -88, 74, 14}, 2);
    paint_solid(cr, friendly ? TANK_BARREL : ENEMY_METAL, 3.5, 5);
    path_rounded(cr, (struct rect){86, -92, 18, 22}, 4);
    paint_solid(cr, params->colour, 3.5, 5);
    path_svg(cr, friendly
                     ? "M -58 -58 C -60 -96 -44 -102 -12 -102 C 24 -102 36 -94 36 -58 Z"
                     : "M -56 -58 L -50 -98 -38 -116 -30 -100 -16 -118 -8 -100 22 -100 42 -58 Z");
    paint_solid(cr, params->colour, 4, 8);
    if (friendly) {
        path_star(cr, -12, -79, 15, 6.5, 5);
        paint_fill(cr, COLOUR_WHITE, 1);
    } else {
        paint_glow(cr, 6, -80, 30, DANGER_RED, 1);
        path_svg(cr, "M -12 -90 L 22 -80 20 -72 -8 -74 Z");
        paint_solid(cr, CORE_HOT, 2.5, 0);
    }
}

SET_PAINTER(battle_side_tank_sprite, struct side_tank_params, frame, 2) {
    cairo_scale(cr, sprite->box.width / 220, sprite->box.width / 220);
    path_ellipse(cr, 0, 0, 104, 8, 0);
    paint_fill(cr, COLOUR_INK, 0.4);
    paint_side_turret(cr, params);
    struct rect belt = {-92, -42, 180, 40};
    path_rounded(cr, belt, 20);
    paint_solid(cr, TANK_TREAD, 4, 0);
    cairo_save(cr);
    cairo_set_dash(cr, (double[]){4, 10}, 2, 7 * params->frame);
    path_rounded(cr, rect_inset(belt, 1), 19);
    paint_stroke(cr, TANK_TREAD_LINK, 1, 4);
    cairo_restore(cr);
    for (int wheel = 0; wheel < 5; wheel++) {
        path_circle(cr, -70 + wheel * 34, -21, 13);
        paint_solid(cr, IRON_PLATE, 2, 4);
        path_circle(cr, -70 + wheel * 34, -21, 5);
        paint_solid(cr, params->colour, 1.5, 1);
    }
    path_svg(cr, "M -98 -34 L -88 -62 62 -62 98 -34 Z");
    paint_solid(cr, colour_mix(params->colour, COLOUR_SHADE, 0.16), 4, 8);
    path_ellipse(cr, 68, -47, 6, 7, 0);
    paint_solid(cr, TANK_HEADLAMP, 2.5, 0);
}

void battle_draw_side_tank(const struct canvas *canvas, struct side_tank_params params,
                           struct vec at, double width, bool mirrored) {
    struct sprite tank = battle_side_tank_sprite(
        (struct rect){-width / 2, -0.8 * width, width, 0.85 * width}, params);
    sprite_draw_altered(canvas, &tank, at, mirrored, 0);
}
