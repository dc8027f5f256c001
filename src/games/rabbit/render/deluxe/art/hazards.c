#include "games/rabbit/render/deluxe/art/hazards.h"

#include <stdlib.h>

#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/art/props.h"
#include "games/rabbit/render/deluxe/palette.h"

static const char scowling_eyes[] = "M -21 -11 L -3 -3 Q -8 6 -16 3 Q -22 -1 -21 -11 Z "
                                    "M 21 -11 L 3 -3 Q 8 6 16 3 Q 22 -1 21 -11 Z";

static void paint_scowl(cairo_t *cr) {
    path_svg(cr, scowling_eyes);
    paint_solid(cr, PAPER_CREAM, 1.8, 0);
    path_circle(cr, -11, -1, 3.2);
    path_circle(cr, 11, -1, 3.2);
    paint_fill(cr, COLOUR_INK, 1);
    path_svg(cr, "M -7 13 Q 0 7 7 13");
    paint_stroke(cr, COLOUR_INK, 1, 2.6);
}

// Paints a hammer's head, like a drum with two caps.
static void paint_head(cairo_t *cr, uint32_t body, uint32_t caps) {
    path_svg(cr, "M -24 -27 Q -32 0 -24 27 L 24 27 Q 32 0 24 -27 Z");
    paint_solid(cr, body, 2.8, 7);
    for (int end = -1; end <= 1; end += 2) {
        path_rounded(cr, rect_around((struct vec){0, end * 29}, 56, 12), 5);
        paint_solid(cr, caps, 2.6, 3.5);
    }
}

// Paints an arrow that starts at the origin and points right.
static void paint_arrow(cairo_t *cr, int heads) {
    for (int head = heads - 1; head >= 0; head--) {
        paint_push(cr, 15 * head, 0, 1, 0);
        path_svg(cr,
                 head ? "M 12 -18 L 32 0 12 18 Z" : "M 0 -7 L 12 -7 12 -18 32 0 12 18 12 7 0 7 Z");
        paint_solid(cr, COLOUR_YELLOW, 2.4, 3);
        cairo_restore(cr);
    }
}

static void paint_swerver(cairo_t *cr, int lanes) {
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_scale(cr, side, 1);
        path_svg(cr, "M 22 -12 Q 30 -44 60 -46 Q 58 -36 50 -33 Q 54 -25 43 -22 Q 43 -12 22 -12 Z");
        paint_solid(cr, COLOUR_WHITE, 2.4, 3);
        cairo_restore(cr);
    }
    paint_push(cr, 30, 9, 1.1, 0);
    paint_arrow(cr, lanes);
    cairo_restore(cr);
    paint_head(cr, SWERVER_BODY, PAPER_CREAM);
    paint_scowl(cr);
}

static void paint_bouncer(cairo_t *cr, int bounces, bool points) {
    for (int spring = 0; spring < bounces; spring++) {
        static const char coil[] = "M 0 22 L 11 29 -11 35 11 41 -11 47 9 48";
        paint_push(cr, (2 * spring - bounces + 1) * 16, 0, 1, 0);
        path_svg(cr, coil);
        paint_stroke(cr, COLOUR_INK, 1, 8);
        path_svg(cr, coil);
        paint_stroke(cr, SPRING_STEEL, 1, 3.6);
        cairo_restore(cr);
    }
    paint_push(cr, 32, -2, 1.05, -0.35);
    paint_arrow(cr, points ? bounces : 0);
    cairo_restore(cr);
    path_circle(cr, 0, -6, 33);
    paint_solid(cr, BOUNCER_BODY, 2.8, 7);
    path_svg(cr, "M -21 -31 Q 0 -46 21 -31 Q 0 -22 -21 -31 Z");
    paint_solid(cr, PAPER_GOLD, 2, 2);
    paint_push(cr, 0, -3, 1.05, 0);
    paint_scowl(cr);
    cairo_restore(cr);
}

// A feint wears the white face of the opera's trickster.
static void paint_feint(cairo_t *cr) {
    path_circle(cr, 0, -41, 8);
    paint_stroke(cr, COLOUR_INK, 1, 9);
    path_circle(cr, 0, -41, 8);
    paint_stroke(cr, PAPER_GOLD, 1, 4);
    path_svg(cr, "M -22 -33 L 22 -33 Q 28 4 40 33 L -40 33 Q -28 4 -22 -33 Z");
    paint_solid(cr, FEINT_BODY, 2.8, 6);
    path_svg(cr, "M -2 -2 L -23 -26 Q -32 4 -16 10 Z M 2 -2 L 23 -26 Q 32 4 16 10 Z");
    paint_fill(cr, COLOUR_INK, 1);
    path_svg(cr, scowling_eyes);
    paint_fill(cr, COLOUR_WHITE, 1);
    path_circle(cr, -11, -1, 3);
    path_circle(cr, 11, -1, 3);
    paint_fill(cr, COLOUR_INK, 1);
    path_svg(cr, "M -17 14 Q 0 21 17 14 Q 0 36 -17 14 Z M 0 -28 L 5 -19 0 -10 -5 -19 Z");
    paint_solid(cr, PAPER_RED, 1.4, 0);
}

static void paint_mallet(cairo_t *cr, double half) {
    path_rounded(cr, (struct rect){-8, -56, 16, 40}, 5);
    paint_solid(cr, HAMMER_HANDLE, 2.6, 4);
    path_rounded(cr, (struct rect){-half + 8, -30, 2 * half - 16, 60}, 8);
    paint_solid(cr, PAPER_RED, 2.8, 8);
    for (int side = -1; side <= 1; side += 2) {
        path_rounded(cr, rect_around((struct vec){side * (half - 26), 0}, 52, 72), 9);
        paint_solid(cr, MALLET_BODY, 2.6, 6);
        paper_path_petals(cr, side * (half - 27), -1, 20, 8);
        paint_fill(cr, PAPER_GOLD, 1);
    }
    paint_push(cr, 0, 0, 1.4, 0);
    paint_scowl(cr);
    cairo_restore(cr);
}

static void paint_jar(cairo_t *cr, double scale) {
    paint_push(cr, 0, 0, scale, 0);
    path_svg(cr, "M -16 -30 Q -30 -42 -20 -50 Q -12 -44 -8 -40 Q 0 -60 8 -40 Q 12 -44 20 -50 "
                 "Q 30 -42 16 -30 Z");
    paint_solid(cr, WATER_LIGHT, 2.2, 2);
    path_svg(cr,
             "M -22 -34 L 22 -34 17 -24 C 48 -16 40 24 20 36 L -20 36 C -40 24 -48 -16 -17 -24 Z");
    paint_solid(cr, JAR_GLAZE, 2.8, 6);
    path_svg(cr,
             "M -27 22 Q -20 12 -13 22 Q -7 30 0 22 Q 7 12 13 22 Q 20 30 27 22 M -17 -25 L 17 -25");
    paint_stroke(cr, COLOUR_WHITE, 1, 3.4);
    path_svg(cr, scowling_eyes);
    paint_solid(cr, COLOUR_WHITE, 1.6, 0);
    path_circle(cr, -11, -1, 3.2);
    path_circle(cr, 11, -1, 3.2);
    paint_fill(cr, COLOUR_INK, 1);
    cairo_restore(cr);
}

static void paint_firecracker(cairo_t *cr) {
    path_svg(cr, "M 0 -30 Q -2 -44 10 -46");
    paint_stroke(cr, PAPER_CREAM, 1, 3.4);
    path_star(cr, 13, -46, 11, 4.5, 7);
    paint_solid(cr, COLOUR_YELLOW, 1.2, 0);
    static const int order[] = {-2, 2, -1, 1};
    for (int i = 0; i < COUNT_OF(order); i++) {
        paint_push(cr, order[i] * 17, 4 + 2 * abs(order[i]), 1, order[i] * 0.24);
        path_rounded(cr, (struct rect){-9, -28, 18, 54}, 3);
        paint_solid(cr, PAPER_RED, 2.2, 4);
        cairo_rectangle(cr, -9, -22, 18, 5);
        cairo_rectangle(cr, -9, 15, 18, 5);
        paint_fill(cr, PAPER_GOLD, 1);
        cairo_restore(cr);
    }
    path_rounded(cr, (struct rect){-23, -32, 46, 66}, 5);
    paint_solid(cr, PAPER_RED, 2.6, 6);
    cairo_rectangle(cr, -23, -27, 46, 7);
    cairo_rectangle(cr, -23, 22, 46, 7);
    paint_fill(cr, PAPER_GOLD, 1);
    paint_scowl(cr);
}

static void paint_pinwheel(cairo_t *cr) {
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, side * 48, 8, 1, side > 0 ? 0.4 : TAU / 2 - 0.4);
        paint_arrow(cr, 1);
        cairo_restore(cr);
    }
    for (int blade = 0; blade < 8; blade++) {
        paint_push(cr, 0, 0, 1, TAU * blade / 8);
        path_svg(cr, "M -8 -18 Q -12 -36 12 -44 Q 6 -30 14 -16 Z");
        paint_solid(cr, blade % 2 ? PAPER_CREAM : COLOUR_PLAYER2, 2.2, 2);
        cairo_restore(cr);
    }
    path_circle(cr, 0, 0, 26);
    paint_solid(cr, PAPER_RED, 2.6, 5);
    paint_scowl(cr);
}

static const char single_eye[] = "M -25 -2 Q 0 -26 25 -2 Q 0 24 -25 -2 Z";

static void paint_seeker(cairo_t *cr) {
    path_svg(cr, "M 0 44 L -38 -2 -34 -40 -16 -28 0 -42 16 -28 34 -40 38 -2 Z");
    paint_solid(cr, SEEKER_BODY, 2.8, 7);
    path_svg(cr, single_eye);
    paint_solid(cr, COLOUR_WHITE, 2.4, 0);
    path_circle(cr, 0, 0, 10);
    paint_solid(cr, PAPER_GOLD, 1.6, 0);
    path_ellipse(cr, 0, 1, 3.4, 8, 0);
    paint_fill(cr, COLOUR_INK, 1);
}

static void paint_hazard(cairo_t *cr, const struct hazard_look *look) {
    switch (look->kind) {
    case DROP_SWERVER:
    case DROP_LONG_SWERVER:
        paint_swerver(cr, abs(look->step));
        break;
    case DROP_BOUNCER:
    case DROP_DOUBLE_BOUNCER:
        paint_bouncer(cr, look->kind == DROP_BOUNCER ? 1 : 2, look->step != 0);
        break;
    case DROP_FEINT:
        paint_feint(cr);
        break;
    case DROP_MALLET:
        paint_mallet(cr, look->lane_width / 2.0 + 38);
        break;
    case DROP_FLOOD:
    case DROP_SPLASH:
        paint_jar(cr, look->kind == DROP_FLOOD ? 1.05 : 0.82);
        break;
    case DROP_FIRECRACKER:
        paint_firecracker(cr);
        break;
    case DROP_PINWHEEL:
        paint_pinwheel(cr);
        break;
    case DROP_SEEKER:
        paint_seeker(cr);
        break;
    default:
        if (look->sender) {
            path_star(cr, 0, 0, 46, 30, 10);
            paint_solid(cr, SPRING_STEEL, 2.4, 3);
            paint_head(cr, look->sender, MALLET_BODY);
            paint_scowl(cr);
        } else {
            cairo_translate(cr, 6, 0);
            rabbit_paint_hammer(cr);
            cairo_translate(cr, -12, 0);
        }
        break;
    }
}

// The hazard is painted once, and stamped in a ring to make its border.
PAINTER(rabbit_hazard_sprite, struct hazard_look) {
    cairo_scale(cr, params->step < 0 ? -1 : 1, 1);
    cairo_push_group(cr);
    paint_hazard(cr, params);
    cairo_pattern_t *art = cairo_pop_group(cr);
    paint_source(cr, params->dark ? NIGHT_RIM : COLOUR_WHITE, 1);
    for (int i = 0; i < 12; i++) {
        double reach = params->dark ? 2.4 : 3.8;
        paint_push(cr, reach * cos(TAU * i / 12), reach * sin(TAU * i / 12), 1, 0);
        cairo_mask(cr, art);
        cairo_restore(cr);
    }
    if (params->dark) {
        paint_source(cr, NIGHT_BODY, 1);
        cairo_mask(cr, art);
        cairo_translate(cr, params->kind == DROP_HAMMER && !params->sender ? -6 : 0, 0);
        paint_glow(cr, 0, -3, 44, TIGER_EYE, 0.55);
        cairo_scale(cr, 1.15, 1.15);
        path_svg(cr, params->kind == DROP_SEEKER ? single_eye : scowling_eyes);
        paint_fill(cr, TIGER_EYE, 1);
    } else {
        cairo_set_source(cr, art);
        cairo_paint(cr);
    }
    cairo_pattern_destroy(art);
}

struct sprite rabbit_hazard(struct hazard_look look) {
    bool has_arrow = look.step || look.kind == DROP_PINWHEEL;
    double half = look.kind == DROP_MALLET ? look.lane_width / 2.0 + 47 : has_arrow ? 92 : 72;
    return rabbit_hazard_sprite((struct rect){-half, -65, 2 * half, 123}, look);
}

PLAIN_PAINTER(rabbit_flood_water_sprite) {
    static const char dome[] =
        "M -62 20 L -62 -50 Q -66 -74 -44 -76 Q -50 -62 -36 -60 Q -34 -90 -4 -88 Q -14 -72 2 -68 "
        "Q 8 -88 34 -82 Q 26 -70 38 -62 Q 50 -74 62 -62 L 62 20 Z";
    path_svg(cr, dome);
    paint_stroke(cr, PAPER_CREAM, 1, 11);
    path_svg(cr, dome);
    paint_solid(cr, WATER_LIGHT, 2.6, 0);
    path_svg(cr, dome);
    cairo_clip(cr);
    paper_waves(cr, (struct rect){-64, -58, 128, 80}, 22, WATER_DEEP, WATER_LIGHT);
    paint_push(cr, 0, -24, 1.2, 0);
    paint_scowl(cr);
    cairo_restore(cr);
}

struct sprite rabbit_flood_water(void) {
    return rabbit_flood_water_sprite((struct rect){-72, -98, 144, 126});
}

PLAIN_PAINTER(rabbit_geyser_sprite) {
    path_svg(cr, "M -30 0 Q -22 -70 -46 -104 Q -30 -112 -20 -98 Q -22 -134 0 -142 Q 22 -134 20 -98 "
                 "Q 30 -112 46 -104 Q 22 -70 30 0 Z");
    paint_solid(cr, WATER_LIGHT, 2.6, 5);
    path_svg(cr, "M 0 -10 L 0 -116 M -14 -20 Q -12 -66 -24 -90 M 14 -20 Q 12 -66 24 -90");
    paint_stroke(cr, COLOUR_WHITE, 1, 4);
}

struct sprite rabbit_geyser(void) {
    return rabbit_geyser_sprite((struct rect){-52, -148, 104, 154});
}

PLAIN_PAINTER(rabbit_warning_glow_sprite) {
    struct rect box = sprite->box;
    for (int band = 0; band < 6; band++) {
        double top = box.y + band * box.height / 8;
        cairo_move_to(cr, box.x, top);
        cairo_line_to(cr, 0, top + 26);
        cairo_line_to(cr, box.x + box.width, top);
        cairo_line_to(cr, box.x + box.width, 0);
        cairo_line_to(cr, box.x, 0);
        paint_fill(cr, WARNING_GLOW, 0.1 + 0.02 * band);
    }
}

struct sprite rabbit_warning_glow(double width) {
    return rabbit_warning_glow_sprite((struct rect){-width / 2, -190, width, 190});
}

PLAIN_PAINTER(rabbit_warning_sign_sprite) {
    path_svg(cr, "M 0 -23 L 24 17 -24 17 Z");
    paint_solid(cr, COLOUR_YELLOW, 2.6, 0);
    path_svg(cr, "M -3.6 -10 L 3.6 -10 2.2 5 -2.2 5 Z");
    path_circle(cr, 0, 11, 3);
    paint_fill(cr, COLOUR_INK, 1);
}

struct sprite rabbit_warning_sign(void) {
    return rabbit_warning_sign_sprite((struct rect){-28, -27, 56, 48});
}

PAINTER(rabbit_reticle_sprite, struct colour_params) {
    for (int pass = 0; pass < 2; pass++) {
        path_circle(cr, 0, 0, 48);
        path_svg(cr, "M 0 -58 L 0 -38 M 0 58 L 0 38 M -58 0 L -38 0 M 58 0 L 38 0");
        paint_stroke(cr, pass ? params->colour : COLOUR_INK, 1, pass ? 4 : 8);
    }
}

struct sprite rabbit_reticle(bool locked) {
    return rabbit_reticle_sprite((struct rect){-64, -64, 128, 128},
                                 (struct colour_params){locked ? COLOUR_YELLOW : SEEKER_BODY});
}
