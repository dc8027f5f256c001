#include "games/snake/render/art/plants.h"

void snake_paint_leaf(cairo_t *cr, struct vec at, double angle, double length, uint32_t colour) {
    paint_push(cr, at.x, at.y, length / 100, angle);
    path_svg(cr, "M 0 0 C -30 -24 -28 -70 0 -100 C 28 -70 30 -24 0 0 Z");
    cairo_path_t *outline = cairo_copy_path(cr);
    paint_stroke(cr, COLOUR_INK, 0.85, fmin(400 / length, 14));
    cairo_append_path(cr, outline);
    cairo_path_destroy(outline);
    paint_fill(cr, colour, 1);
    path_svg(cr, "M 0 0 L 0 -100 C 28 -70 30 -24 0 0 Z");
    paint_fill(cr, colour_shade(colour), 1);
    cairo_restore(cr);
}

void snake_paint_flower(cairo_t *cr, struct vec at, double size, uint32_t colour) {
    for (int petal = 0; petal < 6; petal++) {
        double angle = TAU * petal / 6 + at.x;
        path_ellipse(cr, at.x + 0.6 * size * cos(angle), at.y + 0.6 * size * sin(angle),
                     size * 0.46, size * 0.33, angle);
    }
    paint_solid(cr, colour, size * 0.1 + 0.5, size * 0.12);
    path_circle(cr, at.x, at.y, size * 0.3);
    paint_solid(cr, COLOUR_YELLOW, size * 0.05, size * 0.1);
}
