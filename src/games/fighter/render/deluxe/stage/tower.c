// Draws the roof of the Baron's tower, high above the city. When he overloads, the sky turns red,
// the dynamo races, the signs break and lightning strikes the coils.
#include "base/language.h"
#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/render/stage/market.h"
#include "gfx/ui/text.h"

enum {
    DYNAMO_Y = 290,
    DYNAMO_RADIUS = 170,
    COIL_X = 430,
    COIL_Y = 200,
};

struct scheme {
    uint32_t sky[3], cloud, city, steel, first, second; // The last two are the neon's.
    bool overloaded;
};

static const struct scheme calm = {{TOWER_SKY_HIGH, TOWER_SKY_MIDDLE, TOWER_SKY_LOW},
                                   TOWER_CLOUD,
                                   TOWER_CITY,
                                   TOWER_STEEL,
                                   TOWER_CYAN,
                                   TOWER_PINK,
                                   false};
static const struct scheme overload = {{OVERLOAD_SKY_HIGH, OVERLOAD_SKY_MIDDLE, OVERLOAD_SKY_LOW},
                                       OVERLOAD_CLOUD,
                                       OVERLOAD_CITY,
                                       OVERLOAD_STEEL,
                                       OVERLOAD_AMBER,
                                       OVERLOAD_RED,
                                       true};

static void paint_sky(struct scenery *scenery, const struct scheme *scheme) {
    fighter_paint_sky(scenery, scheme->sky, scheme->overloaded ? 0 : 50);
    for (int cloud = 0; cloud < (scheme->overloaded ? 14 : 5); cloud++) {
        fighter_paint_cloud(scenery->cr,
                            (struct vec){cloud * 433 % 1200 - 600, 300 - cloud * 170 % 760},
                            1.4 + cloud % 3 * 0.5, scheme->sky[0], scheme->cloud);
    }
    for (int beam = -3; beam <= 3 && !scheme->overloaded; beam += 2) {
        paint_push(scenery->cr, beam * 200, HORIZON, 1, 0);
        cairo_rotate(scenery->cr, beam * 0.09);
        path_svg(scenery->cr, "M -6 0 L -80 -1200 80 -1200 6 0 Z");
        paint_fill(scenery->cr, scheme->first, 0.07);
        cairo_restore(scenery->cr);
    }
}

static void paint_city(struct scenery *scenery, const struct scheme *scheme) {
    fighter_paint_skyline(scenery, HORIZON, 150, scheme->city);
}

static void paint_sign(cairo_t *cr, const struct scheme *scheme, int side) {
    paint_push(cr, side * 575, 0, 1, 0);
    stroke_svg(cr, "M -50 560 L -50 300 50 400 -50 480 50 560 50 300", scheme->steel, 8);
    cairo_translate(cr, 0, 300);
    cairo_rotate(cr, scheme->overloaded ? side * 0.2 : 0);
    path_rounded(cr, (struct rect){-80, -250, 160, 260}, 14);
    paint_fill(cr, scheme->steel, 1);
    path_rounded(cr, (struct rect){-68, -238, 136, 236}, 10);
    fighter_stroke_neon(cr, scheme->second, 4);
    // The signs say electric power, and neon.
    text_path(cr, side < 0 ? "电" : "霓", (struct vec){0, -174}, 100);
    paint_fill(cr, scheme->first, 1);
    text_path(cr, side < 0 ? "力" : "虹", (struct vec){0, -68}, 100);
    paint_fill(cr, scheme->first, scheme->overloaded ? 0.2 : 1);
    cairo_restore(cr);
}

static void paint_dynamo(struct scenery *scenery, const struct scheme *scheme) {
    cairo_t *cr = scenery->cr;
    paint_sign(cr, scheme, -1);
    paint_sign(cr, scheme, 1);
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, 0, 0, side, 0);
        fill_svg(cr,
                 "M -1 562 L -1 -330 12 -120 40 -100 40 20 90 50 90 140 230 300 230 380 290 420 "
                 "290 490 350 520 350 562 Z",
                 side < 0 ? scheme->steel : colour_mix(scheme->steel, COLOUR_INK, 0.3));
        path_svg(cr, "M 22 -90 L 22 32 70 62 70 110 M 212 320 L 212 390 270 430 270 500 330 532");
        fighter_stroke_neon(cr, scheme->second, 3);
        cairo_restore(cr);
    }
    path_circle(cr, 0, DYNAMO_Y, DYNAMO_RADIUS + 22);
    paint_solid(cr, colour_mix(scheme->steel, scheme->cloud, 0.5), 0, 12);
    path_circle(cr, 0, DYNAMO_Y, DYNAMO_RADIUS - 22);
    paint_gradient(cr, colour_mix(scheme->steel, COLOUR_INK, 0.6),
                   colour_mix(scheme->steel, scheme->first, scheme->overloaded ? 0.45 : 0.2));
    // The Baron's mark is a top hat with a bolt for a band.
    paint_push(cr, 0, DYNAMO_Y, 1, 0);
    cairo_rotate(cr, scheme->overloaded ? -0.3 : 0);
    path_svg(cr,
             "M -52 44 L -62 -84 Q 0 -100 62 -84 L 52 44 M -100 34 Q 0 92 100 34 Q 0 58 -100 34");
    fighter_stroke_neon(cr, scheme->first, 5);
    path_svg(cr, "M -52 14 L -8 -4 -4 22 52 0");
    fighter_stroke_neon(cr, scheme->second, 5);
    cairo_restore(cr);
    if (scheme->overloaded) {
        stroke_svg(cr,
                   "M 130 150 L 84 214 104 240 50 300 M 84 214 L 40 206 M -180 350 L -110 330 "
                   "-96 372 -40 380",
                   COLOUR_INK, 5);
    }
}

static void paint_coils(struct scenery *scenery, const struct scheme *scheme) {
    cairo_t *cr = scenery->cr;
    uint32_t metal = colour_mix(scheme->steel, scheme->cloud, 0.7);
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, side * COIL_X, 0, side, 0);
        stroke_svg(cr, "M 0 300 Q 240 520 560 330 M 0 350 Q 240 580 560 420", COLOUR_INK, 6);
        fill_svg(cr, "M -56 562 L -40 470 -14 460 -14 220 14 220 14 460 40 470 56 562 Z",
                 scheme->steel);
        for (int ring = 0; ring < 7; ring++) {
            path_ellipse(cr, 0, 262 + ring * 29, 30 + ring * 2, 10, 0);
            paint_solid(cr, TOWER_COPPER, 0, 6);
        }
        path_circle(cr, 0, COIL_Y, 38);
        paint_solid(cr, metal, 0, 12);
        fill_box(cr, 400, 240, 200, 322, scheme->steel);
        path_svg(cr, "M 420 262 L 420 540 M 446 262 L 446 540");
        fighter_stroke_neon(cr, scheme->first, 3);
        cairo_restore(cr);
    }
    fighter_paint_band(scenery, 534, HORIZON, scheme->steel, COLOUR_INK);
    path_svg(cr, "M -1100 536 L 1100 536");
    fighter_stroke_neon(cr, scheme->second, 3);
}

static void paint_floor(struct scenery *scenery, const struct scheme *scheme) {
    cairo_t *cr = scenery->cr;
    fighter_paint_paving(scenery, colour_mix(scheme->steel, scheme->cloud, 0.6), scheme->steel, 170,
                         true);
    fighter_paint_pool(cr, 0, 420, scheme->first);
    path_svg(cr, "M -340 566 L -623 860 M 340 566 L 623 860 M -680 566 L -1246 860 M 680 566 "
                 "L 1246 860");
    fighter_stroke_neon(cr, colour_mix(scheme->second, scheme->steel, 0.4), 3);
    if (scheme->overloaded) {
        path_svg(cr,
                 "M -40 566 L -90 596 -20 612 -130 660 -60 690 -150 780 M -20 612 L 110 630 170 "
                 "672 300 690 M 620 570 L 560 600 700 640 640 700 M -640 570 L -720 620 -600 650");
        fighter_stroke_neon(cr, colour_mix(scheme->first, scheme->second, 0.5), 3);
    }
}

struct PACKED bolt_params {
    uint32_t colour;
    int shape;
};

// The bolt runs from the origin to the far corner of the sprite's box.
SET_PAINTER(fighter_stage_bolt_sprite, struct bolt_params, shape, 3) {
    struct rect box = rect_inset(sprite->box, 40);
    struct vec end = {2 * box.x + box.width, 2 * box.y + box.height};
    struct rng rng = rng_seeded(params->shape, 'b');
    cairo_move_to(cr, 0, 0);
    for (int joint = 1; joint < 10; joint++) {
        double x = end.x * joint / 10 + rng_between(&rng, -24, 24);
        cairo_line_to(cr, x, end.y * joint / 10 + rng_between(&rng, -24, 24));
    }
    cairo_line_to(cr, end.x, end.y);
    fighter_stroke_neon(cr, params->colour, 4);
}

static void draw_bolt(const struct canvas *field, struct vec from, struct vec reach, int shape,
                      uint32_t colour) {
    struct rect box = {fmin(reach.x, 0), fmin(reach.y, 0), fabs(reach.x), fabs(reach.y)};
    draw_at(
        field,
        fighter_stage_bolt_sprite(rect_inset(box, -40), (struct bolt_params){colour, shape % 3}),
        from.x, from.y);
}

static void draw_dynamo(const struct canvas *field, struct stage_motion motion,
                        const struct scheme *scheme) {
    for (int lamp = 0; lamp < 12; lamp++) {
        double angle = TAU * (lamp / 12.0 + motion.clock / (scheme->overloaded ? 150.0 : 900.0));
        fighter_draw_lamp(
            field, (struct vec){DYNAMO_RADIUS * cos(angle), DYNAMO_Y + DYNAMO_RADIUS * sin(angle)},
            48, lamp % 3 ? scheme->first : scheme->second);
    }
    fighter_draw_lamp(field, (struct vec){0, -330}, motion.clock % 90 < 45 ? 96 : 48,
                      scheme->second);
}

static void draw_coils(const struct canvas *field, struct stage_motion motion,
                       const struct scheme *scheme) {
    for (int side = -1; side <= 1; side += 2) {
        int clock = motion.clock + (side + 1) * 37;
        struct vec ball = {side * COIL_X, COIL_Y};
        if (motion.excitement > 0 || clock % (scheme->overloaded ? 60 : 200) < 30) {
            draw_bolt(field, ball, (struct vec){-side * 230, 20}, clock / 7, scheme->first);
            fighter_draw_lamp(field, ball, 130, scheme->first);
        }
        if (scheme->overloaded && clock % 150 < 21) {
            draw_bolt(field, ball, (struct vec){side * 60, -620}, clock / 150, COLOUR_TEXT);
        }
    }
}

static void draw_embers(const struct canvas *field, struct stage_motion motion) {
    for (int ember = 0; ember < 30; ember++) {
        double risen = fmod(motion.clock * (1.6 + ember % 4 * 0.5) + ember * 97, 900);
        fighter_draw_lamp(field,
                          (struct vec){ember * 263 % 1800 - 960 + risen * 0.25 +
                                           14 * ease_wave(motion.clock + ember * 20, 90),
                                       600 - risen},
                          ember % 3 ? 14 : 28, OVERLOAD_AMBER);
    }
}

// A layer's functions take no scheme, so this defines a set of them for one.
#define SCHEME_FUNCTIONS(scheme)                                                                   \
    static void scheme##_sky(struct scenery *scenery) {                                            \
        paint_sky(scenery, &(scheme));                                                             \
    }                                                                                              \
    static void scheme##_city(struct scenery *scenery) {                                           \
        paint_city(scenery, &(scheme));                                                            \
    }                                                                                              \
    static void scheme##_dynamo(struct scenery *scenery) {                                         \
        paint_dynamo(scenery, &(scheme));                                                          \
    }                                                                                              \
    static void scheme##_coils(struct scenery *scenery) {                                          \
        paint_coils(scenery, &(scheme));                                                           \
    }                                                                                              \
    static void scheme##_floor(struct scenery *scenery) {                                          \
        paint_floor(scenery, &(scheme));                                                           \
    }                                                                                              \
    static void scheme##_lamps(const struct canvas *field, struct stage_motion motion) {           \
        draw_dynamo(field, motion, &(scheme));                                                     \
    }                                                                                              \
    static void scheme##_bolts(const struct canvas *field, struct stage_motion motion) {           \
        draw_coils(field, motion, &(scheme));                                                      \
    }

SCHEME_FUNCTIONS(calm)
SCHEME_FUNCTIONS(overload)

const struct layered_stage fighter_tower_stage = {
    .name = "tower",
    .title = N_("Neon Tower"),
    .tune = "fighter-music/boss",
    .haze = TOWER_HAZE,
    .sky = {0, SKY_TOP, HORIZON + 2, .paint = calm_sky},
    .layers = {{0.1, 380, HORIZON + 2, .paint = calm_city},
               {0.45, -334, HORIZON + 2, .paint = calm_dynamo, .draw_life = calm_lamps},
               {BACK_DEPTH, 156, HORIZON + 2, .paint = calm_coils, .draw_life = calm_bolts}},
    .paint_floor = calm_floor,
    .dress = DRESS_GUARDS,
    .crowd = (const int[]){-780, -680, -580, 580, 680, 780, 0},
};

// The guards have run away.
const struct layered_stage fighter_overload_stage = {
    .name = "overload",
    .title = N_("Neon Tower"),
    .tune = "fighter-music/fury",
    .haze = OVERLOAD_HAZE,
    .sky = {0, SKY_TOP, HORIZON + 2, .paint = overload_sky},
    .layers = {{0.1, 380, HORIZON + 2, .paint = overload_city},
               {0.45, -334, HORIZON + 2, .paint = overload_dynamo, .draw_life = overload_lamps},
               {BACK_DEPTH, 156, HORIZON + 2, .paint = overload_coils,
                .draw_life = overload_bolts}},
    .paint_floor = overload_floor,
    .crowd = (const int[]){0},
    .draw_air = draw_embers,
};
