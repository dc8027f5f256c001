#include "games/dodger/render/deluxe/art/enemies.h"

#include "games/dodger/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"

enum {
    ANGLES = 24,
    METEOR_TAIL_LENGTH = 110,
};

// Each kind's glow reaches this far.
static const double reaches[ENEMY_KINDS] = {
    [ENEMY_MITE] = 18,     [ENEMY_DROP] = 17,   [ENEMY_DART] = 22,    [ENEMY_SERPENT] = 25,
    [ENEMY_HAIL] = 20,     [ENEMY_POD] = 33,    [ENEMY_METEOR] = 32,  [ENEMY_VORTEX] = 44,
    [ENEMY_PINWHEEL] = 30, [ENEMY_HUNTER] = 23, [ENEMY_SEGMENT] = 17, [ENEMY_SPORE] = 15,
    [ENEMY_SHOT] = 14,
};

static void paint_shape(cairo_t *cr, const char *outline, uint32_t colour) {
    path_svg(cr, outline);
    paint_solid(cr, colour, 1.7, 2.2);
}

// Paints two slanted eyes that look to the right.
static void paint_eyes(cairo_t *cr, double x, double spread, double size) {
    for (int side = -1; side <= 1; side += 2) {
        path_ellipse(cr, x, side * spread, 1.25 * size, 0.85 * size, -0.55 * side);
        paint_solid(cr, COLOUR_WHITE, 0.7, 0);
        path_circle(cr, x + 0.45 * size, side * (spread - 0.2 * size), 0.5 * size);
        paint_fill(cr, COLOUR_INK, 1);
    }
}

static void paint_core(cairo_t *cr, double x, double radius) {
    path_circle(cr, x, 0, radius);
    paint_fill(cr, DANGER_CORE, 1);
}

static void paint_tail(cairo_t *cr, uint32_t colour, double radius, double length) {
    for (int layer = 0; layer < 4; layer++) {
        double half = radius * (1 - 0.17 * layer);
        cairo_move_to(cr, 0, -half);
        cairo_line_to(cr, -length * (1 - 0.2 * layer), 0);
        cairo_line_to(cr, 0, half);
        paint_fill(cr, colour_mix(colour, DANGER_CORE, layer / 4.0), 0.36);
    }
}

static void paint_blades(cairo_t *cr, const char *blade, int count, uint32_t colour,
                         uint32_t other) {
    cairo_save(cr);
    for (int i = 0; i < count; i++) {
        path_svg(cr, blade);
        paint_solid(cr, i % 2 ? other : colour, 1.5, 2);
        cairo_rotate(cr, TAU / count);
    }
    cairo_restore(cr);
}

static void paint_pod(cairo_t *cr, uint32_t colour) {
    path_star(cr, 0, 0, 25, 18, 12);
    paint_solid(cr, DANGER_COLOUR, 1.7, 2);
    path_circle(cr, 0, 0, 19);
    paint_solid(cr, colour, 1.4, 4);
    for (int i = 0; i < 4; i++) {
        double angle = TAU * (0.27 + 0.153 * i);
        path_circle(cr, 11.5 * cos(angle), 11.5 * sin(angle), 4);
        paint_solid(cr, dodger_enemy_colour(ENEMY_SPORE), 1, 1);
    }
    paint_eyes(cr, 8, 6, 4.4);
}

static void paint_round_enemy(cairo_t *cr, enum enemy_kind kind, uint32_t colour) {
    switch (kind) {
    case ENEMY_HAIL:
        path_star(cr, 0, 0, 14.5, 9.5, 6);
        paint_solid(cr, colour, 1.7, 3);
        path_star(cr, 0, 0, 8, 3, 6);
        paint_fill(cr, DANGER_COLOUR, 1);
        break;
    case ENEMY_VORTEX:
        paint_blades(cr, "M 12 -9 Q 30 -8 27 17 Q 23 5 11 9 Z", 6, colour, METEOR_TAIL);
        path_circle(cr, 0, 0, 15);
        paint_solid(cr, DANGER_CORE, 1.5, 0);
        path_circle(cr, 0, 0, 12);
        paint_fill(cr, VORTEX_HOLE, 1);
        break;
    case ENEMY_PINWHEEL:
        paint_blades(cr, "M 0 0 L 11 -9 22 0 9 3 Z", 6, colour, DANGER_CORE);
        path_circle(cr, 0, 0, 6);
        paint_solid(cr, METEOR_TAIL, 1.5, 1.5);
        paint_core(cr, 0, 2.4);
        break;
    case ENEMY_METEOR:
        paint_tail(cr, METEOR_TAIL, 15, METEOR_TAIL_LENGTH);
        paint_shape(cr, "M 14 -3 L 8 -12 -4 -14 -13 -6 -13 6 -5 14 7 12 14 5 Z", colour);
        paint_core(cr, 4, 6.5);
        break;
    case ENEMY_POD:
        paint_pod(cr, colour);
        break;
    default:
        path_circle(cr, 0, 0, 6.8);
        paint_solid(cr, colour, 1.7, 0);
        paint_core(cr, 0, 4.2);
        break;
    }
}

void dodger_paint_enemy(cairo_t *cr, enum enemy_kind kind) {
    uint32_t colour = dodger_enemy_colour(kind);
    paint_glow(cr, 0, 0, reaches[kind], colour, 0.9);
    switch (kind) {
    case ENEMY_MITE:
        paint_shape(cr, "M 13 0 L 2 -10 -11 -11 -7 -4 -12 0 -7 4 -11 11 2 10 Z", colour);
        paint_eyes(cr, 2.5, 3.9, 2.9);
        break;
    case ENEMY_DROP:
        paint_shape(cr, "M -20 0 Q -6 -8.5 1 -8.5 C 12 -8 12 8 1 8.5 Q -6 8.5 -20 0 Z", colour);
        paint_core(cr, 1.2, 5.6);
        break;
    case ENEMY_DART:
        paint_shape(cr, "M 18 0 L -13 -12 -6 0 -13 12 Z", colour);
        path_svg(cr, "M 9 0 L -3 -4 0 0 -3 4 Z");
        paint_fill(cr, COLOUR_INK, 1);
        break;
    case ENEMY_SERPENT:
        paint_shape(cr, "M 10 -7 L 20 -4 11 -1 Z M 10 7 L 20 4 11 1 Z", COLOUR_WHITE);
        paint_shape(cr, "M 14 0 Q 14 -9 2 -12 L -15 -16 -11 0 -15 16 2 12 Q 14 9 14 0 Z", colour);
        paint_eyes(cr, 3, 5.6, 3.7);
        break;
    case ENEMY_SEGMENT:
        paint_shape(cr, "M 10 0 Q 8 -8 0 -9 L -8 -12 -9 0 -8 12 0 9 Q 8 8 10 0 Z", colour);
        path_svg(cr, "M -2 -4 L 3 0 -2 4");
        paint_stroke(cr, COLOUR_INK, 0.7, 2);
        break;
    case ENEMY_HUNTER:
        paint_shape(cr, "M 9 0 L 17 -8 2 -12 -17 -15 -8 -5 -15 0 -8 5 -17 15 2 12 17 8 Z", colour);
        path_ellipse(cr, 0, 0, 6, 6.5, 0);
        paint_solid(cr, DANGER_CORE, 0.9, 0);
        path_ellipse(cr, 2, 0, 2.2, 4.4, 0);
        paint_fill(cr, COLOUR_INK, 1);
        break;
    case ENEMY_SPORE:
        path_star(cr, 0, 0, 10.5, 5.6, 5);
        paint_solid(cr, colour, 1.6, 1.5);
        path_circle(cr, 0, 0, 2.4);
        paint_fill(cr, COLOUR_INK, 1);
        break;
    default:
        paint_round_enemy(cr, kind, colour);
        break;
    }
}

struct PACKED enemy_params {
    enum enemy_kind kind;
    int angle;
    bool excited;
};

SET_PAINTER(dodger_enemy_sprite, struct enemy_params, angle, ANGLES) {
    cairo_rotate(cr, TAU * params->angle / ANGLES);
    if (params->excited) {
        cairo_scale(cr, 1.2, 1.2);
        paint_glow(cr, 0, 0, reaches[params->kind], DANGER_CORE, 1);
    }
    dodger_paint_enemy(cr, params->kind);
    if (params->excited) {
        paint_glow(cr, 0, 0, 0.8 * reaches[params->kind], COLOUR_WHITE, 0.8);
    }
}

struct sprite dodger_enemy(enum enemy_kind kind, double angle, bool excited) {
    int step = kind == ENEMY_SHOT ? 0 : (int)(lround(angle / TAU * ANGLES) % ANGLES);
    double reach = kind == ENEMY_METEOR ? METEOR_TAIL_LENGTH : reaches[kind] + 6;
    reach *= excited ? 1.2 : 1;
    return dodger_enemy_sprite((struct rect){-reach, -reach, 2 * reach, 2 * reach},
                               (struct enemy_params){kind, (step + ANGLES) % ANGLES, excited});
}

struct PACKED mark_params {
    uint32_t colour;
    int step;
};

SET_PAINTER(dodger_enemy_mark_sprite, struct mark_params, step, MARK_STEPS) {
    double open = (double)params->step / (MARK_STEPS - 1);
    double radius = (sprite->box.width / 2 - 2) * lerp(0.55, 1, open);
    for (int arc = 0; arc < 4; arc++) {
        double start = TAU * (arc / 4.0 + 0.3 * open);
        cairo_new_sub_path(cr);
        cairo_arc(cr, 0, 0, radius, start, start + TAU * lerp(0.24, 0.12, open));
    }
    paint_stroke(cr, params->colour, lerp(1, 0.65, open), 2.4);
}

struct sprite dodger_enemy_mark(enum enemy_kind kind, int step) {
    // The marks of a swarm would run together if they were as wide as the others.
    double size = (kind == ENEMY_MITE ? 2.2 : 3) * reaches[kind];
    return dodger_enemy_mark_sprite(rect_around((struct vec){0}, size, size),
                                    (struct mark_params){dodger_enemy_colour(kind), step});
}
