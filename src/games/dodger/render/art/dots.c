#include "games/dodger/render/art/dots.h"

#include <glib.h>

#include "games/dodger/render/palette.h"
#include "gfx/sprite/paint.h"

enum {
    HEADINGS = 48,
    TAIL_STEPS = 5,
};

static const struct rect warning_box = {-16, -16, 32, 32};

// Returns the nearest of the HEADINGS directions, counted clockwise from the right.
static int heading_of(struct vec speed) {
    return (int)(lround(atan2(speed.y, speed.x) / TAU * HEADINGS) + HEADINGS) % HEADINGS;
}

// Returns the box that covers a head of this reach and a tail of this length behind it. It runs for
// every dot in every frame, so it avoids calls to fmin and fmax.
static struct rect box_with_tail(int heading, double reach, double tail) {
    struct vec end = {-tail * cos(heading * TAU / HEADINGS), -tail * sin(heading * TAU / HEADINGS)};
    struct vec low = {MIN(-reach, end.x - 3), MIN(-reach, end.y - 3)};
    return (struct rect){low.x, low.y, MAX(reach, end.x + 3) - low.x,
                         MAX(reach, end.y + 3) - low.y};
}

// Paints a tail as tapering layers, each shorter than the last, which add up to a fade.
static void paint_tail(cairo_t *cr, uint32_t colour, double radius, double length) {
    for (int layer = 0; layer < 4; layer++) {
        double reach = length * (1 - 0.2 * layer);
        double half = radius * (1 - 0.13 * layer);
        cairo_move_to(cr, 0, -half);
        cairo_curve_to(cr, -reach * 0.3, -half, -reach * 0.6, -half * 0.4, -reach, 0);
        cairo_curve_to(cr, -reach * 0.6, half * 0.4, -reach * 0.3, half, 0, half);
        paint_fill(cr, colour, 0.19);
    }
}

void dodger_paint_dot(cairo_t *cr, enum dot_kind kind, bool classic_art, double radius,
                      double tail) {
    uint32_t colour = dodger_dot_colour(kind, classic_art);
    paint_tail(cr, kind == DOT_METEOR ? METEOR_TAIL : colour, radius, tail);
    paint_glow(cr, 0, 0, radius * 2.8, colour, 0.85);
    if (kind == DOT_HUNTER) {
        cairo_save(cr);
        cairo_scale(cr, radius / 10, radius / 10);
        path_svg(cr,
                 "M 13 0 Q 8 -10 -3 -10 L -16 -14 -10 -4 -16 0 -10 4 -16 14 -3 10 Q 8 10 13 0 Z");
        paint_solid(cr, colour, 1.6, 2.5);
        path_ellipse(cr, 2, 0, 5.5, 6, 0);
        paint_fill(cr, COLOUR_TEXT, 1);
        path_ellipse(cr, 4, 0, 2.4, 4, 0);
        paint_fill(cr, COLOUR_INK, 1);
        cairo_restore(cr);
        return;
    }
    if (kind == DOT_METEOR) {
        paint_tail(cr, COLOUR_TEXT, radius * 0.7, tail * 0.6);
    }
    path_circle(cr, 0, 0, radius);
    paint_fill(cr, colour, 1);
    if (!classic_art) {
        path_circle(cr, radius * 0.18, 0, radius * 0.55);
        paint_fill(cr, colour_mix(colour, DOT_CORE, 0.75), 1);
    }
}

struct PACKED dot_params {
    enum dot_kind kind;
    int heading, diameter, tail_step;
    bool classic_art;
};

static double tail_length(const struct dot_params *dot) {
    return dot->diameter * (1.5 + (dot->kind == DOT_METEOR ? 1.2 : 0.8) * dot->tail_step);
}

PAINTER(dodger_dot_sprite, struct dot_params) {
    cairo_rotate(cr, params->heading * TAU / HEADINGS);
    dodger_paint_dot(cr, params->kind, params->classic_art, params->diameter / 2.0,
                     tail_length(params));
}

struct sprite dodger_flying_dot(enum dot_kind kind, bool classic_art, double radius,
                                struct vec speed) {
    struct dot_params dot = {
        .kind = kind,
        .heading = heading_of(speed),
        .diameter = (int)lround(2 * radius),
        .tail_step = (int)clamp(1.6 * sqrt(vec_length(speed)), 0, TAIL_STEPS - 1),
        .classic_art = classic_art,
    };
    return dodger_dot_sprite(box_with_tail(dot.heading, 1.4 * dot.diameter, tail_length(&dot)),
                             dot);
}

struct PACKED star_params {
    int layer, heading;
};

static double streak_length(int layer) {
    return 1 + 8 * layer * layer;
}

PAINTER(dodger_star_sprite, struct star_params) {
    cairo_rotate(cr, params->heading * TAU / HEADINGS);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, -streak_length(params->layer), 0);
    paint_stroke(cr, FIELD_STAR, 0.24, 1.4);
    path_circle(cr, 0, 0, 0.9 + 0.25 * params->layer);
    paint_fill(cr, FIELD_STAR, 0.55 + 0.1 * params->layer);
}

struct sprite dodger_drifting_star(int layer, struct vec wind) {
    int heading = layer > 0 ? heading_of(wind) : 0;
    return dodger_star_sprite(box_with_tail(heading, 2, streak_length(layer)),
                              (struct star_params){layer, heading});
}

struct PACKED chevron_params {
    uint32_t colour;
    int heading, brightness;
};

PAINTER(dodger_chevron_sprite, struct chevron_params) {
    cairo_rotate(cr, params->heading * TAU / HEADINGS);
    path_svg(cr, "M -4 -9 L 4 0 -4 9");
    paint_stroke(cr, params->colour, 0.45 + 0.275 * params->brightness, 3.5);
}

struct sprite dodger_chevron(uint32_t colour, struct vec direction, int brightness) {
    return dodger_chevron_sprite(
        warning_box, (struct chevron_params){colour, heading_of(direction), brightness});
}

struct PACKED ring_params {
    uint32_t colour;
    int size;
};

PAINTER(dodger_warning_ring_sprite, struct ring_params) {
    path_circle(cr, 0, 0, 6 + params->size);
    paint_stroke(cr, params->colour, 1 - 0.07 * params->size, 2);
}

struct sprite dodger_warning_ring(uint32_t colour, int size) {
    return dodger_warning_ring_sprite(warning_box, (struct ring_params){colour, size});
}
