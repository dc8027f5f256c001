#include "games/rabbit/render/art/paper.h"

void paper_fill(cairo_t *cr, uint32_t colour) {
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_new_path(cr);
    paint_push(cr, 2.5, 3, 1, 0);
    cairo_append_path(cr, path);
    paint_fill(cr, PAPER_SHADOW, 0.3);
    cairo_restore(cr);
    cairo_append_path(cr, path);
    paint_fill(cr, colour, 1);
    cairo_path_destroy(path);
}

void paper_path_petals(cairo_t *cr, double x, double y, double radius, int petals) {
    for (int i = 0; i < petals; i++) {
        double angle = TAU * i / petals - TAU / 4;
        path_ellipse(cr, x + 0.62 * radius * cos(angle), y + 0.62 * radius * sin(angle),
                     radius * 0.38, radius * 1.4 / petals, angle);
    }
}

void paper_blossom(cairo_t *cr, double x, double y, double radius, uint32_t colour) {
    for (int i = 0; i < 5; i++) {
        double angle = TAU * i / 5 + x;
        path_circle(cr, x + 0.56 * radius * cos(angle), y + 0.56 * radius * sin(angle),
                    0.46 * radius);
    }
    paper_fill(cr, colour);
    path_star(cr, x, y, radius * 0.55, radius * 0.2, 5);
    paint_fill(cr, PAPER_RED, 1);
    path_circle(cr, x, y, radius * 0.18);
    paint_fill(cr, PAPER_GOLD, 1);
}

void paper_cloud(cairo_t *cr, uint32_t colour, uint32_t curls) {
    path_svg(cr, "M -50 20 C -76 20 -76 -14 -48 -12 C -48 -44 0 -48 8 -22 C 26 -36 50 -22 46 -2 "
                 "C 62 6 80 6 98 -2 C 86 20 60 26 36 20 C 20 34 -2 32 -12 22 "
                 "C -24 30 -42 30 -50 20 Z");
    paper_fill(cr, colour);
    path_svg(cr, "M -38 -10 C -36 -34 -2 -34 -2 -12 C -2 2 -22 4 -23 -8 C -23 -15 -14 -16 -13 -11 "
                 "M 36 4 C 42 -18 14 -24 12 -6 C 12 3 24 4 25 -4 "
                 "M -58 2 C -58 16 -38 16 -38 6 M -4 14 Q 12 26 30 12 Q 52 18 72 12");
    paint_stroke(cr, curls, 1, 2.6);
}

void paper_waves(cairo_t *cr, struct rect box, double radius, uint32_t colour, uint32_t cuts) {
    for (int row = 0; row * radius * 0.55 < box.height; row++) {
        double y = box.y + radius + row * radius * 0.55;
        int reach = (int)(box.width / 4 / radius) + 2;
        for (int i = -reach; i <= reach; i++) {
            path_circle(cr, rect_centre(box).x + (2 * i + row % 2) * radius, y, radius);
        }
        paint_fill(cr, colour, 1);
        for (int i = -reach; i <= reach; i++) {
            for (int ring = 0; ring < 3; ring++) {
                cairo_new_sub_path(cr);
                cairo_arc(cr, rect_centre(box).x + (2 * i + row % 2) * radius, y,
                          radius * (0.96 - 0.27 * ring), TAU / 2, TAU);
            }
        }
        paint_stroke(cr, cuts, 1, radius * 0.07);
    }
}
