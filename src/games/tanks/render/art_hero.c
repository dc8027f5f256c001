// The commanders, and the tank of the title page.
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"

static void paint_face(cairo_t *cr, int player, enum mood mood) {
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_translate(cr, side * 12, 3);
        cairo_scale(cr, side, 1);
        if (mood == MOOD_GLAD) {
            path_svg(cr, "M -6 2 Q 0 -8 6 2");
            paint_stroke(cr, COLOUR_INK, 1, 3);
        } else if (mood == MOOD_DAZED) {
            path_svg(cr, "M -5 -5 L 5 5 M 5 -5 L -5 5");
            paint_stroke(cr, COLOUR_INK, 1, 3);
            path_star(cr, 33, -24, 7, 3.2, 5);
            paint_solid(cr, COLOUR_YELLOW, 1.5, 0);
        } else {
            path_ellipse(cr, 0, 0, 7, 7.5, 0);
            paint_solid(cr, COLOUR_WHITE, 1.2, 0);
            // Each looks at the other across the field.
            double glance = side * (player ? -2.5 : 2.5);
            path_circle(cr, glance, 0.5, 3.6);
            paint_fill(cr, COLOUR_INK, 1);
            path_svg(cr, "M -7 -5 L 8 -10");
            paint_stroke(cr, COLOUR_INK, 1, 3.4);
        }
        cairo_restore(cr);
    }
    static const char *const mouths[MOOD_COUNT] = {
        "M -11 19 Q 2 22 13 16 Q 8 29 -3 27 Z", "M -14 15 L 14 15 Q 12 31 0 31 Q -12 31 -14 15 Z",
        "M -8 26 Q 0 14 8 26 Z"};
    path_svg(cr, mouths[mood]);
    paint_solid(cr, mood == MOOD_KEEN ? COLOUR_WHITE : 0x8c1c3c, 1.6, 0);
    if (player == 1) {
        path_svg(cr, "M 0 12 Q 10 8 16 14 Q 22 17 25 10 Q 25 24 12 21 Q 4 20 0 16 "
                     "Q -4 20 -12 21 Q -25 24 -25 10 Q -22 17 -16 14 Q -10 8 0 12 Z");
        paint_solid(cr, 0x4a2530, 1, 1);
    }
}

void tanks_paint_commander(cairo_t *cr, int player, enum mood mood) {
    uint32_t colour = colour_of_player(player);
    uint32_t skin = player ? 0xf0b48c : 0xd9966b;
    path_svg(cr, "M -40 52 Q -38 30 -14 28 L 14 28 Q 38 30 40 52 Z");
    paint_solid(cr, colour_shade(colour), 3, 4);
    path_svg(cr, "M -22 28 L 22 28 16 41 5 42 9 52 -6 52 -5 42 -17 40 Z");
    paint_solid(cr, COLOUR_YELLOW, 2, 3);
    path_ellipse(cr, 0, 3, 30, 31, 0);
    paint_solid(cr, skin, 3, 4);
    paint_face(cr, player, mood);
    if (player == 0) {
        path_svg(cr, "M -37 16 C -46 -62 46 -62 37 16 Q 32 22 27 15 L 26 -10 Q 0 -18 -26 -10 "
                     "L -27 15 Q -32 22 -37 16 Z");
        paint_solid(cr, colour, 3, 5);
        for (int side = -1; side <= 1; side += 2) {
            path_circle(cr, side * 13, -27, 11);
            paint_solid(cr, COLOUR_YELLOW, 2, 2);
            path_circle(cr, side * 13, -27, 7);
            paint_solid(cr, 0xd8f6ff, 1, 3);
        }
    } else {
        path_svg(cr, "M -30 -14 L -43 -34 Q 0 -58 43 -34 L 30 -14 Z");
        paint_solid(cr, colour, 3, 5);
        path_svg(cr, "M -31 -20 L 31 -20 34 -10 Q 0 -4 -34 -10 Z");
        paint_solid(cr, 0x3a2f6b, 2, 2);
        path_svg(cr, "M -8 -38 L 0 -33 8 -38 M -8 -31 L 0 -26 8 -31");
        paint_stroke(cr, COLOUR_WHITE, 1, 3);
    }
}

static void paint_running_gear(cairo_t *cr) {
    struct rect belt = {-172, 58, 296, 74};
    path_rounded(cr, belt, 37);
    paint_solid(cr, 0x2b2647, 6, 0);
    cairo_save(cr);
    cairo_set_dash(cr, (double[]){7, 14}, 2, 0);
    path_rounded(cr, rect_inset(belt, 2), 35);
    paint_stroke(cr, 0x9590bd, 1, 8);
    cairo_restore(cr);
    for (int wheel = 0; wheel < 5; wheel++) {
        double x = -134 + wheel * 55;
        path_circle(cr, x, 96, 23);
        paint_solid(cr, COLOUR_IRON, 3, 6);
        path_circle(cr, x, 96, 9);
        paint_solid(cr, COLOUR_YELLOW, 2.5, 3);
    }
}

static void paint_gun(cairo_t *cr) {
    cairo_save(cr);
    cairo_translate(cr, 20, -20);
    cairo_rotate(cr, -0.24);
    path_star(cr, 136, 0, 44, 22, 8);
    paint_solid(cr, COLOUR_FIRE, 3, 0);
    path_star(cr, 134, 0, 30, 15, 8);
    paint_fill(cr, 0xfff3b0, 1);
    path_rounded(cr, (struct rect){0, -13, 104, 26}, 3);
    paint_solid(cr, 0xe9e6f7, 5, 9);
    path_rounded(cr, (struct rect){92, -19, 28, 38}, 7);
    paint_solid(cr, COLOUR_PLAYER1, 5, 9);
    path_rounded(cr, (struct rect){0, -21, 36, 42}, 9);
    paint_solid(cr, colour_shade(COLOUR_PLAYER1), 5, 9);
    cairo_restore(cr);
}

void tanks_paint_hero(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    path_ellipse(cr, -22, 134, 172, 14, 0);
    paint_fill(cr, COLOUR_INK, 0.45);
    cairo_save(cr);
    cairo_translate(cr, -142, -36);
    cairo_rotate(cr, -0.16);
    cairo_scale(cr, -0.8, 1);
    tanks_paint_flag(cr, COLOUR_PLAYER2, 1, 1);
    cairo_restore(cr);
    cairo_save(cr);
    cairo_translate(cr, -40, -98);
    tanks_paint_commander(cr, 0, MOOD_KEEN);
    cairo_restore(cr);
    paint_gun(cr);
    path_svg(cr, "M -118 24 C -122 -40 -96 -50 -40 -50 C 20 -50 46 -38 46 24 Z");
    paint_solid(cr, COLOUR_PLAYER1, 6, 14);
    path_rounded(cr, (struct rect){-86, -58, 92, 15}, 7);
    paint_solid(cr, COLOUR_IRON, 4, 5);
    path_star(cr, -42, -11, 26, 11, 5);
    paint_solid(cr, COLOUR_WHITE, 2.5, 0);
    path_svg(cr, "M -104 -10 Q -102 -30 -86 -34");
    paint_stroke(cr, COLOUR_WHITE, 0.7, 6);
    paint_running_gear(cr);
    path_svg(cr, "M -182 72 L -170 30 Q -166 18 -150 18 L 76 18 Q 90 18 100 28 L 138 72 Z");
    paint_solid(cr, colour_mix(COLOUR_PLAYER1, 0x2a1460, 0.16), 6, 13);
    for (int rivet = 0; rivet < 8; rivet++) {
        path_circle(cr, -150 + rivet * 30, 46, 4);
        paint_solid(cr, 0xd8f6ff, 1.5, 1.5);
    }
    paint_glow(cr, 104, 44, 46, 0xfff3b0, 0.8);
    path_ellipse(cr, 98, 44, 10, 12, -0.5);
    paint_solid(cr, 0xfff3b0, 3.5, 0);
}
