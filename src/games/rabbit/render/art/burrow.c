#include "games/rabbit/render/art/burrow.h"

#include "games/rabbit/render/art/paper.h"

static void path_mound(cairo_t *cr) {
    path_svg(cr, "M -60 16 C -64 -34 -42 -72 0 -72 C 42 -72 64 -34 60 16 Z");
}

void rabbit_paint_burrow_back(cairo_t *cr) {
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, side * 36, -54, 1, side * 0.65);
        path_svg(cr, "M -8 4 L -12 -11 -4 -5 0 -18 4 -5 12 -11 8 4 Z");
        paint_solid(cr, PAPER_JADE, 2, 2);
        cairo_restore(cr);
    }
    path_mound(cr);
    paint_solid(cr, BURROW_MOUND, 2.4, 5);
    for (int i = -5; i <= 5; i++) {
        double angle = i * 0.29;
        path_ellipse(cr, 48 * sin(angle), -4 - 54 * cos(angle), 3.2, 7, angle);
    }
    paint_fill(cr, PAPER_RED, 1);
    path_svg(cr, "M -39 16 C -42 -20 -28 -45 0 -45 C 28 -45 42 -20 39 16 Z");
    paint_solid(cr, PAPER_WINE, 2, 0);
    path_svg(cr, "M -30 16 C -32 -12 -21 -33 0 -33 C 21 -33 32 -12 30 16 Z");
    paint_fill(cr, BURROW_DEPTHS, 1);
}

void rabbit_paint_burrow_front(cairo_t *cr) {
    path_svg(cr, "M -60 12 C -62 -4 -44 -8 -38 2 Q -26 -2 -18 6 Q 0 0 18 6 Q 26 -2 38 2 "
                 "C 44 -8 62 -4 60 12 C 60 30 36 34 0 34 C -36 34 -60 30 -60 12 Z");
    paint_solid(cr, PAPER_GOLD, 2.4, 4);
    for (int side = -1; side <= 1; side += 2) {
        paper_path_petals(cr, side * 29, 17, 9, 6);
        paper_path_petals(cr, side * 48, 10, 7, 6);
    }
    paint_fill(cr, PAPER_RED, 1);
}

PLAIN_PAINTER(rabbit_burrow_back_sprite) {
    rabbit_paint_burrow_back(cr);
}

struct sprite rabbit_burrow_back(void) {
    return rabbit_burrow_back_sprite((struct rect){-65, -76, 130, 95});
}

PLAIN_PAINTER(rabbit_burrow_front_sprite) {
    rabbit_paint_burrow_front(cr);
}

struct sprite rabbit_burrow_front(void) {
    return rabbit_burrow_front_sprite((struct rect){-65, -8, 130, 46});
}

struct PACKED shadow_params {
    int size;
};

// The mound goes dark and gains a red rim, and the shadow spreads from its top.
PAINTER(rabbit_burrow_shadow_sprite, struct shadow_params) {
    double share = (double)params->size / SHADOW_STEPS;
    cairo_save(cr);
    path_mound(cr);
    cairo_clip(cr);
    paint_source(cr, PAPER_WINE, 0.45);
    cairo_paint(cr);
    path_ellipse(cr, 0, -58, lerp(28, 76, share), lerp(16, 72, share), 0);
    paint_fill(cr, COLOUR_INK, 0.6);
    cairo_restore(cr);
    path_mound(cr);
    paint_stroke(cr, WARNING_RIM, 1, 3 + 2 * share);
    path_svg(cr, "M -6 -34 L 6 -34 3.5 -14 -3.5 -14 Z");
    path_circle(cr, 0, -6, 4);
    paint_solid(cr, WARNING_MARK, 1.5, 0);
}

struct sprite rabbit_burrow_shadow(int size) {
    return rabbit_burrow_shadow_sprite((struct rect){-65, -76, 130, 96},
                                       (struct shadow_params){size});
}
