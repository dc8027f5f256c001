#include "games/snake/render/deluxe/art/props.h"

#include "games/snake/render/deluxe/art/palette.h"
#include "games/snake/render/head.h"
#include "games/snake/render/palette.h"
#include "games/snake/render/view.h"

static const double radii[] = {
    [PROP_BERRY] = 10, [PROP_LAMP] = 10,   [PROP_PEPPER] = 24,       [PROP_LANTERN] = 28,
    [PROP_RING] = 16,  [PROP_BUBBLE] = 24, [PROP_LIGHT] = 116,       [PROP_GATE] = 14,
    [PROP_JET] = 26,   [PROP_ALERT] = 12,  [PROP_HOLE] = 16,         [PROP_CLOCK] = 16,
    [PROP_STAR] = 10,  [PROP_HEAD] = 24,   [PROP_CRESTED_HEAD] = 24,
};

static void paint_berry(cairo_t *cr, uint32_t colour) {
    paint_glow(cr, 0, 0, radii[PROP_BERRY], colour, 0.8);
    path_circle(cr, 0, 0, 4.3);
    paint_solid(cr, colour, 1, 1.3);
    path_circle(cr, -1.4, -1.6, 1.2);
    paint_fill(cr, COLOUR_WHITE, 1);
}

static void paint_pepper(cairo_t *cr) {
    paint_glow(cr, 0, 0, radii[PROP_PEPPER], MAZE_FLAME, 1);
    path_svg(cr, "M 1 -9 C 9 -12 13 -4 9 3 C 5 11 -5 14 -13 9 C -4 7 -2 -2 1 -9 Z");
    paint_solid(cr, MAZE_PEPPER, 1.8, 2.4);
    path_svg(cr, "M 0 -8 Q 3 -13 6 -12 L 8 -17 11 -15 9 -11 Q 12 -8 11 -4 Q 6 -9 0 -8 Z");
    paint_solid(cr, FRUIT_LEAF, 1.4, 1);
    path_svg(cr, "M 3 -4 Q 2 1 -1 5");
    paint_stroke(cr, COLOUR_WHITE, 0.8, 1.5);
}

static void paint_lantern(cairo_t *cr) {
    paint_glow(cr, 0, 0, radii[PROP_LANTERN], MAZE_LAMPLIGHT, 1);
    path_rounded(cr, (struct rect){-5, -13, 10, 26}, 2);
    paint_solid(cr, MAZE_SOIL, 1.4, 0);
    path_ellipse(cr, 0, 0, 11, 10, 0);
    paint_solid(cr, MAZE_FLAME, 1.6, 0);
    path_ellipse(cr, 0, 0, 7, 9.4, 0);
    paint_fill(cr, COLOUR_YELLOW, 1);
    path_ellipse(cr, 0, 0, 3, 8.6, 0);
    paint_fill(cr, COLOUR_TEXT, 1);
}

static void paint_jet(cairo_t *cr) {
    paint_glow(cr, 0, 0, radii[PROP_JET], MAZE_FOAM, 0.9);
    path_star(cr, 0, 0, 20, 12, 9);
    paint_solid(cr, MAZE_WATER, 1.5, 0);
    path_star(cr, 0, -1, 15, 9, 7);
    paint_fill(cr, MAZE_FOAM, 1);
    path_circle(cr, 0, -2, 6);
    paint_fill(cr, COLOUR_WHITE, 1);
}

static void paint_gate(cairo_t *cr, uint32_t colour) {
    path_star(cr, 0, 0, 12, 10, 10);
    paint_solid(cr, colour, 1.6, 3);
    path_svg(cr, "M -5 -1 Q -3 -5 0 -4 M 1 3 Q 4 2 5 -1");
    paint_stroke(cr, colour_shade(colour), 1, 1.5);
}

static void paint_alert(cairo_t *cr, uint32_t colour) {
    path_svg(cr, "M 0 -9.5 L 10 8 -10 8 Z");
    paint_solid(cr, colour, 1.6, 0);
    path_svg(cr, "M 0 -3 L 0 1.5 M 0 5.2 L 0 5.3");
    paint_stroke(cr, COLOUR_INK, 1, 2.6);
}

void snake_paint_prop(cairo_t *cr, enum prop prop, uint32_t colour) {
    switch (prop) {
    case PROP_BERRY:
        paint_berry(cr, colour);
        break;
    case PROP_LAMP:
        paint_glow(cr, 0, 0, radii[prop], colour, 1);
        path_star(cr, 0, 0, 4.6, 2.4, 4);
        paint_solid(cr, colour_light(colour), 0.9, 0);
        break;
    case PROP_PEPPER:
        paint_pepper(cr);
        break;
    case PROP_LANTERN:
        paint_lantern(cr);
        break;
    case PROP_RING:
    case PROP_BUBBLE:
        path_circle(cr, 0, 0, radii[prop] - 2);
        paint_source(cr, colour, 0.2);
        cairo_fill_preserve(cr);
        paint_stroke(cr, colour, 0.9, 1.8);
        break;
    case PROP_LIGHT:
        paint_glow(cr, 0, 0, radii[prop], colour, 0.8);
        paint_glow(cr, 0, 0, radii[prop], colour, 0.6);
        break;
    case PROP_GATE:
        paint_gate(cr, colour);
        break;
    case PROP_JET:
        paint_jet(cr);
        break;
    case PROP_ALERT:
        paint_alert(cr, colour);
        break;
    case PROP_HOLE:
        path_star(cr, 0, 0, 14, 11, 9);
        paint_solid(cr, colour, 1.2, 2);
        path_circle(cr, 0, 0, 8.5);
        paint_fill(cr, COLOUR_INK, 1);
        break;
    case PROP_CLOCK:
        path_circle(cr, 0, 0, 13);
        paint_solid(cr, colour, 2, 2);
        path_svg(cr, "M 0 -8 L 0 0 6 3");
        paint_stroke(cr, COLOUR_INK, 1, 2.6);
        break;
    case PROP_STAR:
        path_star(cr, 0, 0, 8, 4, 5);
        paint_solid(cr, colour, 1.4, 1.4);
        break;
    case PROP_HEAD:
    case PROP_CRESTED_HEAD:
        cairo_rotate(cr, TAU / 4);
        snake_paint_head(cr, colour, prop == PROP_CRESTED_HEAD, FACE_CALM);
        path_circle(cr, 4.5, -6.5, 3.2);
        path_circle(cr, 4.5, 6.5, 3.2);
        paint_fill(cr, COLOUR_INK, 1);
        break;
    }
}

struct PACKED prop_params {
    int kind;
    uint32_t colour;
};

PAINTER(snake_prop_sprite, struct prop_params) {
    snake_paint_prop(cr, params->kind, params->colour);
}

struct sprite snake_prop(enum prop prop, uint32_t colour) {
    return snake_prop_sprite(rect_around((struct vec){0}, 2 * radii[prop], 2 * radii[prop]),
                             (struct prop_params){prop, colour});
}

PAINTER(snake_prize_sprite, struct prop_params) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, params->colour, 1);
    snake_paint_fruit(cr, params->kind);
}

struct sprite snake_glowing_fruit(enum fruit fruit) {
    return snake_prize_sprite((struct rect){-36, -36, 72, 72},
                              (struct prop_params){fruit, FRUIT_GLOW});
}

PAINTER(snake_arrow_sprite, struct prop_params) {
    double reach = sprite->box.width * 0.3;
    cairo_rotate(cr, heading_angle(params->kind));
    cairo_move_to(cr, -reach / 2, -reach);
    cairo_line_to(cr, reach / 2, 0);
    cairo_line_to(cr, -reach / 2, reach);
    paint_stroke(cr, params->colour, 1, reach * 0.45);
}

struct sprite snake_arrow(int heading, uint32_t colour, double size) {
    return snake_arrow_sprite(rect_around((struct vec){0}, size, size),
                              (struct prop_params){heading, colour});
}
