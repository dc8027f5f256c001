#include "games/fighter/render/deluxe/bout/targets.h"

#include "games/fighter/render/deluxe/palette.h"
#include "games/fighter/rules/deluxe/state.h"
#include "gfx/sprite/paint.h"

enum {
    TURN_STEPS = 12,
    TARGET_BOX = 170,
};

static void paint_melon(cairo_t *cr, bool gold) {
    path_ellipse(cr, 0, 0, TARGET_RADIUS + 4, TARGET_RADIUS - 2, 0);
    paint_solid(cr, gold ? GOLD_MELON_RIND : MELON_RIND, 4, 9);
    for (int stripe = -2; stripe <= 2; stripe++) {
        cairo_move_to(cr, -TARGET_RADIUS, 0);
        cairo_curve_to(cr, -30, stripe * 23, 30, stripe * 23, TARGET_RADIUS, 0);
        paint_stroke(cr, gold ? GOLD_MELON_STRIPE : MELON_STRIPE, 1, 6);
    }
    path_svg(cr, "M 48 0 Q 62 -2 62 -14");
    paint_stroke(cr, MELON_STRIPE, 1, 6);
}

static void paint_firecracker(cairo_t *cr) {
    path_svg(cr, "M 0 -40 Q 2 -58 14 -60");
    paint_stroke(cr, COLOUR_TEXT, 1, 5);
    for (int tube = 0; tube < 3; tube++) {
        double x = (double[]){-36, 10, -13}[tube];
        path_rounded(cr, (struct rect){x, -42, 26, 84}, 6);
        paint_solid(cr, FIRECRACKER_PAPER, 4, 6);
    }
    path_rounded(cr, (struct rect){-39, -9, 78, 18}, 3);
    paint_solid(cr, COLOUR_INK, 2, 0);
    path_star(cr, 16, -61, 19, 7, 6);
    paint_fill(cr, COLOUR_YELLOW, 1);
    path_circle(cr, 16, -61, 6);
    paint_fill(cr, COLOUR_WHITE, 1);
}

struct PACKED target_params {
    int kind, turn;
};

SET_PAINTER(fighter_target_sprite, struct target_params, turn, TURN_STEPS) {
    double scale = sprite->box.width / TARGET_BOX;
    cairo_scale(cr, scale, scale);
    if (params->kind != TARGET_MELON) {
        paint_glow(cr, 0, 0, TARGET_BOX / 2.0,
                   params->kind == TARGET_FIRECRACKER ? FIRECRACKER_PAPER : COLOUR_YELLOW, 0.9);
    }
    cairo_rotate(cr, TAU * params->turn / TURN_STEPS);
    if (params->kind == TARGET_FIRECRACKER) {
        paint_firecracker(cr);
    } else {
        paint_melon(cr, params->kind == TARGET_GOLD_MELON);
    }
}

PLAIN_PAINTER(fighter_target_shadow_sprite) {
    path_ellipse(cr, 0, 0, sprite->box.width / 2, sprite->box.height / 2, 0);
    paint_fill(cr, COLOUR_INK, 0.4);
}

void fighter_draw_targets(const struct scene *scene, const struct canvas *field) {
    const struct deluxe_fighter_state *state = scene->state;
    struct sprite shadow = fighter_target_shadow_sprite(rect_around((struct vec){0}, 90, 18));
    for (int i = 0; i < TARGET_LIMIT; i++) {
        const struct bonus_target *target = &state->bonus.targets[i];
        if (target->kind != TARGET_NONE) {
            int turn = target->age / 4 % TURN_STEPS;
            struct sprite sprite = fighter_target_sprite(
                rect_around((struct vec){0}, TARGET_BOX, TARGET_BOX),
                (struct target_params){target->kind,
                                       target->vx < 0 ? TURN_STEPS - 1 - turn : turn});
            sprite_draw(field, &shadow, field_point(target->x, 0));
            sprite_draw(field, &sprite, field_point(target->x, target->y));
        }
    }
}

void fighter_draw_target_icon(const struct canvas *canvas, int kind, struct vec at, double size) {
    double box = size * TARGET_BOX / (2 * TARGET_RADIUS);
    struct sprite sprite = fighter_target_sprite(rect_around((struct vec){0}, box, box),
                                                 (struct target_params){kind, 0});
    sprite_draw(canvas, &sprite, at);
}
