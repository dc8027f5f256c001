// The players, the storm's dots and the pick-ups. Harm is warm in colour, and help is cool.
#include "games/dodger/render/render.h"
#include "gfx/sprite/paint.h"

uint32_t dodger_dot_colour(const struct dodger_rules *rules, enum dot_kind kind) {
    static const uint32_t colours[DOT_KINDS] = {0xff3524, 0xff8a1e, 0xff2a2a, 0xffc23a};
    return rules->classic_colours ? CLASSIC_RED : colours[kind];
}

uint32_t dodger_power_colour(enum power power) {
    static const uint32_t colours[POWER_COUNT] = {SHIELD_RIM, 0x6fa8ff, 0xb6f55a};
    return colours[power];
}

// Tapering layers, each shorter than the last, add up to a fade.
static void paint_tail(cairo_t *cr, uint32_t colour, double radius, double length) {
    for (int layer = 0; layer < 4; layer++) {
        double reach = length * (1 - 0.2 * layer);
        double half = radius * (1 - 0.13 * layer);
        cairo_move_to(cr, 0, -half);
        cairo_curve_to(cr, -reach * 0.3, -half, -reach * 0.6, -half * 0.4, -reach, 0);
        cairo_curve_to(cr, -reach * 0.6, half * 0.4, -reach * 0.3, half, 0, half);
        paint_fill(cr, colour, 0.19);
    }
}

void dodger_paint_dot(cairo_t *cr, enum dot_kind kind, uint32_t colour, double radius,
                      double tail) {
    paint_tail(cr, kind == DOT_METEOR ? 0xff6a1e : colour, radius, tail);
    paint_glow(cr, 0, 0, radius * 2.8, colour, 0.85);
    if (kind == DOT_HUNTER) {
        cairo_save(cr);
        cairo_scale(cr, radius / 10, radius / 10);
        path_svg(cr,
                 "M 13 0 Q 8 -10 -3 -10 L -16 -14 -10 -4 -16 0 -10 4 -16 14 -3 10 Q 8 10 13 0 Z");
        paint_solid(cr, colour, 1.6, 2.5);
        path_ellipse(cr, 2, 0, 5.5, 6, 0);
        paint_fill(cr, COLOUR_TEXT, 1);
        path_ellipse(cr, 4, 0, 2.4, 4, 0);
        paint_fill(cr, COLOUR_INK, 1);
        cairo_restore(cr);
        return;
    }
    if (kind == DOT_METEOR) {
        paint_tail(cr, COLOUR_TEXT, radius * 0.7, tail * 0.6);
    }
    path_circle(cr, 0, 0, radius);
    paint_fill(cr, colour, 1);
    if (colour != CLASSIC_RED) {
        path_circle(cr, radius * 0.18, 0, radius * 0.55);
        paint_fill(cr, colour_mix(colour, 0xfff2c0, 0.75), 1);
    }
}

// On a body of radius 10.
static void paint_face(cairo_t *cr, enum mood mood, struct vec gaze) {
    cairo_translate(cr, 1.8 * gaze.x, 1.6 * gaze.y);
    for (int side = -1; side <= 1; side += 2) {
        double height = mood == MOOD_BLINK ? 0.6 : mood == MOOD_ALARMED ? 3.4 : 2.8;
        path_ellipse(cr, 3.5 * side, -1.2, mood == MOOD_ALARMED ? 2.2 : 1.8, height, 0);
        paint_fill(cr, COLOUR_INK, 1);
        if (mood != MOOD_BLINK) {
            path_circle(cr, 3.5 * side - 0.5, -2.3, 0.7);
            paint_fill(cr, COLOUR_WHITE, 1);
        }
        if (mood == MOOD_FIERCE) {
            cairo_move_to(cr, 1.4 * side, -3.4);
            cairo_line_to(cr, 6 * side, -5.4);
            paint_stroke(cr, COLOUR_INK, 1, 1.3);
        }
    }
    if (mood == MOOD_ALARMED) {
        path_ellipse(cr, 0, 4.6, 1.5, 1.9, 0);
    } else {
        path_svg(cr, "M -2.6 3 Q 0 3.8 2.6 3 Q 2 6.2 0 6.2 Q -2 6.2 -2.6 3 Z");
    }
    paint_fill(cr, COLOUR_INK, 1);
}

void dodger_paint_spark(cairo_t *cr, int player, double radius, enum mood mood, struct vec gaze) {
    uint32_t colour = colour_of_player(player);
    cairo_save(cr);
    cairo_scale(cr, radius / 10, radius / 10);
    if (player == 0) {
        path_circle(cr, 0, 0, 10);
    } else {
        path_star(cr, 0, 0, 14.5, 8.6, 5);
    }
    paint_solid(cr, colour, 1.1, 1.4);
    path_circle(cr, -0.5, -0.7, 7.6);
    paint_fill(cr, COLOUR_WHITE, 0.78);
    paint_face(cr, mood, gaze);
    cairo_restore(cr);
}

void dodger_paint_shield(cairo_t *cr, double radius) {
    paint_glow(cr, 0, 0, radius * 2.2, SHIELD_RIM, 0.8);
    path_circle(cr, 0, 0, radius);
    paint_fill(cr, SHIELD_FILL, 1);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, SHIELD_RIM, 1, fmax(2.5, radius / 5));
}

void dodger_paint_pickup(cairo_t *cr, enum power power, double radius) {
    static const char *const marks[POWER_COUNT] = {
        "M 0 -12 Q 5 -8 10 -8 Q 11 7 0 13 Q -11 7 -10 -8 Q -5 -8 0 -12 Z",
        "M -8 -11 L 8 -11 Q 8 -4 2 0 Q 8 4 8 11 L -8 11 Q -8 4 -2 0 Q -8 -4 -8 -11 Z",
        "M -15 -2.5 L -10 -2.5 -10 -8 -2 0 -10 8 -10 2.5 -15 2.5 Z "
        "M 15 -2.5 L 10 -2.5 10 -8 2 0 10 8 10 2.5 15 2.5 Z",
    };
    uint32_t colour = dodger_power_colour(power);
    cairo_save(cr);
    cairo_scale(cr, radius / 20, radius / 20);
    path_circle(cr, 0, 0, 19);
    paint_solid(cr, power == POWER_SHIELD ? SHIELD_FILL : colour_mix(colour, COLOUR_GROUND, 0.65),
                3, 3);
    path_circle(cr, 0, 0, 18.5);
    paint_stroke(cr, colour, 1, 3);
    path_svg(cr, marks[power]);
    paint_fill(cr, colour_light(colour), 1);
    cairo_restore(cr);
}

void dodger_paint_nova(cairo_t *cr, double radius, uint32_t colour) {
    path_star(cr, 0, 0, radius, radius * 0.45, 8);
    paint_solid(cr, colour, radius * 0.1, radius * 0.12);
    path_circle(cr, 0, 0, radius * 0.28);
    paint_fill(cr, colour_light(colour), 1);
}
