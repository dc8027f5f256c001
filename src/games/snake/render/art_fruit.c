#include "games/snake/render/render.h"
#include "gfx/sprite/paint.h"

static const double outline = 2;

uint32_t snake_fruit_colour(enum fruit fruit) {
    static const uint32_t colours[] = {
        [FRUIT_APPLE] = 0xff3b3b,      [FRUIT_ORANGE] = 0xff9a1f,    [FRUIT_CHERRIES] = 0xf0244f,
        [FRUIT_STRAWBERRY] = 0xff4a5e, [FRUIT_STAR] = COLOUR_YELLOW, [FRUIT_BLUEBERRY] = 0x2f6bff,
    };
    return colours[fruit];
}

static void paint_shine(cairo_t *cr, double x, double y, double size) {
    path_ellipse(cr, x, y, size, size * 0.55, -0.8);
    paint_fill(cr, COLOUR_WHITE, 0.9);
}

static void paint_leaf(cairo_t *cr, const char *shape) {
    path_svg(cr, shape);
    paint_solid(cr, 0x7be65c, 1.5, 1.5);
}

static void paint_stalk(cairo_t *cr, const char *line) {
    path_svg(cr, line);
    paint_stroke(cr, COLOUR_INK, 1, 4.6);
    path_svg(cr, line);
    paint_stroke(cr, 0xc98a4b, 1, 1.8);
}

void snake_paint_fruit(cairo_t *cr, enum fruit fruit) {
    static const struct vec seeds[] = {{-6, 0}, {0, -1}, {6, 0}, {-3, 5}, {3, 5}, {0, 9.5}};
    uint32_t colour = snake_fruit_colour(fruit);
    switch (fruit) {
    case FRUIT_APPLE:
        paint_stalk(cr, "M 0 -7 Q -1 -12 -3 -15");
        path_svg(cr, "M 0 -8 C 7 -13 14 -8 13 1 C 12 9 6 14 0 11.5 C -6 14 -12 9 -13 1 "
                     "C -14 -8 -7 -13 0 -8 Z");
        paint_solid(cr, colour, outline, 3.5);
        paint_leaf(cr, "M 1 -11 Q 3 -18 11 -17 Q 9 -10 1 -11 Z");
        paint_shine(cr, -6.5, -3.5, 3.8);
        break;
    case FRUIT_ORANGE:
    case FRUIT_BLUEBERRY:
        path_circle(cr, 0, 0, 12);
        paint_solid(cr, colour, outline, 3.5);
        path_star(cr, 2, -7, 3.4, 1.6, 5);
        paint_fill(cr, colour_shade(colour_shade(colour)), 1);
        paint_leaf(cr, "M 3 -9 Q 6 -17 14 -14 Q 11 -7 3 -9 Z");
        paint_shine(cr, -5.5, -4, 3.8);
        break;
    case FRUIT_CHERRIES:
        paint_stalk(cr, "M -7 0 Q -5 -10 3 -15 Q 7 -8 7 2");
        for (int side = -1; side <= 1; side += 2) {
            path_circle(cr, 7 * side, 4 + side, 7.6);
            paint_solid(cr, colour, outline, 2.6);
            paint_shine(cr, 7 * side - 3, 1 + side, 2.6);
        }
        paint_leaf(cr, "M 3 -15 Q 10 -20 15 -13 Q 8 -10 3 -15 Z");
        break;
    case FRUIT_STRAWBERRY:
        path_svg(cr, "M 0 -9 C 9 -12 14 -6 12 1 C 10 8 4 14 0 14 C -4 14 -10 8 -12 1 "
                     "C -14 -6 -9 -12 0 -9 Z");
        paint_solid(cr, colour, outline, 3);
        for (int i = 0; i < COUNT_OF(seeds); i++) {
            path_ellipse(cr, seeds[i].x, seeds[i].y, 0.9, 1.4, 0);
        }
        paint_fill(cr, 0xffeeaa, 1);
        paint_shine(cr, -8, -3.5, 2.6);
        paint_leaf(cr, "M 0 -15 L 3 -11 10 -11 5 -7 0 -5 -5 -7 -10 -11 -3 -11 Z");
        break;
    case FRUIT_STAR:
        path_star(cr, 0, 1, 17, 9.5, 5);
        paint_solid(cr, colour, outline, 3);
        path_star(cr, -0.5, 0.3, 8, 4.5, 5);
        paint_fill(cr, 0xfffbe0, 1);
        break;
    }
}
