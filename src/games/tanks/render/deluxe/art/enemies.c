#include "games/tanks/render/deluxe/art/enemies.h"

#include "games/tanks/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"

enum {
    RIM_STAMPS = 8
};

void battle_paint_tread(cairo_t *cr, struct rect belt, int frame) {
    path_rounded(cr, belt, 7);
    paint_solid(cr, TANK_TREAD, 4, 0);
    cairo_save(cr);
    path_rounded(cr, belt, 7);
    cairo_clip(cr);
    for (int x = 8 * frame - 4; x < belt.width; x += 16) {
        cairo_rectangle(cr, belt.x + x, belt.y + 1, 7, belt.height - 2);
    }
    paint_fill(cr, TANK_TREAD_LINK, 0.8);
    cairo_restore(cr);
}

void battle_paint_drill(cairo_t *cr, double length, double radius, int frame) {
    cairo_save(cr);
    for (int pass = 0; pass < 2; pass++) {
        cairo_move_to(cr, 0, -radius);
        cairo_line_to(cr, length, 0);
        cairo_line_to(cr, 0, radius);
        cairo_close_path(cr);
        if (pass == 0) {
            paint_solid(cr, TANK_BARREL, 4, radius / 3);
        }
    }
    cairo_clip(cr);
    for (int x = 6 * frame - 6; x < length; x += 12) {
        cairo_move_to(cr, x, -radius);
        cairo_line_to(cr, x + 12, radius);
    }
    paint_stroke(cr, ENEMY_DARK_METAL, 1, 3.5);
    cairo_restore(cr);
}

static void paint_barrel(cairo_t *cr, double from, double to, double y, double width) {
    path_rounded(cr, (struct rect){from, y - width / 2, to - from, width}, 2);
    paint_solid(cr, ENEMY_METAL, 3.5, width / 3);
    path_rounded(cr, (struct rect){to - 9, y - width / 2 - 3, 10, width + 6}, 2);
    paint_solid(cr, ENEMY_DARK_METAL, 3, 0);
}

static void paint_eye(cairo_t *cr, double x, double radius) {
    path_circle(cr, x, 0, radius);
    paint_solid(cr, DANGER_RED, 3, radius / 3);
    path_circle(cr, x - radius / 4, -radius / 3, radius / 3);
    paint_fill(cr, COLOUR_WHITE, 0.9);
}

static void paint_scout(cairo_t *cr, uint32_t colour, int frame) {
    path_svg(cr, "M -28 -34 L -28 34 M 27 -32 L 27 32");
    paint_stroke(cr, COLOUR_INK, 1, 9);
    for (int side = -1; side <= 1; side += 2) {
        battle_paint_tread(cr, (struct rect){-46, side * 36 - 11, 36, 22}, frame);
        battle_paint_tread(cr, (struct rect){13, side * 34 - 9, 28, 18}, frame);
    }
    path_svg(cr, "M -44 -20 L -10 -26 30 -15 52 0 30 15 -10 26 -44 20 -36 0 Z");
    paint_solid(cr, colour, 4, 8);
    path_svg(cr, "M -34 -13 L -24 0 -34 13");
    paint_stroke(cr, COLOUR_INK, 0.7, 5);
    paint_barrel(cr, 4, 46, 0, 7);
    paint_eye(cr, -4, 11);
}

static void paint_gunner(cairo_t *cr, uint32_t colour, int frame) {
    battle_paint_tread(cr, (struct rect){-48, -45, 72, 20}, frame);
    battle_paint_tread(cr, (struct rect){-48, 25, 72, 20}, frame);
    path_svg(cr, "M -46 -30 L 8 -30 32 -12 32 12 8 30 -46 30 Z");
    paint_solid(cr, colour_mix(colour, COLOUR_SHADE, 0.2), 4, 7);
    paint_barrel(cr, -6, 68, 0, 11);
    path_svg(cr, "M -42 -19 L -10 -23 10 -11 10 11 -10 23 -42 19 Z");
    paint_solid(cr, colour, 4, 6);
    path_circle(cr, -18, 0, 11);
    path_svg(cr, "M -34 0 L -2 0 M -18 -16 L -18 16");
    paint_stroke(cr, COLOUR_WHITE, 1, 4);
}

static void paint_armoured(cairo_t *cr, uint32_t colour, int frame) {
    battle_paint_tread(cr, (struct rect){-51, -51, 92, 26}, frame);
    battle_paint_tread(cr, (struct rect){-51, 25, 92, 26}, frame);
    path_rounded(cr, (struct rect){-47, -39, 84, 78}, 6);
    paint_solid(cr, colour_mix(colour, COLOUR_SHADE, 0.25), 4, 8);
    path_svg(cr, "M 34 -52 L 48 -52 58 -36 48 -28 60 -14 50 0 60 14 48 28 58 36 48 52 34 52 Z");
    paint_solid(cr, DANGER_RED, 4, 6);
    for (int i = 0; i < 4; i++) {
        path_circle(cr, i < 2 ? -39 : 27, i % 2 ? -31 : 30, 3.5);
        paint_fill(cr, COLOUR_INK, 0.7);
    }
    paint_barrel(cr, 0, 50, 0, 18);
    path_rounded(cr, (struct rect){-33, -26, 50, 52}, 8);
    paint_solid(cr, colour, 4, 7);
    path_rounded(cr, (struct rect){-3, -16, 9, 32}, 3);
    paint_solid(cr, DANGER_RED, 2.5, 0);
}

static void paint_sapper(cairo_t *cr, uint32_t colour, int frame) {
    battle_paint_tread(cr, (struct rect){-42, -42, 54, 18}, frame);
    battle_paint_tread(cr, (struct rect){-42, 24, 54, 18}, frame);
    cairo_save(cr);
    cairo_translate(cr, 16, 0);
    battle_paint_drill(cr, 48, 28, frame);
    cairo_restore(cr);
    path_svg(cr, "M 20 -32 L -24 -32 Q -50 -30 -50 0 Q -50 30 -24 32 L 20 32 Z");
    paint_solid(cr, colour, 4, 8);
    for (int stick = -1; stick <= 1; stick++) {
        path_rounded(cr, (struct rect){-36, stick * 13 - 6, 44, 12}, 4);
        paint_solid(cr, ENEMY_DYNAMITE, 2.5, 3);
    }
    path_svg(cr, "M -14 -20 L -14 20");
    paint_stroke(cr, COLOUR_INK, 1, 7);
    path_star(cr, -50, frame ? 4 : -4, frame ? 17 : 13, 6, 6);
    paint_solid(cr, FIRE_MUZZLE_CORE, 2, 0);
}

static void paint_skimmer(cairo_t *cr, uint32_t colour, int frame) {
    path_svg(cr, "M -44 -42 L 4 -44 Q 54 -40 54 0 Q 54 40 4 44 L -44 42 Q -52 0 -44 -42 Z");
    paint_solid(cr, ENEMY_DARK_METAL, 4, 6);
    path_svg(cr, "M -38 -31 L 2 -33 Q 43 -30 43 0 Q 43 30 2 33 L -38 31 Z");
    paint_solid(cr, colour, 3, 7);
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_translate(cr, -32, side * 22);
        path_circle(cr, 0, 0, 18);
        paint_solid(cr, COLOUR_TEXT, 4, 4);
        cairo_rotate(cr, frame * TAU / 8);
        path_svg(cr, "M -13 0 L 13 0 M 0 -13 L 0 13");
        paint_stroke(cr, ENEMY_DARK_METAL, 1, 6);
        cairo_restore(cr);
    }
    paint_barrel(cr, 10, 58, 0, 8);
    path_ellipse(cr, 10, 0, 19, 15, 0);
    paint_solid(cr, ENEMY_CANOPY, 3, 5);
    paint_eye(cr, 13, 7);
}

static void paint_mortar(cairo_t *cr, uint32_t colour, int frame) {
    for (int leg = 0; leg < 4; leg++) {
        double x = (leg < 2 ? -39 : 39) + ((leg + leg / 2 + frame) % 2 ? 5 : -5);
        double y = leg % 2 ? -39 : 39;
        cairo_move_to(cr, 0, 0);
        cairo_line_to(cr, x, y);
        paint_stroke(cr, COLOUR_INK, 1, 19);
        cairo_move_to(cr, 0, 0);
        cairo_line_to(cr, x, y);
        paint_stroke(cr, ENEMY_METAL, 1, 11);
        path_circle(cr, x, y, 11);
        paint_solid(cr, colour, 4, 4);
    }
    path_star(cr, 0, 0, 40, 37, 4);
    paint_solid(cr, colour, 4, 8);
    path_rounded(cr, (struct rect){-20, -19, 44, 38}, 17);
    paint_solid(cr, ENEMY_METAL, 3, 6);
    path_circle(cr, 12, 0, 21);
    paint_solid(cr, TANK_BARREL, 3, 4);
    path_circle(cr, 12, 0, 14);
    paint_fill(cr, COLOUR_INK, 1);
    paint_glow(cr, 12, 0, 15, DANGER_RED, 1);
}

void battle_paint_enemy(cairo_t *cr, enum enemy_kind kind, int frame) {
    static void (*const painters[ENEMY_KINDS])(cairo_t *, uint32_t, int) = {
        paint_scout, paint_gunner, paint_armoured, paint_sapper, paint_skimmer, paint_mortar};
    painters[kind](cr, battle_enemy_colours[kind], frame);
}

static void scale_and_rotate(cairo_t *cr, struct rect box, int angle) {
    cairo_scale(cr, box.width / 150, box.width / 150);
    cairo_rotate(cr, angle * TAU / ENEMY_ANGLES);
}

SET_PAINTER(battle_enemy_sprite, struct enemy_params, angle, ENEMY_ANGLES) {
    double rim = sprite->box.width / 48;
    cairo_push_group(cr);
    scale_and_rotate(cr, sprite->box, params->angle);
    battle_paint_enemy(cr, params->kind, params->frame);
    cairo_pattern_t *body = cairo_pop_group(cr);
    // A shadow and a light rim, both in the enemy's own shape, lift it off any ground.
    for (int i = -1; i < RIM_STAMPS; i++) {
        cairo_save(cr);
        cairo_translate(cr, rim * (i < 0 ? 1.6 : cos(i * TAU / RIM_STAMPS)),
                        rim * (i < 0 ? 2.8 : sin(i * TAU / RIM_STAMPS)));
        paint_source(cr, i < 0 ? COLOUR_INK : ENEMY_RIM, i < 0 ? 0.5 : 1);
        cairo_mask(cr, body);
        cairo_restore(cr);
    }
    cairo_set_source(cr, body);
    cairo_paint(cr);
    cairo_pattern_destroy(body);
}

SET_PAINTER(battle_plating_sprite, struct angle_params, angle, ENEMY_ANGLES) {
    scale_and_rotate(cr, sprite->box, params->angle);
    for (int side = -1; side <= 1; side += 2) {
        path_rounded(cr, (struct rect){-40, side * 43 - 9, 76, 18}, 5);
        paint_solid(cr, IRON_PLATE, 4, 5);
        for (int rivet = -1; rivet <= 1; rivet++) {
            path_circle(cr, rivet * 26 - 2, side * 43 - 1, 3.5);
            paint_fill(cr, IRON_RIVET_SHADOW, 1);
        }
    }
}

SET_PAINTER(battle_lamps_sprite, struct angle_params, angle, ENEMY_ANGLES) {
    scale_and_rotate(cr, sprite->box, params->angle);
    for (int side = -1; side <= 1; side += 2) {
        paint_glow(cr, 34, side * 22, 34, DANGER_RED, 1);
        path_ellipse(cr, 34, side * 22, 6, 10, side * -0.5);
        paint_fill(cr, BEAM_CORE, 1);
    }
}
