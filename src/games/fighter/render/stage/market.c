#include "games/fighter/render/stage/market.h"

#include "games/fighter/render/stage/crowd.h"
#include "games/fighter/render/stage/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

void fighter_paint_skyline(struct scenery *scenery, double foot, double tallest, uint32_t colour) {
    for (double x = scenery->seen.x - 20; x < scenery_right(scenery);) {
        double width = scenery_random(scenery, 44, 96);
        double top = foot - scenery_random(scenery, 0.35, 1) * tallest;
        fighter_fill_rect(scenery->cr, (struct rect){x, top, width + 1, foot - top}, colour);
        fighter_fill_rect(scenery->cr, (struct rect){x + width * 0.3, top - 12, width * 0.3, 13},
                          colour);
        for (int row = 0; top + 24 + row * 18 < foot; row++) {
            for (int column = 0; 18 + column * 13 < width; column++) {
                if (rng_chance(&scenery->rng, 0.3)) {
                    cairo_rectangle(scenery->cr, x + 8 + column * 13, top + 10 + row * 18, 6, 8);
                }
            }
        }
        paint_fill(scenery->cr, MARKET_SKYLINE_WINDOW, 0.45);
        x += width;
    }
}

static void paint_stall(cairo_t *cr, double x, uint32_t colour) {
    cairo_rectangle(cr, x - 135, 370, 270, 130);
    paint_gradient(cr, MARKET_STALL_TOP, MARKET_STALL_BOTTOM);
    for (int i = 0; i < 7; i++) {
        path_ellipse(cr, x - 105 + i * 35, 418 + i % 2 * 6, 9, 15 + i % 3 * 3, 0);
        path_rounded(cr, (struct rect){x - 120 + i * 36, 478 - i % 3 * 9, 28, 30}, 5);
        paint_fill(cr, MARKET_STALL_GOODS, 0.75);
    }
    fighter_fill_rect(cr, (struct rect){x - 142, 370, 10, 190}, MARKET_STALL_POST);
    fighter_fill_rect(cr, (struct rect){x + 132, 370, 10, 190}, MARKET_STALL_POST);
    fighter_fill_rect(cr, (struct rect){x - 138, 500, 276, 60}, MARKET_STALL_FRONT);
    fighter_fill_rect(cr, (struct rect){x - 148, 494, 296, 11}, MARKET_STALL_COUNTER);
    for (int stripe = -5; stripe < 5; stripe++) {
        cairo_move_to(cr, x + stripe * 27, 330);
        cairo_line_to(cr, x + (stripe + 1) * 27, 330);
        cairo_arc(cr, x + (stripe + 0.5) * 31, 380, 15.6, 0, TAU / 2);
        uint32_t cloth = stripe % 2 ? colour : MARKET_AWNING_STRIPE;
        paint_gradient(cr, colour_mix(cloth, COLOUR_GROUND, 0.6), cloth);
    }
}

void fighter_paint_shop(cairo_t *cr, double x, double top, const char *sign, uint32_t colour) {
    cairo_rectangle(cr, x - 165, top, 330, HORIZON - top);
    paint_gradient(cr, MARKET_SHOP_TOP, MARKET_SHOP_BOTTOM);
    for (int window = -1; window <= 1; window++) {
        struct rect pane = {x + window * 88 - 28, top + 26, 56, 66};
        path_rounded(cr, pane, 8);
        paint_gradient(cr, window == 0 ? MARKET_DARK_WINDOW_TOP : MARKET_LIT_WINDOW_TOP,
                       window == 0 ? MARKET_DARK_WINDOW_BOTTOM : MARKET_LIT_WINDOW_BOTTOM);
        for (int bar = 1; bar < 3; bar++) {
            fighter_fill_rect(cr, (struct rect){pane.x + bar * 18, pane.y, 3, 66},
                              MARKET_WINDOW_BAR);
            fighter_fill_rect(cr, (struct rect){pane.x, pane.y + bar * 21, 56, 3},
                              MARKET_WINDOW_BAR);
        }
    }
    fighter_paint_roof(cr, (struct vec){x, top + 8}, 370, 58, MARKET_SHOP_ROOF);
    paint_stall(cr, x, colour_mix(colour, MARKET_AWNING_TINT, 0.45));
    struct vec at = {x + (x < 640 ? 168 : -168), top + 84};
    paint_glow(cr, at.x, at.y, 130, colour, 0.6);
    path_rounded(cr, rect_around(at, 64, 76), 10);
    paint_source(cr, MARKET_SIGN_BOARD, 1);
    cairo_fill_preserve(cr);
    paint_stroke(cr, colour, 1, 4);
    text_path(cr, sign, at, 48);
    paint_fill(cr, colour_light(colour), 1);
}

static void paint_market(struct scenery *scenery) {
    cairo_t *cr = scenery->cr;
    fighter_paint_sky(scenery,
                      (const uint32_t[]){MARKET_SKY_HIGH, MARKET_SKY_MIDDLE, MARKET_SKY_LOW}, 50);
    fighter_paint_skyline(scenery, HORIZON, 430, MARKET_FAR_SKYLINE);
    fighter_paint_skyline(scenery, HORIZON, 250, MARKET_NEAR_SKYLINE);
    paint_glow(cr, 640, 520, 330, MARKET_GATE_GLOW, 0.7);
    for (int side = -1; side <= 1; side += 2) {
        fighter_fill_rect(cr, (struct rect){640 + side * 105 - 10, 330, 20, 230}, MARKET_GATE);
    }
    fighter_fill_rect(cr, (struct rect){505, 352, 270, 16}, MARKET_GATE);
    fighter_fill_rect(cr, (struct rect){585, 280, 110, 50}, MARKET_GATE);
    fighter_paint_roof(cr, (struct vec){640, 340}, 330, 36, MARKET_GATE_ROOF);
    fighter_paint_roof(cr, (struct vec){640, 288}, 200, 36, MARKET_GATE_ROOF);
    // The signs say tea, fish, noodles and buns.
    fighter_paint_shop(cr, -30, 170, "茶", MARKET_TEA_SIGN);
    fighter_paint_shop(cr, 1310, 180, "鱼", MARKET_FISH_SIGN);
    fighter_paint_shop(cr, 270, 215, "面", MARKET_NOODLE_SIGN);
    fighter_paint_shop(cr, 1010, 205, "包", MARKET_BUN_SIGN);
    fighter_paint_floor(scenery, MARKET_FAR_FLOOR, MARKET_NEAR_FLOOR, 78, true);
    fighter_paint_floor_light(cr, 270, 330, MARKET_STALL_LIGHT, 0.45);
    fighter_paint_floor_light(cr, 1010, 330, MARKET_STALL_LIGHT, 0.45);
    fighter_paint_floor_light(cr, 640, 400, MARKET_GATE_LIGHT, 0.3);
}

PLAIN_PAINTER(fighter_cord_sprite) {
    path_svg(cr, "M 0 0 Q 160 80 320 0");
    paint_stroke(cr, COLOUR_INK, 0.9, 2.5);
}

PAINTER(fighter_steam_sprite, struct steam_params) {
    paint_glow(cr, 0, 0, 24 + params->frame * 3, MARKET_STEAM, 0.5 - params->frame * 0.06);
}

static void draw_market(const struct canvas *field, struct stage_motion motion) {
    for (int puff = 0; puff < 6; puff++) {
        int age = (motion.clock + puff * 32) % 96;
        struct sprite steam = fighter_steam_sprite(rect_around((struct vec){0}, 92, 92),
                                                   (struct steam_params){age / 12});
        sprite_draw(field, &steam,
                    (struct vec){(puff % 2 ? 330 : 950) + 8 * ease_wave(age, 70), 480 - age});
    }
    struct sprite cord = fighter_cord_sprite((struct rect){0, -2, 320, 46});
    for (int span = 0; span < 4; span++) {
        sprite_draw(field, &cord, (struct vec){span * 320, 128});
        for (int i = 1; i <= 3; i++) {
            double sway = 4 * ease_wave(motion.clock + span * 30 + i * 14, 150);
            fighter_draw_lantern(field,
                                 (struct vec){span * 320 + i * 80 + sway, i == 2 ? 185 : 175}, 88,
                                 i == 2 ? MARKET_ORANGE_LANTERN : MARKET_RED_LANTERN);
        }
    }
    fighter_draw_crowd(field, motion,
                       (const int[]){60, 125, 200, 420, 480, 800, 865, 1090, 1155, 1225, 0});
}

const struct stage_art fighter_market = {paint_market, draw_market, "fighter/market"};
