#include "games/snake/render/art/hero.h"

#include "games/snake/render/head.h"
#include "games/snake/render/palette.h"

static void paint_diamonds(cairo_t *cr, const struct vec *places, int count, double size) {
    for (int i = 0; i < count; i++) {
        path_star(cr, places[i].x, places[i].y, size, size * 0.68, 4);
        paint_fill(cr, COLOUR_YELLOW, 1);
    }
}

static void paint_coils(cairo_t *cr, uint32_t colour) {
    static const struct vec low[] = {{-135, 100}, {-100, 111}, {-60, 115}, {-20, 112}, {17, 101}};
    static const struct vec high[] = {{-116, 58}, {-83, 70}, {-44, 72}, {-8, 60}};
    path_svg(cr, "M -130 120 C -185 116 -192 70 -176 38 C -172 30 -166 34 -167 44 "
                 "C -169 70 -160 84 -130 84 Z");
    paint_solid(cr, colour, 5, 6);
    path_ellipse(cr, -58, 98, 104, 38, 0);
    paint_solid(cr, colour, 5, 10);
    paint_diamonds(cr, low, COUNT_OF(low), 11);
    path_ellipse(cr, -62, 58, 80, 33, 0);
    paint_solid(cr, colour, 5, 9);
    paint_diamonds(cr, high, COUNT_OF(high), 10);
}

static void paint_neck(cairo_t *cr, uint32_t colour) {
    static const struct vec marks[] = {{-80, 22}, {-92, -8}, {-86, -38}};
    path_svg(cr, "M -92 44 C -118 10 -118 -40 -76 -72 L -26 -44 C -62 -24 -58 8 -30 40 "
                 "Q -60 60 -92 44 Z");
    paint_solid(cr, colour, 5, 3);
    path_svg(cr, "M -48 -52 C -84 -24 -78 16 -56 50 Q -42 48 -30 40 C -58 8 -62 -24 -26 -44 Z");
    paint_fill(cr, SNAKE_BELLY, 1);
    path_svg(cr, "M -68 -24 L -52 -19 M -72 -4 L -54 -4 M -69 16 L -50 12 M -62 34 L -42 27");
    paint_stroke(cr, SNAKE_BELLY_LINES, 1, 3);
    paint_diamonds(cr, marks, COUNT_OF(marks), 9);
}

static void paint_face(cairo_t *cr, uint32_t colour) {
    static const struct vec eyes[] = {{8, -112}, {-40, -108}};
    path_svg(cr, "M -92 -72 C -94 -112 -50 -126 -10 -118 C 20 -112 66 -100 68 -72 "
                 "C 68 -58 50 -52 40 -42 C 20 -16 -30 -14 -58 -28 C -78 -38 -91 -52 -92 -72 Z");
    paint_solid(cr, colour, 5, 8);
    path_svg(cr, "M -52 -60 Q 0 -48 54 -60 C 34 -24 -30 -14 -52 -60 Z");
    paint_solid(cr, SNAKE_MOUTH, 2.5, 0);
    snake_paint_tongue(cr, "M -2 -37 C 30 -44 44 -14 72 -22 L 88 -34 M 72 -22 L 90 -16", 7, 3);
    path_svg(cr, "M -26 -55 L -19 -40 -12 -54 Z M 18 -54 L 24 -42 31 -56 Z");
    paint_fill(cr, COLOUR_WHITE, 1);
    path_svg(cr, "M -59 -56 Q -56 -64 -48 -66");
    paint_stroke(cr, COLOUR_INK, 1, 4);
    path_ellipse(cr, 34, -80, 3, 4.5, 0.4);
    path_ellipse(cr, 50, -82, 2.6, 4, 0.4);
    paint_fill(cr, COLOUR_INK, 1);
    path_ellipse(cr, -68, -74, 10, 6.5, 0);
    paint_fill(cr, SNAKE_CHEEK, 0.8);
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        path_ellipse(cr, eyes[i].x, eyes[i].y, 24, 29, 0.1);
        paint_solid(cr, COLOUR_WHITE, 4.5, 3);
        path_ellipse(cr, eyes[i].x + 8, eyes[i].y + 6, 12, 16, 0.1);
        paint_fill(cr, COLOUR_INK, 1);
        path_circle(cr, eyes[i].x + 4, eyes[i].y - 1, 4.6);
        paint_fill(cr, COLOUR_WHITE, 1);
    }
}

void snake_paint_hero(cairo_t *cr, uint32_t colour) {
    paint_coils(cr, colour);
    paint_neck(cr, colour);
    paint_face(cr, colour);
}
