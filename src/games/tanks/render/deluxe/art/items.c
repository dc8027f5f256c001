#include "games/tanks/render/deluxe/art/items.h"

#include "games/tanks/render/art/pickups.h"
#include "games/tanks/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"

static void fit(cairo_t *cr, const struct sprite *sprite, double side) {
    cairo_scale(cr, sprite->box.width / side, sprite->box.width / side);
}

void battle_paint_beacon(cairo_t *cr, enum beacon_look look) {
    path_rounded(cr, (struct rect){-44, 24, 88, 22}, 7);
    paint_solid(cr, look == BEACON_RUINED ? BEACON_RUBBLE : IRON_PLATE, 4, 6);
    if (look == BEACON_RUINED) {
        path_svg(cr, "M -32 32 L -27 -4 -14 10 -4 -12 8 8 24 -2 32 32 Z");
        paint_solid(cr, BEACON_RUBBLE, 4, 8);
        paint_glow(cr, 0, 14, 30, FORGE_GLOW, 0.9);
        return;
    }
    path_svg(cr, "M -32 32 L -21 -22 21 -22 32 32 Z");
    paint_solid(cr, BEACON_STONE, 4, 9);
    path_svg(cr, "M -27 8 L -24 -7 24 -14 27 2 Z");
    paint_fill(cr, BEACON_STRIPE, 1);
    path_svg(cr, "M -8 32 L -8 20 Q 0 10 8 20 L 8 32 Z");
    paint_fill(cr, COLOUR_INK, 1);
    path_rounded(cr, (struct rect){-18, -52, 36, 28}, 4);
    paint_solid(cr, BEACON_LAMP, 4, 0);
    path_star(cr, 0, -39, 13, 5, 4);
    paint_fill(cr, COLOUR_WHITE, 1);
    path_rounded(cr, (struct rect){-30, -27, 60, 9}, 4);
    paint_solid(cr, BEACON_STRIPE, 3.5, 3);
    path_svg(cr, look == BEACON_BATTERED ? "M -26 -52 L -4 -66 2 -56 12 -60 10 -52 Z"
                                         : "M -26 -52 L 0 -70 26 -52 Z");
    paint_solid(cr, BEACON_STRIPE, 3.5, 4);
    if (look < BEACON_WHOLE) {
        path_svg(cr, "M 22 -12 L 10 -4 16 6 6 14");
        paint_stroke(cr, COLOUR_INK, 1, 4);
    }
    if (look < BEACON_CRACKED) {
        path_svg(cr, "M -28 22 L -16 14 -20 2 -8 -8 M -8 -50 L 0 -40 -6 -30");
        paint_stroke(cr, COLOUR_INK, 1, 4);
    }
}

PAINTER(battle_beacon_sprite, struct item_params) {
    fit(cr, sprite, 150);
    battle_paint_beacon(cr, (enum beacon_look)params->number);
}

static void paint_mine(cairo_t *cr, uint32_t colour, uint32_t lamp) {
    path_star(cr, 0, 0, 46, 30, 8);
    paint_solid(cr, ENEMY_METAL, 4, 5);
    path_circle(cr, 0, 0, 31);
    paint_solid(cr, colour, 4, 8);
    path_circle(cr, 0, 0, 12);
    paint_solid(cr, lamp, 4, 0);
}

static void paint_snowflake(cairo_t *cr, uint32_t colour) {
    for (int layer = 0; layer < 2; layer++) {
        for (int arm = 0; arm < 6; arm++) {
            cairo_rotate(cr, TAU / 6);
            path_svg(cr, "M 0 0 L 0 -43 M -12 -36 L 0 -24 12 -36");
        }
        paint_stroke(cr, layer ? colour : COLOUR_INK, 1, layer ? 8 : 17);
    }
}

static void paint_symbol(cairo_t *cr, int kind) {
    uint32_t colour = battle_pickup_colour(kind);
    if (kind == PICKUP_GUN) {
        for (int shell = -1; shell <= 1; shell += 2) {
            cairo_save(cr);
            cairo_translate(cr, shell * 21, 0);
            path_svg(cr, "M -15 -8 Q -15 -32 0 -46 Q 15 -32 15 -8 Z");
            paint_solid(cr, FIRE_MUZZLE, 5, 7);
            path_svg(cr, "M -15 -8 L 15 -8 15 32 18 42 -18 42 -15 32 Z");
            paint_solid(cr, colour, 5, 8);
            cairo_restore(cr);
        }
    } else if (kind == PICKUP_FREEZE) {
        paint_snowflake(cr, colour);
    } else if (kind == PICKUP_BOMB) {
        path_svg(cr, "M 8 -14 L 28 -32");
        paint_stroke(cr, COLOUR_TEXT, 1, 10);
        path_circle(cr, -7, 10, 35);
        paint_solid(cr, colour, 5, 10);
        path_svg(cr, "M -29 4 Q -26 -10 -14 -13");
        paint_stroke(cr, COLOUR_WHITE, 0.9, 6);
        path_star(cr, 31, -34, 18, 8, 6);
        paint_solid(cr, COLOUR_YELLOW, 2, 0);
    } else if (kind == PICKUP_FORTIFY) {
        path_svg(cr, "M -38 -40 L -20 -40 -20 -26 -9 -26 -9 -40 9 -40 9 -26 20 -26 20 -40 38 -40 "
                     "38 4 Q 34 34 0 46 Q -34 34 -38 4 Z");
        paint_solid(cr, colour, 5, 9);
        path_star(cr, 0, 6, 19, 8, 5);
        paint_fill(cr, BEACON_STRIPE, 1);
    } else if (kind == PICKUP_MINES) {
        paint_mine(cr, colour, DANGER_RED);
    } else {
        path_svg(cr, "M -28 -46 L 28 -46 14 -6 -14 -6 Z");
        paint_solid(cr, MEDAL_RIBBON, 5, 5);
        path_svg(cr, "M 0 -43 L 0 -14");
        paint_stroke(cr, COLOUR_WHITE, 1, 10);
        path_circle(cr, 0, 13, 31);
        paint_solid(cr, colour, 5, 7);
        path_star(cr, 0, 13, 21, 9, 5);
        paint_fill(cr, COLOUR_WHITE, 1);
    }
}

void battle_paint_pickup(cairo_t *cr, int kind) {
    if (kind < POWER_KINDS) {
        tanks_paint_powerup(cr, (enum power)kind);
        return;
    }
    cairo_save(cr);
    if (kind != PICKUP_MEDAL) {
        tanks_paint_plaque(cr, battle_pickup_colour(kind));
        cairo_translate(cr, 0, -2);
        cairo_scale(cr, 0.68, 0.68);
    }
    paint_symbol(cr, kind);
    cairo_restore(cr);
}

SET_PAINTER(battle_pickup_sprite, struct item_params, number, PICKUP_KINDS) {
    bool is_medal = params->number == PICKUP_MEDAL;
    paint_glow(cr, 0, 0, sprite->box.width / (is_medal ? 3.4 : 2),
               battle_pickup_colour(params->number), 1);
    fit(cr, sprite, is_medal ? 320 : 210);
    battle_paint_pickup(cr, params->number);
}

PAINTER(battle_symbol_sprite, struct item_params) {
    fit(cr, sprite, 106);
    paint_symbol(cr, params->number);
}

SET_PAINTER(battle_blast_mark_sprite, struct item_params, number, BLAST_MARK_STEPS) {
    double radius = sprite->box.width / 2 - 2;
    path_circle(cr, 0, 0, radius);
    paint_fill(cr, DANGER_RED, 0.2);
    path_circle(cr, 0, 0, radius * (params->number + 1) / BLAST_MARK_STEPS);
    paint_fill(cr, DANGER_RED, 0.38);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, COLOUR_INK, 0.7, 4);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, DANGER_RED, 1, 2.4);
    path_svg(cr, "M -9 0 L 9 0 M 0 -9 L 0 9");
    paint_stroke(cr, BEAM_CORE, 0.9, 2);
}

SET_PAINTER(battle_gate_flash_sprite, struct item_params, number, GATE_STEPS) {
    double radius = sprite->box.width / 2;
    double size = radius * (0.4 + 0.1 * params->number);
    paint_glow(cr, 0, 0, radius, DANGER_RED, 1);
    cairo_rotate(cr, params->number * 0.3);
    path_star(cr, 0, 0, size, size * 0.3, 4);
    paint_fill(cr, BEAM_CORE, 1);
    path_circle(cr, 0, 0, radius * (0.9 - 0.12 * params->number));
    paint_stroke(cr, DANGER_GLOW, 1, 2);
}

PAINTER(battle_mine_sprite, struct mine_params) {
    fit(cr, sprite, 104);
    paint_mine(cr, colour_of_player(params->owner), params->lit ? BEAM_CORE : ENEMY_DARK_METAL);
}

PAINTER(battle_glow_sprite, struct colour_params) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, params->colour, 0.85);
}

PLAIN_PAINTER(battle_orb_sprite) {
    fit(cr, sprite, 100);
    paint_glow(cr, 0, 0, 50, DANGER_RED, 1);
    path_circle(cr, 0, 0, 18);
    paint_solid(cr, DANGER_RED, 4, 0);
    path_circle(cr, 0, 0, 11);
    paint_fill(cr, BEAM_CORE, 1);
}

PLAIN_PAINTER(battle_bomb_sprite) {
    fit(cr, sprite, 100);
    path_svg(cr, "M -18 -44 L 18 -44 8 -14 -8 -14 Z");
    paint_solid(cr, DANGER_RED, 5, 4);
    path_ellipse(cr, 0, 12, 21, 32, 0);
    paint_solid(cr, ENEMY_METAL, 5, 9);
}

PLAIN_PAINTER(battle_bomber_sprite) {
    fit(cr, sprite, 110);
    path_svg(cr, "M 18 0 L -4 -50 -16 -50 -10 -6 -34 -4 -42 -18 -49 -18 -45 0 -49 18 -42 18 -34 4 "
                 "-10 6 -16 50 -4 50 Z");
    paint_solid(cr, ENEMY_METAL, 2.5, 4);
    path_ellipse(cr, 2, 0, 46, 8, 0);
    paint_solid(cr, ENEMY_DARK_METAL, 2.5, 3);
    path_ellipse(cr, 28, 0, 9, 4, 0);
    path_circle(cr, -6, -34, 4);
    path_circle(cr, -6, 34, 4);
    paint_fill(cr, DANGER_RED, 1);
}

PLAIN_PAINTER(battle_ice_block_sprite) {
    fit(cr, sprite, 110);
    path_rounded(cr, (struct rect){-50, -50, 100, 100}, 14);
    paint_fill(cr, ICE_SHEET, 0.55);
    path_rounded(cr, (struct rect){-50, -50, 100, 100}, 14);
    path_svg(cr, "M -36 -8 L -8 -36 M -36 12 L 12 -36 M 16 36 L 36 16");
    paint_stroke(cr, ICE_GLINT, 0.9, 5);
}

PLAIN_PAINTER(battle_parachute_sprite) {
    fit(cr, sprite, 100);
    path_svg(cr, "M -42 -4 L -8 46 M 42 -4 L 8 46 M 0 -4 L 0 46");
    paint_stroke(cr, COLOUR_TEXT, 1, 2.5);
    path_svg(cr,
             "M -44 -4 C -44 -56 44 -56 44 -4 Q 30 -14 15 -4 Q 0 -14 -15 -4 Q -30 -14 -44 -4 Z");
    paint_solid(cr, COLOUR_TEXT, 3.5, 6);
    path_svg(cr, "M -15 -5 Q -14 -34 0 -43 Q 14 -34 15 -5 Q 0 -14 -15 -5 Z");
    paint_fill(cr, BEACON_STRIPE, 1);
}

PAINTER(battle_chevron_sprite, struct colour_params) {
    fit(cr, sprite, 100);
    path_svg(cr, "M -40 -34 L 0 -6 40 -34 40 4 0 36 -40 4 Z");
    paint_solid(cr, params->colour, 7, 8);
}
