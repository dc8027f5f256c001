#include "games/snake/render/deluxe/art/ornaments.h"

#include "games/snake/render/deluxe/art/palette.h"

// Ornaments are painted 20 across, and outlined in a dark tone of their own colour. That keeps them
// in the background, behind the creatures with their ink outlines.
static void finish(cairo_t *cr, uint32_t colour) {
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 1.5);
    paint_source(cr, colour_mix(colour, COLOUR_INK, 0.55), 1);
    cairo_stroke_preserve(cr);
    paint_fill(cr, colour, 1);
}

static void add_petals(cairo_t *cr, int count, double reach, double length, double width,
                       double turn) {
    for (int i = 0; i < count; i++) {
        double angle = TAU * (i + turn) / count;
        path_ellipse(cr, reach * cos(angle), reach * sin(angle), length, width, angle);
    }
}

static void paint_disc(cairo_t *cr, double radius, uint32_t colour) {
    path_circle(cr, 0, 0, radius);
    finish(cr, colour);
}

static void paint_cabbage(cairo_t *cr, const struct look_colours *colours) {
    add_petals(cr, 5, 5, 4.6, 5, 0);
    finish(cr, colour_mix(colours->ornament, colours->hedge, 0.5));
    paint_disc(cr, 5.6, colours->ornament);
    path_svg(cr, "M -4 -2 Q 1 -4 4 1 M -3 3 Q -1 -1 1 -2");
    paint_stroke(cr, colours->detail, 1, 1);
}

static void paint_pumpkin(cairo_t *cr, const struct look_colours *colours) {
    path_ellipse(cr, 0, 1, 9.5, 7.5, 0);
    finish(cr, colour_shade(colours->ornament));
    path_ellipse(cr, 0, 1, 6.4, 7.4, 0);
    paint_fill(cr, colours->ornament, 1);
    path_ellipse(cr, 0, 1, 2.6, 7.2, 0);
    paint_stroke(cr, colour_shade(colours->ornament), 1, 0.9);
    path_svg(cr, "M -1.5 -5 L -1 -9.5 3 -9.5 1.5 -5 Z");
    finish(cr, colours->detail);
}

static void paint_sunflower(cairo_t *cr, const struct look_colours *colours) {
    add_petals(cr, 9, 5.8, 3.6, 2, 0);
    finish(cr, colours->ornament);
    paint_disc(cr, 3.6, colours->detail);
}

static void paint_pebbles(cairo_t *cr, const struct look_colours *colours) {
    path_ellipse(cr, 3, 4, 6, 4, -0.3);
    finish(cr, colours->detail);
    path_ellipse(cr, -2.5, -1.5, 6.5, 5, 0.3);
    path_ellipse(cr, 6, -4.5, 2.6, 2.2, 0);
    finish(cr, colours->ornament);
    path_ellipse(cr, -4, -3.5, 2.6, 1.2, -0.2);
    paint_fill(cr, COLOUR_WHITE, 0.6);
}

static void paint_lotus(cairo_t *cr, const struct look_colours *colours) {
    cairo_move_to(cr, 0, 0);
    cairo_arc(cr, 0, 0, 9, 0.3, TAU - 0.3);
    cairo_close_path(cr);
    finish(cr, colours->detail);
    add_petals(cr, 6, 3.2, 3, 1.8, 0.5);
    finish(cr, colours->ornament);
    path_circle(cr, 0, 0, 1.6);
    paint_fill(cr, COLOUR_YELLOW, 1);
}

static void paint_mosaic(cairo_t *cr, const struct look_colours *colours) {
    path_star(cr, 0, 0, 9, 6.6, 8);
    finish(cr, colours->ornament);
    path_star(cr, 0, 0, 5.6, 2.4, 4);
    paint_fill(cr, COLOUR_WHITE, 1);
}

static void paint_bone(cairo_t *cr, const struct look_colours *colours) {
    cairo_rotate(cr, -0.7);
    path_rounded(cr, (struct rect){-6, -1.7, 12, 3.4}, 1);
    for (int i = 0; i < 4; i++) {
        path_circle(cr, i & 1 ? 6.4 : -6.4, i & 2 ? 1.9 : -1.9, 2.3);
    }
    finish(cr, colours->ornament);
}

static void paint_moonflower(cairo_t *cr, const struct look_colours *colours) {
    path_star(cr, 0, 0, 9, 5.2, 5);
    finish(cr, colours->ornament);
    path_star(cr, 0, 0, 5.4, 1.4, 5);
    paint_fill(cr, colours->detail, 1);
}

static void paint_toadstool(cairo_t *cr, const struct look_colours *colours) {
    path_rounded(cr, (struct rect){-2.6, 0, 5.2, 9}, 2);
    finish(cr, colours->detail);
    path_svg(cr, "M -9 2 C -9 -11 9 -11 9 2 Q 0 4.5 -9 2 Z");
    finish(cr, colours->ornament);
    path_circle(cr, -4, -1.5, 1.6);
    path_circle(cr, 1, -4.5, 1.7);
    path_circle(cr, 4.6, -0.5, 1.3);
    paint_fill(cr, colours->detail, 1);
}

static void paint_pine(cairo_t *cr, const struct look_colours *colours) {
    path_svg(cr, "M 0 -11 L 5 -3 3 -3 7 3 4.5 3 9 9 -9 9 -4.5 3 -7 3 -3 -3 -5 -3 Z");
    finish(cr, colours->ornament);
    path_svg(cr, "M 0 -11 L 5 -3 3 -3 7 3 4.5 3 9 9 0 9 Z");
    paint_fill(cr, colour_shade(colours->ornament), 1);
}

static void paint_topiary(cairo_t *cr, const struct look_colours *colours) {
    paint_disc(cr, 8.4, colours->ornament);
    path_svg(cr, "M -6 1 C -6 -8 6 -7 5 0 C 4 5 -3 5 -2 0 Q -1 -2 1 -1");
    paint_stroke(cr, colours->detail, 0.8, 1.3);
}

static void paint_rose(cairo_t *cr, const struct look_colours *colours) {
    add_petals(cr, 3, 6, 3.8, 2.4, 0.3);
    finish(cr, colours->detail);
    add_petals(cr, 5, 3.2, 3.4, 3.6, 0);
    finish(cr, colours->ornament);
    path_svg(cr, "M -4 1 C -4 -5 4 -5 3.6 0 C 3 4 -2 3.5 -1.4 0 Q -0.5 -1.4 1 -0.5");
    paint_stroke(cr, colour_light(colours->ornament), 1, 0.9);
}

static void paint_snowflake(cairo_t *cr, const struct look_colours *colours) {
    for (int pass = 0; pass < 2; pass++) {
        for (int arm = 0; arm < 6; arm++) {
            path_svg(cr, "M 0 0 L 0 -8 M -2.4 -7 L 0 -4.6 2.4 -7");
            cairo_rotate(cr, TAU / 6);
        }
        paint_stroke(cr, pass ? colours->ornament : colours->detail, 1, pass ? 1.3 : 3);
    }
}

static void paint_jewel(cairo_t *cr, const struct look_colours *colours) {
    path_svg(cr, "M -4.5 -6 L 4.5 -6 8 -1.5 0 8 -8 -1.5 Z");
    finish(cr, colours->ornament);
    path_svg(cr, "M -4.5 -6 L 4.5 -6 3 -1.5 0 8 -3 -1.5 Z");
    paint_fill(cr, colours->detail, 0.45);
}

void snake_paint_ornament(cairo_t *cr, enum look look, struct vec at, double size, int variety) {
    static void (*const painters[LOOK_COUNT])(cairo_t *, const struct look_colours *) = {
        paint_cabbage, paint_pumpkin, paint_sunflower,  paint_pebbles,   paint_lotus,
        paint_mosaic,  paint_bone,    paint_moonflower, paint_toadstool, paint_pine,
        paint_topiary, paint_rose,    paint_snowflake,  paint_jewel,
    };
    bool is_formal = look == LOOK_FOUNTAINS || look == LOOK_THRONE || look == LOOK_PINES;
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, size / 20, size / 20);
    cairo_rotate(cr, is_formal ? 0 : (variety % 5 - 2) * 0.17);
    painters[look](cr, &snake_look_colours[look]);
    cairo_restore(cr);
}
