#include "games/tanks/render/deluxe/art/bosses.h"

#include "games/tanks/render/deluxe/art/enemies.h"
#include "games/tanks/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"

// The parts that bosses share with the enemies are painted to the right, at twice the size.
static void turn_down_at(cairo_t *cr, double x, double y) {
    paint_push(cr, x, y, 0.5, TAU / 4);
}

static void paint_track(cairo_t *cr, struct rect rect, int frame) {
    turn_down_at(cr, rect.x + rect.width, rect.y);
    battle_paint_tread(cr, (struct rect){0, 0, 2 * rect.height, 2 * rect.width}, frame);
    cairo_restore(cr);
}

static void paint_cannon(cairo_t *cr, double x, double y, double length, uint32_t colour) {
    path_rounded(cr, (struct rect){x - 4.5, y, 9, length}, 1);
    paint_solid(cr, ENEMY_METAL, 1.8, 3);
    path_rounded(cr, (struct rect){x - 7, y + length - 6, 14, 8}, 2);
    paint_solid(cr, ENEMY_DARK_METAL, 1.8, 1);
    path_circle(cr, x, y, 11);
    paint_solid(cr, colour, 2, 3.5);
    path_circle(cr, x, y, 4.5);
    paint_solid(cr, ENEMY_DARK_METAL, 1, 0);
}

static void paint_glare(cairo_t *cr, double x, double y, int phase) {
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, x < 0 ? -1 : 1, 1);
    paint_glow(cr, 0, 0, 14 + 5 * phase, DANGER_RED, 0.9);
    path_svg(cr, "M -7 4 L 8 -6 8 1 Q 2 7 -7 4 Z");
    paint_solid(cr, phase ? BEAM_CORE : CORE_HOT, 1.6, 0);
    cairo_restore(cr);
}

static void paint_rivets(cairo_t *cr, struct vec from, struct vec to, int count) {
    for (int i = 0; i < count; i++) {
        struct vec at = vec_lerp(from, to, (double)i / (count - 1));
        path_circle(cr, at.x, at.y, 1.5);
    }
    paint_fill(cr, COLOUR_INK, 0.55);
}

static void paint_crawler(cairo_t *cr, uint32_t colour, int phase, int frame) {
    for (int side = -1; side <= 1; side += 2) {
        paint_track(cr, (struct rect){side * 50 - 12, -50, 24, 42}, frame);
        paint_track(cr, (struct rect){side * 50 - 12, -2, 24, 42}, frame);
        path_rounded(cr, (struct rect){side * 24 - 6, -62, 12, 20}, 3);
        paint_solid(cr, ENEMY_DARK_METAL, 2, 2);
        paint_glow(cr, side * 24, -62, 12 + 4 * frame, FORGE_GLOW, 1);
    }
    for (int drill = -1; drill <= 1; drill++) {
        turn_down_at(cr, drill * 36, 34);
        battle_paint_drill(cr, drill ? 56 : 80, drill ? 28 : 42, frame);
        cairo_restore(cr);
    }
    path_svg(cr, "M -34 -50 L 34 -50 46 -34 46 16 54 24 54 36 -54 36 -54 24 -46 16 -46 -34 Z");
    paint_solid(cr, colour, 2.5, 6);
    cairo_rectangle(cr, -52, 27, 104, 8);
    paint_solid(cr, COLOUR_YELLOW, 1, 0);
    for (int x = -48; x < 48; x += 13) {
        cairo_move_to(cr, x, 34);
        cairo_line_to(cr, x + 5, 28);
    }
    paint_stroke(cr, COLOUR_INK, 1, 4);
    path_rounded(cr, (struct rect){-27, -44, 54, 56}, 10);
    paint_solid(cr, colour_shade(colour), 1.6, 2);
    for (int side = -1; side <= 1; side += 2) {
        paint_rivets(cr, (struct vec){side * 40, -32}, (struct vec){side * 40, 12}, 5);
        paint_cannon(cr, side * 38, -14, 30, colour_light(colour));
        paint_glare(cr, side * 15, 19, phase);
    }
}

static void paint_snapper(cairo_t *cr, uint32_t colour, int phase, int frame) {
    for (int flipper = 0; flipper < 4; flipper++) {
        cairo_save(cr);
        cairo_scale(cr, flipper % 2 ? -1 : 1, 1);
        cairo_translate(cr, 40, flipper < 2 ? 20 : -34);
        cairo_rotate(cr, (flipper < 2 ? 0.25 : -0.8) + 0.22 * frame);
        cairo_scale(cr, flipper < 2 ? 1 : 0.75, flipper < 2 ? 1 : 0.75);
        path_svg(cr, "M 0 -12 Q 34 -18 44 -4 L 34 0 38 8 26 8 26 16 0 12 Z");
        paint_solid(cr, SNAPPER_SKIN, 2.4, 4);
        cairo_restore(cr);
    }
    path_svg(cr, "M -9 -52 L 0 -76 9 -52 Z");
    paint_solid(cr, SNAPPER_SKIN, 2.4, 3);
    path_svg(cr, frame ? "M -20 56 L -17 76 -8 68 0 72 8 68 17 76 20 56 Z"
                       : "M -20 56 L -12 78 -5 68 0 72 5 68 12 78 20 56 Z");
    paint_solid(cr, TANK_BARREL, 2.4, 2);
    path_svg(cr, "M -16 30 Q -28 50 -20 62 L 0 69 20 62 Q 28 50 16 30 Z");
    paint_solid(cr, SNAPPER_SKIN, 2.4, 4);
    path_star(cr, 0, -8, 64, 47, 12);
    paint_solid(cr, ENEMY_METAL, 2.4, 4);
    path_ellipse(cr, 0, -8, 52, 48, 0);
    paint_solid(cr, colour_shade(colour), 2.4, 4);
    for (int plate = 0; plate < 8; plate++) {
        cairo_save(cr);
        cairo_translate(cr, 0, -8);
        cairo_scale(cr, 1.06, 0.98);
        cairo_rotate(cr, plate * TAU / 8);
        path_svg(cr, "M 24 -8 L 41 -15 46 0 41 15 24 8 Z");
        paint_solid(cr, colour, 1, 2.5);
        path_circle(cr, 36, 0, 4);
        paint_solid(cr, phase ? CORE_HOT : COLOUR_INK, 1.4, 0);
        cairo_restore(cr);
    }
    paint_glare(cr, -11, 54, phase);
    paint_glare(cr, 11, 54, phase);
}

static void paint_colossus(cairo_t *cr, uint32_t colour, int phase, int frame) {
    for (int side = -1; side <= 1; side += 2) {
        paint_track(cr, (struct rect){side * 69 - 13, -60, 26, 118}, frame);
        cairo_save(cr);
        cairo_scale(cr, side, 1);
        path_svg(cr, "M 56 -46 L 72 -74 76 -44 94 -48 84 -22 96 -10 80 4 56 4 Z");
        paint_solid(cr, TANK_BARREL, 2.2, 4);
        cairo_restore(cr);
    }
    path_svg(cr, "M -52 -60 L 52 -60 60 -50 60 40 40 56 -40 56 -60 40 -60 -50 Z");
    paint_solid(cr, ENEMY_DARK_METAL, 2.5, 6);
    for (int vent = -2; vent <= 2; vent++) {
        path_rounded(cr, (struct rect){vent * 14 - 4, -56, 8, 11}, 2);
        paint_solid(cr, (vent + frame) % 2 ? FORGE_GLOW : CORE_HOT, 1, 0);
    }
    path_rounded(cr, (struct rect){-15, 30, 30, 42}, 3);
    paint_solid(cr, ENEMY_METAL, 2.2, 6);
    path_svg(cr, "M -15 58 L 15 58 M -15 64 L 15 64");
    paint_stroke(cr, FORGE_GLOW, 1, 3);
    path_rounded(cr, (struct rect){-20, 68, 40, 10}, 3);
    paint_solid(cr, colour, 2.2, 3);
    path_svg(cr, "M -30 -40 L 30 -40 40 -10 34 30 18 50 -18 50 -34 30 -40 -10 Z");
    paint_solid(cr, colour, 2.2, 6);
    for (int side = -1; side <= 1; side += 2) {
        path_rounded(cr, (struct rect){side * 62 - 19, -44, 38, 50}, 9);
        paint_solid(cr, phase > 0 ? ENEMY_METAL : colour, 2.2, 5);
        for (int tube = 0; tube < 6; tube++) {
            path_circle(cr, side * 62 + (tube % 2 ? 8 : -8), -33 + (tube >> 1) * 13.5, 4.6);
            paint_solid(cr, phase > 0 ? FORGE_GLOW : COLOUR_INK, 1.2, 0);
        }
        paint_cannon(cr, side * 42, 32, 32, colour_light(colour));
        paint_glare(cr, side * 15, 26, phase);
    }
    path_svg(cr, "M -14 38 L -9 45 -5 38 0 45 5 38 9 45 14 38");
    paint_stroke(cr, COLOUR_INK, 1, 2.5);
}

SET_PAINTER(battle_boss_sprite, struct boss_params, frame, BOSS_FRAMES) {
    static void (*const painters[BOSS_KINDS])(cairo_t *, uint32_t, int, int) = {
        NULL, paint_crawler, paint_snapper, paint_colossus};
    // A boss changes colour with each phase, and cracks.
    uint32_t colour = battle_boss_colours[params->kind][params->phase];
    paint_glow(cr, 3, 4, 84, COLOUR_INK, 1);
    painters[params->kind](cr, colour, params->phase, params->frame);
    for (int crack = 0; crack < 2 * params->phase; crack++) {
        paint_push(cr, 0, -10, 1, 3.7 + crack * 2.2);
        for (int layer = 0; layer < 2; layer++) {
            path_svg(cr, "M 20 0 L 28 5 33 -3 44 3 M 28 5 L 31 13");
            paint_stroke(cr, layer ? CORE_HOT : COLOUR_INK, 1, layer ? 1.4 : 4);
        }
        cairo_restore(cr);
    }
}

SET_PAINTER(battle_core_sprite, struct core_params, step, CORE_STEPS) {
    double open = (double)params->step / (CORE_STEPS - 1);
    paint_glow(cr, 0, 0, BOSS_CORE_SIDE / 2.0, CORE_HOT, open);
    path_circle(cr, 0, 0, 19);
    paint_solid(cr, FORGE_GLOW, 2.2, 0);
    path_star(cr, 0, 0, 18, 12, 10);
    paint_fill(cr, CORE_HOT, 1);
    path_circle(cr, 0, 0, 9);
    paint_fill(cr, COLOUR_WHITE, 1);
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_translate(cr, side * (1.5 + 17 * open), 0);
        cairo_scale(cr, side * (1 - 0.5 * open), 1);
        cairo_arc(cr, 0, 0, 19, -TAU / 4, TAU / 4);
        cairo_close_path(cr);
        paint_solid(cr, IRON_PLATE, 1.2, 3);
        paint_rivets(cr, (struct vec){6, -11}, (struct vec){6, 11}, 3);
        cairo_restore(cr);
    }
}
