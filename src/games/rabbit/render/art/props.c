#include "games/rabbit/render/art/props.h"

#include "games/rabbit/render/art/paper.h"

enum {
    TREAT_TILTS = 2 * TREAT_UPRIGHT + 1
};

static const struct rect treat_box = {-50, -50, 100, 100};

void rabbit_paint_hammer(cairo_t *cr) {
    cairo_save(cr);
    cairo_translate(cr, -12, 0);
    path_svg(cr, "M 62 0 Q 66 10 62 18");
    paint_stroke(cr, PAPER_GOLD, 1, 2);
    path_svg(cr, "M 62 16 L 67 34 62 31 56 34 Z");
    paint_solid(cr, PAPER_RED, 1.6, 0);
    path_rounded(cr, (struct rect){-34, -6, 102, 12}, 5);
    paint_solid(cr, HAMMER_HANDLE, 2.6, 4);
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
    // The hammer scowls, so that nobody takes it for a lantern.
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
        paint_push(cr, 0, -12, leaf ? 0.85 : 1, leaf * 0.6);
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
    paint_gradient(cr, PEACH_BLUSH, PAPER_CREAM);
    path_svg(cr, "M 2 -20 Q -12 -2 -2 17");
    paint_stroke(cr, PAPER_RED, 0.8, 2);
    path_svg(cr, "M 0 22 Q -14 10 -30 20 Q -16 34 0 22 Z M 0 22 Q 14 10 30 20 Q 16 34 0 22 Z");
    paint_solid(cr, PAPER_JADE, 2.2, 2.5);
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

struct PACKED tilt_params {
    int tilt;
};

PAINTER(rabbit_hammer_sprite, struct tilt_params) {
    cairo_rotate(cr, params->tilt * 0.07);
    rabbit_paint_hammer(cr);
}

struct sprite rabbit_hammer(int tilt) {
    return rabbit_hammer_sprite((struct rect){-56, -54, 120, 114}, (struct tilt_params){tilt});
}

// Paints the glow behind a treat, and turns the context by the treat's tilt.
static void begin_treat(cairo_t *cr, int tilt) {
    paint_glow(cr, 0, 0, 50, TREAT_GLOW, 0.8);
    cairo_rotate(cr, 0.1 * (tilt - TREAT_UPRIGHT));
}

SET_PAINTER(rabbit_carrot_sprite, struct tilt_params, tilt, TREAT_TILTS) {
    begin_treat(cr, params->tilt);
    cairo_rotate(cr, 0.6);
    rabbit_paint_carrot(cr);
}

struct sprite rabbit_carrot(int tilt) {
    return rabbit_carrot_sprite(treat_box, (struct tilt_params){tilt});
}

SET_PAINTER(rabbit_peach_sprite, struct tilt_params, tilt, TREAT_TILTS) {
    begin_treat(cr, params->tilt);
    rabbit_paint_peach(cr);
}

struct sprite rabbit_peach(int tilt) {
    return rabbit_peach_sprite(treat_box, (struct tilt_params){tilt});
}

PLAIN_PAINTER(rabbit_impact_sprite) {
    rabbit_paint_impact(cr);
}

struct sprite rabbit_impact(void) {
    return rabbit_impact_sprite((struct rect){-84, -68, 168, 136});
}

PLAIN_PAINTER(rabbit_dazed_star_sprite) {
    path_star(cr, 0, 0, 8, 4, 5);
    paint_solid(cr, PAPER_GOLD, 1.8, 0);
}

struct sprite rabbit_dazed_star(void) {
    return rabbit_dazed_star_sprite((struct rect){-11, -11, 22, 22});
}
