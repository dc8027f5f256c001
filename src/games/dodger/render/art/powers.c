#include "games/dodger/render/art/powers.h"

#include "games/dodger/render/palette.h"
#include "gfx/sprite/paint.h"

static const struct rect pickup_box = {-42, -42, 84, 84};
static const struct rect dial_box = {-DIAL_SIZE / 2.0, -DIAL_SIZE / 2.0, DIAL_SIZE, DIAL_SIZE};

void dodger_paint_shield(cairo_t *cr, double radius) {
    paint_glow(cr, 0, 0, radius * 2.2, SHIELD_RIM, 0.8);
    path_circle(cr, 0, 0, radius);
    paint_fill(cr, SHIELD_FILL, 1);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, SHIELD_RIM, 1, fmax(2.5, radius / 5));
}

void dodger_paint_pickup(cairo_t *cr, enum power power, double radius) {
    static const char *const marks[POWER_COUNT] = {
        "M 0 -12 Q 5 -8 10 -8 Q 11 7 0 13 Q -11 7 -10 -8 Q -5 -8 0 -12 Z",
        "M -8 -11 L 8 -11 Q 8 -4 2 0 Q 8 4 8 11 L -8 11 Q -8 4 -2 0 Q -8 -4 -8 -11 Z",
        "M -15 -2.5 L -10 -2.5 -10 -8 -2 0 -10 8 -10 2.5 -15 2.5 Z "
        "M 15 -2.5 L 10 -2.5 10 -8 2 0 10 8 10 2.5 15 2.5 Z",
    };
    uint32_t colour = dodger_power_colour(power);
    cairo_save(cr);
    cairo_scale(cr, radius / 20, radius / 20);
    path_circle(cr, 0, 0, 19);
    paint_solid(cr, power == POWER_SHIELD ? SHIELD_FILL : colour_mix(colour, COLOUR_GROUND, 0.65),
                3, 3);
    path_circle(cr, 0, 0, 18.5);
    paint_stroke(cr, colour, 1, 3);
    path_svg(cr, marks[power]);
    paint_fill(cr, colour_light(colour), 1);
    cairo_restore(cr);
}

void dodger_paint_nova(cairo_t *cr, double radius, uint32_t colour) {
    path_star(cr, 0, 0, radius, radius * 0.45, 8);
    paint_solid(cr, colour, radius * 0.1, radius * 0.12);
    path_circle(cr, 0, 0, radius * 0.28);
    paint_fill(cr, colour_light(colour), 1);
}

struct PACKED pickup_params {
    enum power power;
    int diameter;
};

PAINTER(dodger_pickup_sprite, struct pickup_params) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, dodger_power_colour(params->power), 1);
    dodger_paint_pickup(cr, params->power, params->diameter / 2.0);
}

struct sprite dodger_pickup(enum power power, double radius) {
    return dodger_pickup_sprite(pickup_box, (struct pickup_params){power, (int)lround(2 * radius)});
}

struct PACKED shield_params {
    int diameter;
};

PAINTER(dodger_shield_sprite, struct shield_params) {
    dodger_paint_shield(cr, params->diameter / 2.0);
}

struct sprite dodger_green_dot(double radius) {
    return dodger_shield_sprite(pickup_box, (struct shield_params){(int)lround(2 * radius)});
}

struct sprite dodger_shield(int radius) {
    return dodger_shield_sprite((struct rect){-44, -44, 88, 88},
                                (struct shield_params){2 * radius});
}

// Paints a dial's face, and the lit part of its rim.
static void paint_dial(cairo_t *cr, double radius, int steps, uint32_t colour) {
    path_circle(cr, 0, 0, radius + 3);
    paint_solid(cr, COLOUR_PANEL, 2, 0);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, COLOUR_EDGE, 1, 4);
    if (steps > 0) {
        cairo_arc(cr, 0, 0, radius, -TAU / 4, TAU * ((double)steps / DIAL_STEPS - 0.25));
        paint_stroke(cr, colour, 1, 4.5);
    }
}

struct PACKED power_dial_params {
    enum power power;
    int steps;
};

SET_PAINTER(dodger_power_dial_sprite, struct power_dial_params, steps, DIAL_STEPS + 1) {
    double radius = DIAL_SIZE / 2.0 - 8;
    paint_dial(cr, radius, params->steps, dodger_power_colour(params->power));
    dodger_paint_pickup(cr, params->power, radius - 5);
}

struct sprite dodger_power_dial(enum power power, int steps) {
    return dodger_power_dial_sprite(dial_box, (struct power_dial_params){power, steps});
}

struct PACKED nova_dial_params {
    int player, steps;
};

SET_PAINTER(dodger_nova_dial_sprite, struct nova_dial_params, steps, DIAL_STEPS + 1) {
    double radius = DIAL_SIZE / 2.0 - 5;
    paint_dial(cr, radius, params->steps, colour_of_player(params->player));
    dodger_paint_nova(cr, radius - 6,
                      params->steps == DIAL_STEPS ? COLOUR_TEXT : DIAL_UNCHARGED_NOVA);
}

struct sprite dodger_nova_dial(int player, int steps) {
    return dodger_nova_dial_sprite(dial_box, (struct nova_dial_params){player, steps});
}
