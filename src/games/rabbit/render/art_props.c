#include "games/rabbit/render/art.h"

void rabbit_paint_hammer(cairo_t *cr) {
    cairo_save(cr);
    cairo_translate(cr, -12, 0);
    path_svg(cr, "M 62 0 Q 66 10 62 18");
    paint_stroke(cr, PAPER_GOLD, 1, 2);
    path_svg(cr, "M 62 16 L 67 34 62 31 56 34 Z");
    paint_solid(cr, PAPER_RED, 1.6, 0);
    path_rounded(cr, (struct rect){-34, -6, 102, 12}, 5);
    paint_solid(cr, 0xe8a45c, 2.6, 4);
    path_svg(cr, "M 42 -5 L 45 5 M 49 -5 L 52 5 M 56 -5 L 59 5");
    paint_stroke(cr, PAPER_CRIMSON, 1, 3);

    cairo_scale(cr, 0.9, 1);
    path_svg(cr, "M -25 -28 Q -33 0 -25 28 L 25 28 Q 33 0 25 -28 Z");
    paint_solid(cr, PAPER_RED, 2.8, 8);
    for (int end = -1; end <= 1; end += 2) {
        for (int tooth = -2; tooth <= 2; tooth++) {
            cairo_move_to(cr, tooth * 10 - 5, end * 24);
            cairo_line_to(cr, tooth * 10, end * 17);
            cairo_line_to(cr, tooth * 10 + 5, end * 24);
        }
        paint_fill(cr, PAPER_GOLD, 1);
        path_rounded(cr, rect_around((struct vec){0, end * 31}, 60, 13), 5);
        paint_solid(cr, PAPER_GOLD, 2.6, 3.5);
    }
    // A scowl, so that nobody takes it for a lantern.
    path_svg(cr, "M -21 -11 L -3 -3 Q -8 6 -16 3 Q -22 -1 -21 -11 Z "
                 "M 21 -11 L 3 -3 Q 8 6 16 3 Q 22 -1 21 -11 Z");
    paint_solid(cr, PAPER_CREAM, 1.6, 0);
    path_circle(cr, -11, -1, 3.2);
    path_circle(cr, 11, -1, 3.2);
    paint_fill(cr, COLOUR_INK, 1);
    path_svg(cr, "M -7 12 Q 0 6 7 12");
    paint_stroke(cr, COLOUR_INK, 1, 2.6);
    cairo_restore(cr);
}

void rabbit_paint_carrot(cairo_t *cr) {
    for (int leaf = -1; leaf <= 1; leaf++) {
        paper_place(cr, 0, -12, leaf ? 0.85 : 1, leaf * 0.6);
        path_svg(cr, "M 0 2 Q -11 -12 0 -24 Q 11 -12 0 2 Z");
        paint_solid(cr, PAPER_JADE, 2.2, 2.5);
        cairo_restore(cr);
    }
    path_svg(cr, "M 0 -15 C 20 -15 14 6 3 30 Q 0 35 -3 30 C -14 6 -20 -15 0 -15 Z");
    paint_solid(cr, PAPER_CARROT, 2.4, 3.5);
    path_svg(cr, "M -11 -4 Q -6 -1 -1 -3 M 2 6 Q 6 7 9 4 M -6 14 Q -3 16 0 15");
    paint_stroke(cr, PAPER_CREAM, 1, 2);
}

void rabbit_paint_peach(cairo_t *cr) {
    static const char body[] = "M 3 -27 C 10 -16 26 -12 25 5 C 24 22 6 24 0 20 "
                               "C -6 24 -24 22 -25 5 C -26 -14 -6 -16 3 -27 Z";
    path_svg(cr, body);
    paint_stroke(cr, COLOUR_INK, 1, 5);
    path_svg(cr, body);
    paint_gradient(cr, 0xff4d7d, PAPER_CREAM);
    path_svg(cr, "M 2 -20 Q -12 -2 -2 17");
    paint_stroke(cr, PAPER_RED, 0.8, 2);
    path_svg(cr, "M 0 22 Q -14 10 -30 20 Q -16 34 0 22 Z M 0 22 Q 14 10 30 20 Q 16 34 0 22 Z");
    paint_solid(cr, PAPER_JADE, 2.2, 2.5);
}

void rabbit_paint_lantern(cairo_t *cr, bool ribbed) {
    path_svg(cr, "M 0 0 L 0 104");
    paint_stroke(cr, PAPER_GOLD, 1, 2.5);
    path_svg(cr, "M -4 102 L 4 102 9 130 3 126 0 131 -3 126 -9 130 Z");
    paint_solid(cr, PAPER_GOLD, 2, 3);
    path_rounded(cr, (struct rect){-17, 10, 34, 84}, 4);
    paint_solid(cr, PAPER_GOLD, 2.4, 3);
    path_ellipse(cr, 0, 52, 46, 34, 0);
    paint_solid(cr, PAPER_RED, 2.6, 6);
    paint_glow(cr, 0, 52, 36, PAPER_GOLD, ribbed ? 0.9 : 0.3);
    path_ellipse(cr, 0, 52, 37, 33, 0);
    if (ribbed) {
        path_ellipse(cr, 0, 52, 23, 33, 0);
        path_ellipse(cr, 0, 52, 8, 33, 0);
    }
    paint_stroke(cr, PAPER_GOLD, 0.9, 1.8);
}

void rabbit_path_mound(cairo_t *cr) {
    path_svg(cr, "M -60 16 C -64 -34 -42 -72 0 -72 C 42 -72 64 -34 60 16 Z");
}

void rabbit_paint_hole(cairo_t *cr) {
    for (int side = -1; side <= 1; side += 2) {
        paper_place(cr, side * 36, -54, 1, side * 0.65);
        path_svg(cr, "M -8 4 L -12 -11 -4 -5 0 -18 4 -5 12 -11 8 4 Z");
        paint_solid(cr, PAPER_JADE, 2, 2);
        cairo_restore(cr);
    }
    rabbit_path_mound(cr);
    paint_solid(cr, 0xffb63a, 2.4, 5);
    for (int i = -5; i <= 5; i++) {
        double angle = i * 0.29;
        path_ellipse(cr, 48 * sin(angle), -4 - 54 * cos(angle), 3.2, 7, angle);
    }
    paint_fill(cr, PAPER_RED, 1);
    path_svg(cr, "M -39 16 C -42 -20 -28 -45 0 -45 C 28 -45 42 -20 39 16 Z");
    paint_solid(cr, PAPER_WINE, 2, 0);
    path_svg(cr, "M -30 16 C -32 -12 -21 -33 0 -33 C 21 -33 32 -12 30 16 Z");
    paint_fill(cr, 0x24051a, 1);
}

void rabbit_paint_lip(cairo_t *cr) {
    path_svg(cr, "M -60 12 C -62 -4 -44 -8 -38 2 Q -26 -2 -18 6 Q 0 0 18 6 Q 26 -2 38 2 "
                 "C 44 -8 62 -4 60 12 C 60 30 36 34 0 34 C -36 34 -60 30 -60 12 Z");
    paint_solid(cr, PAPER_GOLD, 2.4, 4);
    for (int side = -1; side <= 1; side += 2) {
        paper_path_petals(cr, side * 29, 17, 9, 6);
        paper_path_petals(cr, side * 48, 10, 7, 6);
    }
    paint_fill(cr, PAPER_RED, 1);
}

void rabbit_paint_impact(cairo_t *cr) {
    cairo_save(cr);
    cairo_scale(cr, 1, 0.8);
    path_star(cr, 0, 0, 78, 42, 11);
    paint_solid(cr, PAPER_RED, 3, 0);
    cairo_rotate(cr, 0.2);
    path_star(cr, 0, 0, 60, 33, 11);
    paint_fill(cr, PAPER_GOLD, 1);
    path_star(cr, 0, 0, 38, 22, 9);
    paint_fill(cr, COLOUR_WHITE, 1);
    cairo_restore(cr);
}
