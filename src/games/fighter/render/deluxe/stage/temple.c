// Draws Wen's temple steps by moonlight: peaks, a waterfall and a pagoda, with lanterns rising and
// petals falling.
#include "base/language.h"
#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/render/stage/palette.h"
#include "games/fighter/render/stage/roofs.h"

enum {
    FALL_X = -470,
    FALL_TOP = 250,
    BELL_X = 640,
    BELL_Y = 318,
};

static void paint_sky(struct scenery *scenery) {
    static const double craters[][3] = {
        {-305, 135, 30}, {-200, 205, 38}, {-280, 240, 17}, {-205, 115, 13}};
    cairo_t *cr = scenery->cr;
    fighter_paint_sky(scenery, (const uint32_t[]){ROOFS_SKY_HIGH, ROOFS_SKY_MIDDLE, ROOFS_SKY_LOW},
                      70);
    fighter_paint_orb(cr, (struct vec){-250, 180}, 130, ROOFS_MOON_TOP, ROOFS_MOON_BOTTOM);
    for (int i = 0; i < COUNT_OF(craters); i++) {
        path_circle(cr, craters[i][0], craters[i][1], craters[i][2]);
    }
    paint_fill(cr, ROOFS_CRATER, 0.22);
    fighter_paint_cloud(cr, (struct vec){-110, 262}, 1.1, ROOFS_CLOUD_TOP, ROOFS_CLOUD_BOTTOM);
}

static void paint_peaks(struct scenery *scenery) {
    fighter_paint_peaks(scenery, 330, ROOFS_FAR_PEAK_TOP, ROOFS_FAR_PEAK_BOTTOM);
    fighter_paint_peaks(scenery, 170, ROOFS_NEAR_PEAK_TOP, ROOFS_NEAR_PEAK_BOTTOM);
}

static void draw_sky_lanterns(const struct canvas *field, struct stage_motion motion) {
    for (int i = 0; i < 22; i++) {
        double risen = fmod(motion.clock * (0.2 + i % 3 * 0.09) + i * 131, 1100);
        struct vec at = {i * 211 % 1300 - 650 + 12 * ease_wave(motion.clock + i * 70, 400),
                         580 - risen};
        fighter_draw_lantern(field, at, 28 + i % 3 * 12, ROOFS_LANTERN);
    }
}

static void paint_pagoda(cairo_t *cr) {
    for (int storey = 0; storey < 5; storey++) {
        double width = 170 - storey * 24;
        double y = 330 - storey * 74;
        fill_box(cr, -width / 2, y - 62, width, 66, ROOFS_PAGODA_WALL);
        for (int window = -1; window <= 1; window++) {
            path_rounded(cr, rect_around((struct vec){window * width * 0.3, y - 22}, 18, 32), 9);
        }
        paint_fill(cr, ROOFS_PAGODA_WINDOW, 0.9);
        fighter_paint_roof(cr, (struct vec){0, y - 48}, width + 100, 34, ROOFS_PAGODA_ROOF);
    }
    stroke_svg(cr, "M 0 -40 L 0 -110 M -12 -66 L 12 -66 M -8 -84 L 8 -84", LANTERN_FITTINGS, 5);
}

static void paint_hill(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    path_svg(cr,
             "M -1000 562 L -1000 200 Q -760 150 -620 226 L -500 250 -440 250 Q -380 250 -370 "
             "330 Q -330 440 -250 562 Z M -160 562 Q -40 500 40 336 L 330 336 Q 420 440 560 440 "
             "Q 800 380 1000 420 L 1000 562 Z");
    paint_gradient(cr, TEMPLE_ROCK_TOP, TEMPLE_ROCK_BOTTOM);
    cairo_rectangle(cr, FALL_X - 30, FALL_TOP, 60, HORIZON - FALL_TOP);
    paint_gradient(cr, ROOFS_CLOUD_BOTTOM, ROOFS_CLOUD_TOP);
    paint_push(cr, 185, 0, 1, 0);
    paint_pagoda(cr);
    for (int step = 0; step < 16; step++) {
        double half = 36 + step * 5;
        fill_box(cr, -half - step * 7, 334 + step * 14, 2 * half, 15, TEMPLE_STAIR);
        fill_box(cr, -half - step * 7, 334 + step * 14, 2 * half, 4, TEMPLE_STAIR_EDGE);
    }
    cairo_restore(cr);
    for (int pine = 0; pine < 8; pine++) {
        static const double places[][2] = {{-800, 190}, {-700, 200}, {-600, 238}, {-400, 272},
                                           {400, 408},  {470, 438},  {700, 424},  {790, 412}};
        paint_push(cr, places[pine][0], places[pine][1], 0.8 + pine % 3 * 0.2, 0);
        fill_svg(cr,
                 "M -34 0 L -12 -30 -24 -30 -8 -56 -16 -56 0 -88 16 -56 8 -56 24 -30 12 -30 34 0 Z",
                 TEMPLE_PINE);
        cairo_restore(cr);
    }
}

static void draw_hill(const struct canvas *field, struct stage_motion motion) {
    for (int streak = 0; streak < 12; streak++) {
        canvas_fill(field,
                    (struct rect){FALL_X - 27 + streak * 23 % 52,
                                  FALL_TOP + (motion.clock * 3 + streak * 67) % 280, 3, 34},
                    ROOFS_MOON_GLOW, 0.5);
    }
    for (int step = 1; step < 16; step += 3) {
        // The lanterns on the steps light up in a wave when the crowd cheers.
        bool bright = motion.excitement > 0 && (motion.clock / 6 + step / 3) % 5 < 2;
        for (int side = -1; side <= 1; side += 2) {
            fighter_draw_lantern(
                field, (struct vec){185 - step * 7 + side * (44 + step * 5), 324 + step * 14},
                bright ? 52 : 40, ROOFS_LANTERN);
        }
    }
}

static void paint_stone_lantern(cairo_t *cr, double x) {
    paint_push(cr, x, HORIZON, 1, 0);
    path_svg(cr, "M -30 2 L -26 -16 -11 -22 -11 -84 -30 -96 30 -96 11 -84 11 -22 26 -16 30 2 Z "
                 "M -44 -134 Q -14 -142 0 -168 Q 14 -142 44 -134 Z");
    paint_solid(cr, TEMPLE_STAIR_EDGE, 0, 6);
    fill_box(cr, -20, -134, 40, 38, TEMPLE_STAIR);
    fill_box(cr, -12, -128, 24, 26, ROOFS_PAGODA_WINDOW);
    cairo_restore(cr);
}

static void paint_terrace(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    paint_push(cr, -860, -168, 1.3, 0);
    fighter_paint_blossom_tree(scenery);
    cairo_restore(cr);
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, 0, 0, side, 0);
        fill_box(cr, 260, 497, 800, 10, ROOFS_HANDRAIL);
        fill_box(cr, 260, 536, 800, 5, ROOFS_RAILING);
        for (int post = 0; post < 20; post++) {
            bool tall = post % 4 == 0;
            path_rounded(cr, (struct rect){256 + post * 40, tall ? 478 : 506, tall ? 16 : 7, 90},
                         6);
            paint_gradient(cr, tall ? ROOFS_POST_TOP : ROOFS_RAILING, ROOFS_POST_BOTTOM);
        }
        cairo_restore(cr);
        paint_stone_lantern(cr, side * 300);
        fill_box(cr, BELL_X + side * 120 - 11, 290, 22, 272, ROOFS_HANDRAIL);
    }
    fill_box(cr, BELL_X - 150, 304, 300, 16, ROOFS_RAILING);
    fighter_paint_roof(cr, (struct vec){BELL_X, 296}, 390, 70, ROOFS_PAGODA_ROOF);
}

struct PACKED bell_params {
    int swing; // It hangs straight at 2.
};

SET_PAINTER(fighter_bell_sprite, struct bell_params, swing, 5) {
    cairo_rotate(cr, (params->swing - 2) * 0.11);
    stroke_svg(cr, "M 0 2 L 0 20", ROOFS_PAGODA_ROOF, 7);
    path_svg(cr, "M -46 112 Q -36 96 -36 50 C -36 6 36 6 36 50 Q 36 96 46 112 Z");
    paint_solid(cr, TEMPLE_BRONZE, 0, 14);
    stroke_svg(cr, "M -34 52 L 34 52 M -38 96 L 38 96", colour_shade(TEMPLE_BRONZE), 4);
}

static void draw_bell(const struct canvas *field, struct stage_motion motion) {
    double swing = fmin(motion.excitement / 10.0, 2) * ease_wave(motion.clock, 50);
    draw_at(field,
            fighter_bell_sprite((struct rect){-74, -4, 148, 128},
                                (struct bell_params){2 + (int)lround(swing)}),
            BELL_X, BELL_Y);
}

static void draw_petals(const struct canvas *field, struct stage_motion motion) {
    for (int i = 0; i < 24; i++) {
        double blown = fmod(motion.clock * (1 + i % 4 * 0.25) + i * 173, 1800);
        draw_at(field,
                fighter_petal_sprite(rect_around((struct vec){0}, 16, 16),
                                     (struct petal_params){(motion.clock / 9 + i) % 6}),
                blown - 860,
                120 + blown * (0.08 + i % 5 * 0.06) + 16 * ease_wave(motion.clock + i * 31, 110));
    }
}

static void paint_floor(struct scenery *scenery) {
    fighter_paint_paving(scenery, ROOFS_FAR_FLOOR, ROOFS_NEAR_FLOOR, 110, true);
    fighter_paint_pool(scenery->cr, -360, 220, ROOFS_PAGODA_WINDOW);
    fighter_paint_pool(scenery->cr, 360, 220, ROOFS_PAGODA_WINDOW);
    for (int petal = 0; petal < 90; petal++) {
        double x = scenery_random(scenery, -1100, petal % 3 ? -300 : 1000);
        path_ellipse(scenery->cr, x, scenery_random(scenery, 574, FRONT_EDGE), 7, 2.5, 0);
    }
    paint_fill(scenery->cr, ROOFS_MIDDLE_BLOSSOM, 0.7);
}

const struct layered_stage fighter_temple_stage = {
    .name = "temple",
    .title = N_("Lantern Steps"),
    .tune = "fighter-music/temple",
    .haze = TEMPLE_HAZE,
    .sky = {0, SKY_TOP, HORIZON + 2, .paint = paint_sky},
    .layers = {{0.12, 220, HORIZON + 2, .paint = paint_peaks, .draw_life = draw_sky_lanterns},
               {0.42, -116, HORIZON + 2, .paint = paint_hill, .draw_life = draw_hill},
               {BACK_DEPTH, -70, HORIZON + 2, .paint = paint_terrace, .draw_life = draw_bell}},
    .paint_floor = paint_floor,
    .dress = DRESS_MONKS,
    .crowd = (const int[]){-880, -650, -585, -520, -450, 400, 465, 780, 845, 905, 0},
    .draw_air = draw_petals,
};
