// Draws Koji's night market: a big wheel over the city, a dragon dancing under the gate, and stalls
// whose woks flare when the crowd cheers.
#include "games/fighter/render/stage/market.h"

#include "base/language.h"
#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/render/stage/palette.h"
#include "gfx/ui/text.h"

enum {
    WHEEL_X = 250,
    WHEEL_Y = 190,
    WHEEL_RADIUS = 165,
    WOK_X = 400,
};

static void paint_sky(struct scenery *scenery) {
    fighter_paint_sky(scenery,
                      (const uint32_t[]){MARKET_SKY_HIGH, MARKET_SKY_MIDDLE, MARKET_SKY_LOW}, 40);
    fighter_paint_orb(scenery->cr, (struct vec){-330, -190}, 56, ROOFS_MOON_TOP,
                      MARKET_STALL_LIGHT);
}

static void draw_fireworks(const struct canvas *field, struct stage_motion motion) {
    static const uint32_t colours[] = {MARKET_FISH_SIGN, MARKET_NOODLE_SIGN, MARKET_BUN_SIGN};
    for (int rocket = 0; rocket < 3; rocket++) {
        int clock = motion.clock + rocket * 70;
        int turn = clock / 210 + rocket;
        fighter_draw_firework(field, (struct vec){turn * 277 % 700 - 350, 170 - rocket * 150},
                              clock % 210, colours[turn % 3]);
    }
}

static void paint_city(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    // The Baron's tower stands over the city.
    paint_push(cr, -230, 0, 1, 0);
    fill_svg(cr, "M -50 560 L -34 90 -58 70 -58 46 -8 36 0 -70 8 36 58 46 58 70 34 90 50 560 Z",
             MARKET_FAR_SKYLINE);
    path_svg(cr, "M -52 58 L 52 58 M 0 100 L 0 400");
    fighter_stroke_neon(cr, TOWER_CYAN, 3);
    cairo_restore(cr);
    for (int spoke = 0; spoke < 12; spoke++) {
        cairo_move_to(cr, WHEEL_X, WHEEL_Y);
        cairo_rel_line_to(cr, WHEEL_RADIUS * cos(TAU * spoke / 12),
                          WHEEL_RADIUS * sin(TAU * spoke / 12));
    }
    path_circle(cr, WHEEL_X, WHEEL_Y, WHEEL_RADIUS);
    path_circle(cr, WHEEL_X, WHEEL_Y, WHEEL_RADIUS * 0.62);
    path_svg(cr, "M 180 480 L 250 190 320 480");
    paint_stroke(cr, MARKET_WHEEL, 1, 4);
    fighter_paint_skyline(scenery, HORIZON, 290, MARKET_FAR_SKYLINE);
}

static void draw_wheel(const struct canvas *field, struct stage_motion motion) {
    for (int car = 0; car < 16; car++) {
        double angle = TAU * (car / 16.0 + motion.clock / 2400.0);
        struct vec at = {WHEEL_X + WHEEL_RADIUS * cos(angle), WHEEL_Y + WHEEL_RADIUS * sin(angle)};
        if (at.y < 275) {
            fighter_draw_lamp(field, at, 40, car % 2 ? MARKET_FISH_SIGN : MARKET_NOODLE_SIGN);
        }
    }
}

static void paint_gate(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    for (int house = -6; house <= 6; house++) {
        double top = 440 - abs(house) * 14 - house * house % 3 * 12;
        cairo_rectangle(cr, house * 140 - 70, top, 141, HORIZON - top);
        paint_gradient(cr, MARKET_NEAR_SKYLINE, MARKET_STREET_GLOW);
        fighter_paint_windows(scenery, (struct rect){house * 140 - 60, top, 120, 90}, 30,
                              MARKET_DARK_WINDOW_BOTTOM, MARKET_LIT_WINDOW_TOP);
        fighter_paint_roof(cr, (struct vec){house * 140, top + 4}, 165, 28, MARKET_GATE_ROOF);
    }
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, 0, 0, side, 0);
        fill_box(cr, 100, 290, 24, 270, MARKET_GATE);
        fill_box(cr, 116, 290, 8, 270, colour_shade(MARKET_GATE));
        fill_box(cr, 210, 360, 18, 200, MARKET_GATE);
        fill_box(cr, 110, 372, 130, 14, MARKET_GATE);
        fighter_paint_roof(cr, (struct vec){180, 366}, 170, 32, MARKET_GATE_TILES);
        cairo_restore(cr);
    }
    fill_box(cr, -140, 310, 280, 18, MARKET_GATE);
    fill_box(cr, -80, 220, 160, 70, MARKET_GATE);
    fighter_paint_roof(cr, (struct vec){0, 298}, 350, 34, MARKET_GATE_TILES);
    fighter_paint_roof(cr, (struct vec){0, 226}, 230, 38, MARKET_GATE_TILES);
    path_rounded(cr, (struct rect){-52, 284, 104, 54}, 6);
    paint_fill(cr, MARKET_SIGN_BOARD, 1);
    // The sign says night market.
    text_path(cr, "夜市", (struct vec){0, 311}, 42);
    paint_fill(cr, MARKET_FISH_SIGN, 1);
}

struct PACKED dragon_params {
    bool head;
};

PAINTER(fighter_dragon_sprite, struct dragon_params) {
    stroke_svg(cr, "M 0 10 L 0 96", MARKET_STALL_POST, 3);
    fill_svg(cr, "M -16 -12 L -6 -32 2 -16 12 -30 16 -10 Z", DRAGON_SPINES);
    path_circle(cr, 0, 0, 20);
    paint_solid(cr, DRAGON_SCALES, 0, 6);
    stroke_svg(cr, "M -13 12 Q 0 21 13 12", DRAGON_SPINES, 5);
    if (params->head) {
        stroke_svg(cr, "M 0 -22 L -16 -50 M -9 -37 L -26 -38 M 54 -8 Q 68 -30 56 -36",
                   DRAGON_SPINES, 4);
        fill_svg(cr,
                 "M -18 -22 Q 10 -38 28 -18 L 54 -18 Q 62 -6 54 0 L 22 4 48 18 Q 10 36 -16 18 Z",
                 DRAGON_SCALES);
        fill_svg(cr, "M 26 2 L 32 11 37 1 43 9 48 0 Z", CROWD_COAT_WHITE);
        path_circle(cr, 14, -13, 7);
        paint_fill(cr, CROWD_COAT_WHITE, 1);
        path_circle(cr, 16, -13, 3.5);
        paint_fill(cr, MARKET_SIGN_BOARD, 1);
    }
}

static void draw_dragon(const struct canvas *field, struct stage_motion motion) {
    double head = crossing(motion.clock * 1.1 + 900, 900);
    for (int link = 13; link >= 0; link--) {
        draw_at(field,
                fighter_dragon_sprite((struct rect){-32, -56, 104, 154},
                                      (struct dragon_params){link == 0}),
                head - link * 25, 488 + 22 * ease_wave(motion.clock - link * 8, 80));
    }
}

static void paint_shops(struct scenery *scenery) {
    // The signs say noodles, buns, tea and fish.
    static const struct {
        double x, top;
        const char *sign;
        uint32_t colour;
    } shops[] = {{-480, 215, "面", MARKET_NOODLE_SIGN},
                 {480, 205, "包", MARKET_BUN_SIGN},
                 {-808, 150, "茶", MARKET_TEA_SIGN},
                 {808, 160, "鱼", MARKET_FISH_SIGN}};
    cairo_t *cr = scenery->cr;
    for (int i = 0; i < COUNT_OF(shops); i++) {
        paint_push(cr, -FIELD_WIDTH / 2.0, 0, 1, 0);
        fighter_paint_shop(cr, shops[i].x + FIELD_WIDTH / 2.0, shops[i].top, shops[i].sign,
                           shops[i].colour);
        cairo_restore(cr);
    }
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, side * WOK_X, 494, 1, 0);
        fill_svg(cr, "M -38 -22 Q 0 22 38 -22 L 62 -30 62 -25 Z", MARKET_SIGN_BOARD);
        cairo_restore(cr);
    }
}

struct PACKED flame_params {
    int frame;
};

SET_PAINTER(fighter_wok_flame_sprite, struct flame_params, frame, 4) {
    // The last two frames are of a wok that flares. It is dull, so as not to pass for a shot.
    cairo_scale(cr, params->frame % 2 ? 1 : -1, params->frame < 2 ? 0.4 : 0.9);
    for (int layer = 0; layer < 2; layer++) {
        fill_svg(
            cr,
            "M -30 0 Q -44 -30 -24 -58 Q -20 -40 -10 -38 Q -16 -76 8 -100 Q 4 -64 22 -50 "
            "Q 26 -60 24 -70 Q 48 -30 30 0 Z",
            colour_mix(layer ? MARKET_FISH_SIGN : MARKET_ORANGE_LANTERN, MARKET_STALL_TOP, 0.45));
        cairo_scale(cr, 0.6, 0.6);
    }
}

static void draw_stalls(const struct canvas *field, struct stage_motion motion) {
    for (int side = -1; side <= 1; side += 2) {
        int frame = motion.clock / 6 % 2 + (motion.excitement > 0 ? 2 : 0);
        draw_at(field,
                fighter_wok_flame_sprite((struct rect){-44, -118, 88, 120},
                                         (struct flame_params){frame}),
                side * WOK_X, 472);
        for (int puff = 0; puff < 3; puff++) {
            int age = (motion.clock + puff * 32) % 96;
            draw_at(field,
                    fighter_steam_sprite(rect_around((struct vec){0}, 92, 92),
                                         (struct steam_params){age / 12}),
                    side * 760 + 8 * ease_wave(age, 70), 480 - age);
        }
    }
    for (int span = -3; span < 3; span++) {
        draw_at(field, fighter_cord_sprite((struct rect){0, -2, 320, 46}), span * 320, 108);
        for (int i = 1; i <= 3; i++) {
            double sway = (4 + fmin(motion.excitement, 30) / 4) *
                          ease_wave(motion.clock + span * 30 + i * 14, 110);
            fighter_draw_lantern(field,
                                 (struct vec){span * 320 + i * 80 + sway, i == 2 ? 163 : 153}, 76,
                                 i == 2 ? MARKET_ORANGE_LANTERN : MARKET_RED_LANTERN);
        }
    }
}

static void paint_floor(struct scenery *scenery) {
    fighter_paint_paving(scenery, MARKET_FAR_FLOOR, MARKET_NEAR_FLOOR, 96, true);
    fighter_paint_pool(scenery->cr, -560, 330, MARKET_STALL_LIGHT);
    fighter_paint_pool(scenery->cr, 560, 330, MARKET_STALL_LIGHT);
    path_ellipse(scenery->cr, 0, 656, 300, 52, 0);
    paint_stroke(scenery->cr, MARKET_AWNING_STRIPE, 0.22, 6);
}

const struct layered_stage fighter_market_stage = {
    .name = "market",
    .title = N_("Night Market"),
    .tune = "fighter-music/market",
    .haze = SCENERY_HAZE,
    .sky = {0, SKY_TOP, HORIZON + 2, .paint = paint_sky, .draw_life = draw_fireworks},
    .layers = {{0.15, -80, 444, .paint = paint_city, .draw_life = draw_wheel},
               {0.45, 180, HORIZON + 2, .paint = paint_gate, .draw_life = draw_dragon,
                .solids = {{-560, 444, 1120, 114}}},
               {BACK_DEPTH, 90, HORIZON + 2, .paint = paint_shops, .draw_life = draw_stalls,
                .solids = {{-970, 220, 652, 338}, {318, 210, 652, 348}}}},
    .paint_floor = paint_floor,
    .dress = DRESS_SHOPPERS,
    .crowd = (const int[]){-880, -820, -700, -640, -575, -510, -320, 315, 500, 565, 630, 700, 820,
                           885, 0},
};
