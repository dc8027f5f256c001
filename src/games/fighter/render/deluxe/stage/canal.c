// Draws the melon wharf of the bonus round: a canal in the morning, with a bridge, boats and kites.
// It is mostly blue and white, so that what is tossed across it stands out.
#include "base/language.h"
#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/render/stage/palette.h"
#include "games/fighter/render/stage/roofs.h"
#include "gfx/ui/text.h"

enum {
    WATER_LEVEL = 480
};

static const uint32_t flags[] = {CROWD_COAT_WHITE, CROWD_COAT_BLUE, CROWD_COAT_PURPLE};

static void paint_sky(struct scenery *scenery) {
    fighter_paint_sky(scenery, (const uint32_t[]){CANAL_SKY_HIGH, CANAL_SKY_MIDDLE, CANAL_SKY_LOW},
                      0);
    for (int cloud = 0; cloud < 7; cloud++) {
        fighter_paint_cloud(scenery->cr, (struct vec){cloud * 457 % 1100 - 520, 280 - cloud * 95},
                            0.9 + cloud % 3 * 0.4, CANAL_CLOUD, CANAL_SKY_MIDDLE);
    }
}

PLAIN_PAINTER(fighter_kite_sprite) {
    fill_svg(cr, "M 0 -30 L 22 -6 0 30 -22 -6 Z", CANAL_CLOUD);
    fill_svg(cr, "M 0 -30 L 22 -6 -22 -6 0 30 Z", CROWD_COAT_PURPLE);
    stroke_svg(cr, "M 0 30 Q -18 50 -4 66 Q 8 82 -16 100", CANAL_CLOUD, 2.5);
}

static void draw_kites(const struct canvas *field, struct stage_motion motion) {
    for (int kite = 0; kite < 3; kite++) {
        draw_at(field, fighter_kite_sprite((struct rect){-24, -32, 48, 136}),
                kite * 370 - 400 + 30 * ease_wave(motion.clock + kite * 90, 380),
                150 - kite % 2 * 260 + 14 * ease_wave(motion.clock + kite * 50, 170));
    }
}

static void paint_hills(struct scenery *scenery) {
    fighter_paint_peaks(scenery, 300, CANAL_HILL, CANAL_SKY_LOW);
}

static void paint_town(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fighter_paint_band(scenery, WATER_LEVEL, HORIZON, CANAL_SKY_MIDDLE, CANAL_WATER);
    for (int house = -5; house <= 5; house++) {
        double top = 370 - abs(house) * 16 - (house + 6) % 2 * 30;
        struct rect wall = {house * 170 - 78, top, 156, WATER_LEVEL - top};
        if (abs(house) > 1) {
            fighter_fill_rect(cr, wall, CANAL_WALL);
            fill_box(cr, wall.x + 126, top, 30, wall.height, colour_shade(CANAL_WALL));
            fighter_paint_windows(scenery, rect_inset(wall, 10), 42, CANAL_SLATE, CANAL_WATER);
            fighter_paint_roof(cr, (struct vec){house * 170, top + 6}, 190, 38, CANAL_SLATE);
            cairo_rectangle(cr, wall.x, WATER_LEVEL, 156, 40);
            paint_fill(cr, CANAL_WALL, 0.25);
        }
    }
    path_svg(cr, "M -290 484 L -290 440 Q -140 420 -70 362 L 70 362 Q 140 420 290 440 L 290 484 "
                 "96 484 C 90 366 -90 366 -96 484 Z");
    paint_solid(cr, CANAL_STONE, 0, 8);
    stroke_svg(cr,
               "M -290 420 Q -140 400 -70 342 L 70 342 Q 140 400 290 420 M -70 342 L -70 362 "
               "M 70 342 L 70 362 M 0 342 L 0 362 M -170 396 L -170 416 M 170 396 L 170 416",
               CANAL_SLATE, 5);
}

static void paint_melons(cairo_t *cr, int rows, double radius) {
    uint32_t rind = colour_mix(CANAL_MELON, CANAL_HAZE, 0.3);
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < rows + 1 - row; i++) {
            double x = (i - (rows - row) / 2.0) * radius * 2.1;
            double y = -radius * (0.6 + row * 1.4);
            path_ellipse(cr, x, y, radius * 1.1, radius * 0.9, 0);
            paint_solid(cr, rind, 0, radius / 3);
            path_ellipse(cr, x, y, radius * 0.5, radius * 0.85, 0);
            paint_stroke(cr, colour_shade(rind), 1, radius / 7);
        }
    }
}

PLAIN_PAINTER(fighter_sampan_sprite) {
    paint_melons(cr, 3, 10);
    stroke_svg(cr, "M -64 -6 L -64 -40 M -84 -66 L -50 20", CANAL_SLATE, 4);
    stroke_svg(cr, "M -64 -14 L -64 -36", CANAL_SLATE, 14);
    fill_svg(cr, "M -84 -46 L -64 -60 -44 -46 Z", DRESS_STRAW);
    fill_svg(cr, "M -96 -14 Q 0 4 96 -16 L 70 16 -74 16 Z", CANAL_WOOD);
}

static void draw_boats(const struct canvas *field, struct stage_motion motion) {
    for (int boat = 0; boat < 2; boat++) {
        draw_at(field, fighter_sampan_sprite((struct rect){-98, -70, 196, 94}),
                crossing(motion.clock * 0.5 + 500 + boat * 800, 900),
                512 + boat * 18 + 2 * ease_wave(motion.clock + boat * 40, 120));
    }
}

static void paint_wharf(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, side * 560, HORIZON, 1, 0);
        stroke_svg(cr, "M -150 0 L -150 -440 M 150 0 L 150 -270", CANAL_WOOD, 10);
        for (int stripe = -4; stripe < 4; stripe++) {
            cairo_move_to(cr, stripe * 36, -290);
            cairo_line_to(cr, (stripe + 1) * 36, -290);
            cairo_arc(cr, (stripe + 0.5) * 44, -236, 22, 0, TAU / 2);
            paint_solid(cr, stripe % 2 ? DRESS_STRAW : CROWD_COAT_PURPLE, 0, 6);
        }
        cairo_translate(cr, 0, -70);
        paint_melons(cr, 4, 23);
        fill_box(cr, -140, 0, 280, 72, CANAL_WOOD);
        // The stall says melons.
        text_path(cr, "瓜", (struct vec){0, 36}, 54);
        paint_fill(cr, CANAL_WALL, 1);
        cairo_restore(cr);
    }
    fighter_paint_bunting(cr, (struct vec){-710, 124}, (struct vec){410, 124}, flags);
    fighter_paint_band(scenery, 546, HORIZON, CANAL_STONE, CANAL_SLATE);
}

static void paint_floor(struct scenery *scenery) {
    fighter_paint_paving(scenery, CANAL_STONE, CANAL_SLATE, 100, true);
}

const struct layered_stage fighter_canal_stage = {
    .name = "canal",
    .title = N_("Melon Wharf"),
    .tune = "fighter-music/bonus",
    .haze = CANAL_HAZE,
    .sky = {0, SKY_TOP, HORIZON + 2, .paint = paint_sky, .draw_life = draw_kites},
    .layers = {{0.12, 250, HORIZON + 2, .paint = paint_hills},
               {0.42, 210, HORIZON + 2, .paint = paint_town, .draw_life = draw_boats},
               {BACK_DEPTH, 110, HORIZON + 2, .paint = paint_wharf}},
    .paint_floor = paint_floor,
    .dress = DRESS_FARMERS,
    .crowd = (const int[]){-880, -820, -750, -410, -345, 340, 405, 750, 820, 885, 0},
};
