// Draws Oskar's harbour at sunset: a lighthouse across the bay, a freighter being loaded, and a
// quay full of dockers.
#include "games/fighter/render/stage/harbour.h"

#include "base/language.h"
#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/render/stage/palette.h"
#include "gfx/ui/text.h"

enum {
    SEA_LEVEL = 420
};

static const uint32_t containers[] = {HARBOUR_TEAL_CONTAINER, HARBOUR_YELLOW_CONTAINER,
                                      HARBOUR_RED_CONTAINER, HARBOUR_BLUE_CONTAINER,
                                      HARBOUR_GREEN_CONTAINER};

static void paint_sky(struct scenery *scenery) {
    static const double clouds[][3] = {{-400, 200, 1.3}, {420, 150, 1.5}, {30, 300, 0.7},
                                       {-250, 325, 0.5}, {-20, 50, 1},    {-300, -130, 1.8},
                                       {330, -260, 2}};
    cairo_t *cr = scenery->cr;
    fighter_paint_sky(scenery,
                      (const uint32_t[]){HARBOUR_SKY_HIGH, HARBOUR_SKY_MIDDLE, HARBOUR_SKY_LOW}, 6);
    fighter_paint_orb(cr, (struct vec){-110, 360}, 104, HARBOUR_SUN_TOP, HARBOUR_SUN_BOTTOM);
    for (int i = 0; i < COUNT_OF(clouds); i++) {
        fighter_paint_cloud(cr, (struct vec){clouds[i][0], clouds[i][1]}, clouds[i][2],
                            HARBOUR_CLOUD_TOP, HARBOUR_CLOUD_BOTTOM);
    }
}

static void draw_gulls(const struct canvas *field, struct stage_motion motion) {
    fighter_draw_birds(field, motion.clock, 170);
}

static void paint_bay(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fill_svg(
        cr,
        "M -900 422 L -900 330 Q -700 300 -560 380 Q -420 366 -300 422 Z M -396 396 L -388 300 "
        "-394 298 -378 276 -362 298 -368 300 -360 406 Z M 60 422 Q 300 330 900 350 L 900 422 Z",
        HARBOUR_FAR_SHORE);
    fighter_paint_crane(cr, (struct vec){-620, SEA_LEVEL}, 0.6, HARBOUR_FAR_SHORE);
    fighter_paint_band(scenery, SEA_LEVEL + 1, HORIZON, HARBOUR_SEA_TOP, HARBOUR_SEA_BOTTOM);
    for (int i = 0; i < 70; i++) {
        double y = scenery_random(scenery, SEA_LEVEL + 5, HORIZON);
        double spread = i % 2 ? 60 + y - SEA_LEVEL : 800;
        path_ellipse(cr, -110 + scenery_random(scenery, -1, 1) * spread, y,
                     14 + (y - SEA_LEVEL) * 0.3, 1.7, 0);
        paint_fill(cr, HARBOUR_SEA_GLINT, i % 2 ? 0.7 : 0.2);
    }
}

static void draw_bay(const struct canvas *field, struct stage_motion motion) {
    int clock = motion.clock;
    fighter_draw_lamp(field, (struct vec){-378, 296}, clock % 150 < 40 ? 130 : 40,
                      HARBOUR_LIGHTHOUSE_LAMP);
    for (int glint = 0; glint < 14; glint++) {
        double length = 22 + 20 * ease_wave(clock + glint * 37, 130);
        canvas_fill(field,
                    rect_around((struct vec){glint * 89 % 260 - 240, SEA_LEVEL + 8 + glint * 9},
                                length, 2.5),
                    HARBOUR_SUN_TOP, 0.8);
    }
    draw_at(field, fighter_boat_sprite((struct rect){-62, -102, 128, 104}),
            -200 + 220 * ease_wave(clock - 900, 7000), 462 + 2 * ease_wave(clock, 160));
}

static void paint_freighter(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fighter_paint_crane(cr, (struct vec){560, 520}, -1.95, HARBOUR_SILHOUETTE);
    for (int box = 0; box < 12; box++) {
        int storey = box / 5;
        paint_push(cr, 220 + box % 5 * 94 + storey * 94, 400 - storey * 39, 0.4, 0);
        fighter_paint_container(cr, 0, 0, containers[box * 3 % 4]);
        cairo_restore(cr);
    }
    fill_box(cr, 700, 250, 170, 150, SHIP_BRIDGE);
    fighter_paint_windows(scenery, (struct rect){700, 254, 170, 110}, 28, HARBOUR_SILHOUETTE,
                          HARBOUR_SUN_GLOW);
    fill_svg(cr, "M 750 250 L 760 190 820 190 820 250 Z", SHIP_KEEL);
    path_svg(cr, "M 70 366 L 210 372 226 398 1000 398 1000 530 170 530 Q 150 440 70 366 Z");
    paint_gradient(cr, SHIP_HULL, HARBOUR_SILHOUETTE);
    fill_svg(cr, "M 162 500 L 1000 500 1000 530 170 530 Z", SHIP_KEEL);
    stroke_svg(cr, "M 76 368 L 208 374 224 400 1000 400 M 130 368 L 130 300", SHIP_BRIDGE, 5);
    stroke_svg(cr, "M 180 410 L 180 446 M 166 436 Q 180 458 194 436 M 172 418 L 188 418",
               SHIP_BRIDGE, 4);
    for (int port = 0; port < 14; port++) {
        path_circle(cr, 270 + port * 50, 436, 6);
    }
    paint_fill(cr, HARBOUR_SUN_GLOW, 0.7);
}

PLAIN_PAINTER(fighter_load_sprite) {
    stroke_svg(cr, "M -40 30 L 0 0 40 30", HARBOUR_SILHOUETTE, 3);
    paint_push(cr, -52, 72, 0.45, 0);
    fighter_paint_container(cr, 0, 0, HARBOUR_RED_CONTAINER);
    cairo_restore(cr);
}

static void draw_load(const struct canvas *field, struct stage_motion motion) {
    struct vec hook = {215 + 14 * ease_wave(motion.clock, 420),
                       215 + 50 * ease_wave(motion.clock, 840)};
    canvas_fill(field, (struct rect){hook.x - 1.5, 134, 3, hook.y - 134}, HARBOUR_SILHOUETTE, 1);
    draw_at(field, fighter_load_sprite((struct rect){-56, -4, 112, 80}), hook.x, hook.y);
    for (int puff = 0; puff < 4; puff++) {
        int age = (motion.clock + puff * 40) % 160;
        fighter_draw_lamp(field, (struct vec){790 - age * 0.5, 184 - age * 0.6},
                          40 + floor(age / 40.0) * 16, HARBOUR_CLOUD_TOP);
    }
}

static void paint_cargo(cairo_t *cr, double x) {
    for (int crate = 0; crate < 3; crate++) {
        paint_push(cr, x + (crate == 2 ? 36 : crate * 78), HORIZON - (crate == 2 ? 148 : 74), 1, 0);
        fill_box(cr, 0, 0, 74, 74, HARBOUR_POST_TOP);
        stroke_svg(cr, "M 5 5 L 69 5 69 69 5 69 Z M 5 5 L 69 69", HARBOUR_FAR_FLOOR, 8);
        cairo_restore(cr);
    }
}

static void paint_quay(struct scenery *scenery) {
    static const double stacks[][2] = {{-1010, 0}, {-778, 0}, {-1040, 1}, {-808, 1}, {-960, 2},
                                       {660, 0},   {892, 0},  {770, 1},   {830, 2}};
    cairo_t *cr = scenery->cr;
    fighter_paint_crane(cr, (struct vec){-700, HORIZON}, -2.3, HARBOUR_CONTAINER_OUTLINE);
    for (int i = 0; i < COUNT_OF(stacks); i++) {
        fighter_paint_container(cr, stacks[i][0], HORIZON - 98 * stacks[i][1], containers[i % 5]);
    }
    for (int post = -3; post <= 4; post++) {
        paint_push(cr, post * 160 - 80, 0, 1, 0);
        path_svg(cr, "M 0 522 C 50 552 110 552 160 522");
        paint_stroke(cr, HARBOUR_ROPE, post < 4, 5);
        path_rounded(cr, (struct rect){-11, 508, 22, 60}, 6);
        paint_gradient(cr, HARBOUR_POST_TOP, HARBOUR_POST_BOTTOM);
        cairo_restore(cr);
    }
    paint_cargo(cr, 470);
    path_circle(cr, -400, 528, 19);
    paint_stroke(cr, SHIP_KEEL, 1, 11);
    text_path(cr, "07", (struct vec){-690, 414}, 64);
    paint_fill(cr, HARBOUR_GULL, 0.4);
}

static void paint_floor(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fighter_paint_paving(scenery, HARBOUR_FAR_FLOOR, HARBOUR_NEAR_FLOOR, 62, false);
    fighter_paint_pool(cr, -110, 560, HARBOUR_FLOOR_LIGHT);
    for (int stripe = -24; stripe < 24; stripe++) {
        paint_push(cr, stripe * 48, HORIZON, 1, 0);
        path_svg(cr, "M 0 14 L 12 0 36 0 24 14 Z");
        paint_fill(cr, HARBOUR_YELLOW_CONTAINER, 0.6);
        cairo_restore(cr);
    }
}

const struct layered_stage fighter_harbour_stage = {
    .name = "harbour",
    .title = N_("Pier Seven"),
    .tune = "fighter-music/harbour",
    .haze = HARBOUR_HAZE,
    .sky = {0, SKY_TOP, HORIZON + 2, .paint = paint_sky, .draw_life = draw_gulls},
    .layers = {{0.1, 240, HORIZON + 2, .paint = paint_bay, .draw_life = draw_bay,
                .solids = {{-720, SEA_LEVEL + 4, 1440, HORIZON - SEA_LEVEL - 4}}},
               {0.4, -24, 534, .paint = paint_freighter, .draw_life = draw_load},
               {BACK_DEPTH, -80, HORIZON + 2, .paint = paint_quay}},
    .paint_floor = paint_floor,
    .dress = DRESS_DOCKERS,
    .crowd = (const int[]){-880, -810, -745, -660, -595, -530, 400, 610, 680, 750, 830, 890, 0},
};
