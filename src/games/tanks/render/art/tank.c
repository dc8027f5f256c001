#include "games/tanks/render/art/tank.h"

#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"

int tanks_angle_step(double radians) {
    return (int)(lround(radians / TAU * TANK_ANGLES) % TANK_ANGLES + TANK_ANGLES) % TANK_ANGLES;
}

static void paint_tread(cairo_t *cr, double y, int phase) {
    struct rect belt = {-48, y - 12, 96, 24};
    path_rounded(cr, belt, 8);
    paint_solid(cr, TANK_TREAD, 4, 0);
    cairo_save(cr);
    path_rounded(cr, belt, 8);
    cairo_clip(cr);
    for (int link = -4; link <= 3; link++) {
        cairo_rectangle(cr, 16 * (link + (double)phase / TREAD_PHASES), y - 11, 8, 22);
    }
    paint_fill(cr, TANK_TREAD_LINK, 1);
    cairo_restore(cr);
}

static void paint_hull(cairo_t *cr, uint32_t colour, int player, int tread_phase) {
    uint32_t armour = colour_mix(colour, COLOUR_SHADE, 0.22);
    paint_tread(cr, -36, tread_phase);
    paint_tread(cr, 36, tread_phase);
    if (player == 0) {
        path_rounded(cr, (struct rect){-44, -29, 86, 58}, 15);
    } else {
        path_svg(cr, "M -44 -29 L 26 -29 46 -14 46 14 26 29 -44 29 -38 0 Z");
    }
    paint_solid(cr, armour, 4, 7);
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, 34, side * 18, 5);
        paint_solid(cr, TANK_HEADLAMP, 2, 0);
        cairo_move_to(cr, -37, side * 7);
        cairo_line_to(cr, -37, side * 19);
        paint_stroke(cr, COLOUR_INK, 0.6, 4);
    }
}

static void paint_turret(cairo_t *cr, uint32_t colour, int player) {
    path_rounded(cr, (struct rect){8, -7, 50, 14}, 2);
    paint_solid(cr, TANK_BARREL, 4, 5);
    path_rounded(cr, (struct rect){50, -10, 13, 20}, 3);
    paint_solid(cr, colour, 4, 5);
    if (player == 0) {
        path_circle(cr, -5, 0, 25);
    } else {
        path_svg(cr, "M -30 -15 L -18 -25 8 -25 24 -10 24 10 8 25 -18 25 -30 15 Z");
    }
    paint_solid(cr, colour_mix(colour, COLOUR_WHITE, 0.12), 4, 6);
    if (player == 0) {
        path_star(cr, -6, -1, 17, 7.5, 5);
        paint_fill(cr, COLOUR_WHITE, 1);
    } else {
        path_svg(cr, "M -19 -12 L -9 0 -19 12 M -3 -12 L 7 0 -3 12");
        paint_stroke(cr, COLOUR_WHITE, 1, 6);
    }
}

void tanks_paint_tank(cairo_t *cr, int player) {
    paint_hull(cr, colour_of_player(player), player, 0);
    paint_turret(cr, colour_of_player(player), player);
}

static void scale_and_rotate(cairo_t *cr, struct rect box, int angle) {
    cairo_scale(cr, box.width / 150, box.width / 150);
    cairo_rotate(cr, angle * TAU / TANK_ANGLES);
}

SET_PAINTER(tanks_hull_sprite, struct hull_params, angle, TANK_ANGLES) {
    scale_and_rotate(cr, sprite->box, params->angle);
    paint_hull(cr, params->colour, params->player, params->tread_phase);
}

SET_PAINTER(tanks_turret_sprite, struct turret_params, angle, TANK_ANGLES) {
    scale_and_rotate(cr, sprite->box, params->angle);
    paint_turret(cr, params->colour, params->player);
}

PAINTER(tanks_halo_sprite, struct colour_params) {
    double side = sprite->box.width / 3;
    paint_glow(cr, 0, 0, side * 1.5, params->colour, 0.6);
    path_rounded(cr, rect_around((struct vec){side * 0.06, side * 0.12}, side, side), side / 5);
    paint_fill(cr, COLOUR_INK, 0.4);
}

PAINTER(tanks_shield_sprite, struct shield_params) {
    double radius = sprite->box.width / 2 - 2;
    path_circle(cr, 0, 0, radius);
    paint_fill(cr, colour_light(params->colour), 0.22);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, params->colour, 0.9, 1.4);
    for (int arc = 0; arc < 3; arc++) {
        double from = (arc + (double)params->phase / SHIELD_PHASES) * TAU / 3;
        cairo_arc(cr, 0, 0, radius, from, from + 0.8);
        paint_stroke(cr, COLOUR_WHITE, 1, 2.6);
    }
}

PAINTER(tanks_life_sprite, struct life_params) {
    cairo_scale(cr, sprite->box.width / 130, sprite->box.width / 130);
    cairo_rotate(cr, -TAU / 4);
    cairo_translate(cr, -6, 0);
    tanks_paint_tank(cr, params->player);
}
