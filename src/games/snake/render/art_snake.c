#include "games/snake/render/render.h"
#include "gfx/sprite/paint.h"

enum {
    TONGUE_RED = 0xff4757,
    MOUTH_DARK = 0x7a1030,
    BELLY = 0xfff0b8,
};

static void paint_line(cairo_t *cr, const char *line, uint32_t colour, double width,
                       double outline) {
    path_svg(cr, line);
    paint_stroke(cr, COLOUR_INK, 1, width + 2 * outline);
    path_svg(cr, line);
    paint_stroke(cr, colour, 1, width);
}

void snake_paint_head(cairo_t *cr, uint32_t colour, bool crested, enum face face) {
    if (face == FACE_TONGUE || face == FACE_DAZED) {
        paint_line(cr, "M 14 0 L 25 0 30 -4 M 25 0 L 30 4", TONGUE_RED, 2.4, 1.3);
    }
    if (crested) {
        path_svg(cr,
                 "M -2 -10 L -11 -20 -11 -13 -19 -14 -12 -4 -12 4 -19 14 -11 13 -11 20 -2 10 Z");
        paint_solid(cr, COLOUR_TEXT, 2, 1.5);
    }
    if (face == FACE_GAPE) {
        path_ellipse(cr, 12, 0, 13, 12, 0);
        paint_solid(cr, colour, 2.2, 0);
        path_ellipse(cr, 13, 0, 9.5, 9, 0);
        paint_fill(cr, MOUTH_DARK, 1);
        path_svg(cr, "M 13 -8 L 21 -5 13 -3 Z M 13 8 L 21 5 13 3 Z");
        paint_fill(cr, COLOUR_WHITE, 1);
        path_ellipse(cr, 0, 0, 13.5, 13.5, 0);
    } else {
        path_svg(cr, "M -13 0 C -13 -10 -6 -14 1 -13.5 C 11 -13 18 -7 18 0 C 18 7 11 13 1 13.5 "
                     "C -6 14 -13 10 -13 0 Z");
    }
    paint_solid(cr, colour, 2.4, 2.4);
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, face == FACE_GAPE ? 11 : 14, 2.8 * side, 1);
        paint_fill(cr, COLOUR_INK, 1);
        path_circle(cr, 3, 7 * side, 5.8);
        paint_solid(cr, COLOUR_WHITE, 1.4, 0);
        if (face == FACE_DAZED) {
            cairo_save(cr);
            cairo_translate(cr, 3, 7 * side);
            path_svg(cr, "M -2.8 -2.8 L 2.8 2.8 M -2.8 2.8 L 2.8 -2.8");
            paint_stroke(cr, COLOUR_INK, 1, 2);
            cairo_restore(cr);
        }
    }
}

static void paint_diamonds(cairo_t *cr, const struct vec *places, int count, double size) {
    for (int i = 0; i < count; i++) {
        path_star(cr, places[i].x, places[i].y, size, size * 0.68, 4);
        paint_fill(cr, COLOUR_YELLOW, 1);
    }
}

static void paint_coils(cairo_t *cr) {
    static const struct vec low[] = {{-135, 100}, {-100, 111}, {-60, 115}, {-20, 112}, {17, 101}};
    static const struct vec high[] = {{-116, 58}, {-83, 70}, {-44, 72}, {-8, 60}};
    path_svg(cr, "M -130 120 C -185 116 -192 70 -176 38 C -172 30 -166 34 -167 44 "
                 "C -169 70 -160 84 -130 84 Z");
    paint_solid(cr, COLOUR_PLAYER1, 5, 6);
    path_ellipse(cr, -58, 98, 104, 38, 0);
    paint_solid(cr, COLOUR_PLAYER1, 5, 10);
    paint_diamonds(cr, low, COUNT_OF(low), 11);
    path_ellipse(cr, -62, 58, 80, 33, 0);
    paint_solid(cr, COLOUR_PLAYER1, 5, 9);
    paint_diamonds(cr, high, COUNT_OF(high), 10);
}

static void paint_neck(cairo_t *cr) {
    static const struct vec marks[] = {{-80, 22}, {-92, -8}, {-86, -38}};
    path_svg(cr, "M -92 44 C -118 10 -118 -40 -76 -72 L -26 -44 C -62 -24 -58 8 -30 40 "
                 "Q -60 60 -92 44 Z");
    paint_solid(cr, COLOUR_PLAYER1, 5, 3);
    path_svg(cr, "M -48 -52 C -84 -24 -78 16 -56 50 Q -42 48 -30 40 C -58 8 -62 -24 -26 -44 Z");
    paint_fill(cr, BELLY, 1);
    path_svg(cr, "M -68 -24 L -52 -19 M -72 -4 L -54 -4 M -69 16 L -50 12 M -62 34 L -42 27");
    paint_stroke(cr, 0xd9a85c, 1, 3);
    paint_diamonds(cr, marks, COUNT_OF(marks), 9);
}

static void paint_face(cairo_t *cr) {
    static const struct vec eyes[] = {{8, -112}, {-40, -108}};
    path_svg(cr, "M -92 -72 C -94 -112 -50 -126 -10 -118 C 20 -112 66 -100 68 -72 "
                 "C 68 -58 50 -52 40 -42 C 20 -16 -30 -14 -58 -28 C -78 -38 -91 -52 -92 -72 Z");
    paint_solid(cr, COLOUR_PLAYER1, 5, 8);
    path_svg(cr, "M -52 -60 Q 0 -48 54 -60 C 34 -24 -30 -14 -52 -60 Z");
    paint_solid(cr, MOUTH_DARK, 2.5, 0);
    paint_line(cr, "M -2 -37 C 30 -44 44 -14 72 -22 L 88 -34 M 72 -22 L 90 -16", TONGUE_RED, 7, 3);
    path_svg(cr, "M -26 -55 L -19 -40 -12 -54 Z M 18 -54 L 24 -42 31 -56 Z");
    paint_fill(cr, COLOUR_WHITE, 1);
    path_svg(cr, "M -59 -56 Q -56 -64 -48 -66");
    paint_stroke(cr, COLOUR_INK, 1, 4);
    path_ellipse(cr, 34, -80, 3, 4.5, 0.4);
    path_ellipse(cr, 50, -82, 2.6, 4, 0.4);
    paint_fill(cr, COLOUR_INK, 1);
    path_ellipse(cr, -68, -74, 10, 6.5, 0);
    paint_fill(cr, 0xff8fb1, 0.8);
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        path_ellipse(cr, eyes[i].x, eyes[i].y, 24, 29, 0.1);
        paint_solid(cr, COLOUR_WHITE, 4.5, 3);
        path_ellipse(cr, eyes[i].x + 8, eyes[i].y + 6, 12, 16, 0.1);
        paint_fill(cr, COLOUR_INK, 1);
        path_circle(cr, eyes[i].x + 4, eyes[i].y - 1, 4.6);
        paint_fill(cr, COLOUR_WHITE, 1);
    }
}

static void paint_fruit_at(cairo_t *cr, enum fruit fruit, double x, double y, double scale) {
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
    snake_paint_fruit(cr, fruit);
    cairo_restore(cr);
}

void snake_paint_hero(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    path_ellipse(cr, 0, 130, 190, 17, 0);
    paint_fill(cr, COLOUR_INK, 0.4);
    paint_glow(cr, 116, 64, 84, 0xfff0a0, 0.8);
    paint_coils(cr);
    paint_neck(cr);
    paint_face(cr);
    paint_fruit_at(cr, FRUIT_APPLE, 118, 84, 3.4);
    paint_fruit_at(cr, FRUIT_STRAWBERRY, 168, 112, 1.6);
    paint_glow(cr, 146, -70, 50, COLOUR_YELLOW, 0.7);
    paint_fruit_at(cr, FRUIT_STAR, 146, -70, 1.6);
}

void snake_paint_tip_icon(cairo_t *cr, const struct sprite *sprite) {
    switch ((enum tip_icon)sprite->variant) {
    case TIP_FRUIT:
        paint_fruit_at(cr, FRUIT_ORANGE, 20, -8, 1.8);
        paint_fruit_at(cr, FRUIT_APPLE, -14, 12, 2.2);
        break;
    case TIP_BERRY:
        paint_fruit_at(cr, FRUIT_BLUEBERRY, 0, 4, 2.6);
        break;
    case TIP_BONUS:
        paint_glow(cr, 0, 0, 50, COLOUR_YELLOW, 0.8);
        paint_fruit_at(cr, FRUIT_STAR, 0, 0, 2.3);
        break;
    case TIP_STONE:
        cairo_scale(cr, 1.6, 1.6);
        for (int i = 0; i < 2; i++) {
            cairo_save(cr);
            cairo_translate(cr, 18, 20 * i - 10);
            snake_paint_stone(cr, &(struct sprite){.variant = i});
            cairo_restore(cr);
        }
        cairo_translate(cr, -14, 0);
        snake_paint_head(cr, COLOUR_PLAYER1, false, FACE_DAZED);
        break;
    case TIP_CRASH:
        cairo_scale(cr, 2, 2);
        cairo_translate(cr, -8, 0);
        snake_paint_head(cr, 0xff3b3b, false, FACE_DAZED);
        break;
    }
}
