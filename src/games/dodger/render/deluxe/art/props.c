#include "games/dodger/render/deluxe/art/props.h"

#include "games/dodger/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

// A bar and a streak look the same after half a turn, so these steps cover only that.
enum {
    BAR_ANGLES = 48,
    STREAK_ANGLES = 10,
};

static int half_turn_step(double angle, int steps) {
    return ((int)(lround(angle / TAU * 2 * steps) % steps) + steps) % steps;
}

static void paint_bar(cairo_t *cr, double arm, bool gold) {
    uint32_t colour = gold ? GOLD_GATE_COLOUR : GATE_COLOUR;
    for (int layer = 3; layer > 0; layer--) {
        path_ellipse(cr, 0, 0, arm, 3.6 * layer, 0);
        paint_fill(cr, colour, 0.13);
    }
    // Two strands wind round a bright thread.
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i <= 36; i++) {
            double along = i / 18.0 - 1;
            cairo_line_to(cr, arm * along,
                          side * (7 - 4 * along * along) * cos(along * TAU * (gold ? 0.75 : 1.25)));
        }
        paint_stroke(cr, colour, 0.9, 1.8);
    }
    cairo_move_to(cr, -arm, 0);
    cairo_line_to(cr, arm, 0);
    paint_stroke(cr, COLOUR_WHITE, 1, 2);
    if (gold) {
        path_star(cr, 0, 0, 11, 3.5, 4);
        paint_fill(cr, COLOUR_WHITE, 1);
    }
}

static void paint_end(cairo_t *cr, double x) {
    paint_glow(cr, x, 0, 20, DANGER_COLOUR, 0.9);
    path_star(cr, x, 0, 14, 8, 8);
    paint_solid(cr, DANGER_CORE, 1.6, 1.5);
    path_circle(cr, x, 0, 6.2);
    paint_solid(cr, DANGER_COLOUR, 0.8, 1.2);
    path_circle(cr, x, 0, 2.8);
    paint_fill(cr, DANGER_CORE, 1);
}

void dodger_paint_gate(cairo_t *cr, double arm, bool gold) {
    paint_bar(cr, arm, gold);
    paint_end(cr, -arm);
    paint_end(cr, arm);
}

struct PACKED bar_params {
    int arm, angle;
    bool gold;
};

SET_PAINTER(dodger_gate_bar_sprite, struct bar_params, angle, BAR_ANGLES) {
    cairo_rotate(cr, TAU / 2 * params->angle / BAR_ANGLES);
    paint_bar(cr, params->arm, params->gold);
}

struct sprite dodger_gate_bar(double arm, bool gold, double angle) {
    return dodger_gate_bar_sprite(
        rect_around((struct vec){0}, 2 * arm + 6, 2 * arm + 6),
        (struct bar_params){(int)arm, half_turn_step(angle, BAR_ANGLES), gold});
}

PLAIN_PAINTER(dodger_gate_end_sprite) {
    paint_end(cr, 0);
}

struct sprite dodger_gate_end(void) {
    return dodger_gate_end_sprite((struct rect){-20, -20, 40, 40});
}

PAINTER(dodger_reach_ring_sprite, struct colour_params) {
    double radius = sprite->box.width / 2 - 3;
    int dots = (int)(radius / 3);
    for (int i = 0; i < dots; i++) {
        path_circle(cr, radius * cos(TAU * i / dots), radius * sin(TAU * i / dots), 1.7);
    }
    paint_fill(cr, params->colour, 0.7);
}

struct sprite dodger_reach_ring(double radius, uint32_t colour) {
    return dodger_reach_ring_sprite(rect_around((struct vec){0}, 2 * radius + 6, 2 * radius + 6),
                                    (struct colour_params){colour});
}

void dodger_paint_shard(cairo_t *cr, int turn) {
    paint_glow(cr, 0, 0, 10, SHARD_COLOUR, 0.7);
    cairo_save(cr);
    cairo_scale(cr, 0.45 + 0.55 * fabs(cos(TAU / 2 * turn / SHARD_TURNS)), 1);
    path_svg(cr, "M 0 -7 L 4.6 0 0 7 -4.6 0 Z");
    paint_fill(cr, SHARD_COLOUR, 1);
    path_svg(cr, "M 0 -7 L 0 2 -4.6 0 Z");
    paint_fill(cr, colour_light(colour_light(SHARD_COLOUR)), 1);
    cairo_restore(cr);
}

struct PACKED shard_params {
    int turn;
};

SET_PAINTER(dodger_shard_sprite, struct shard_params, turn, SHARD_TURNS) {
    dodger_paint_shard(cr, params->turn);
}

struct sprite dodger_shard(int turn) {
    return dodger_shard_sprite((struct rect){-10, -10, 20, 20}, (struct shard_params){turn});
}

struct PACKED streak_params {
    uint32_t colour;
    int angle;
};

SET_PAINTER(dodger_streak_sprite, struct streak_params, angle, STREAK_ANGLES) {
    double half = sprite->box.width / 2 - 1;
    cairo_rotate(cr, TAU / 2 * params->angle / STREAK_ANGLES);
    path_ellipse(cr, 0, 0, half, 1.5, 0);
    paint_fill(cr, params->colour, 0.55 + half / 30);
    path_ellipse(cr, 0, 0, 0.6 * half, 0.8, 0);
    paint_fill(cr, COLOUR_WHITE, half / 16);
}

struct sprite dodger_streak(uint32_t colour, struct vec speed, int size) {
    double length = 9 + 9 * size;
    return dodger_streak_sprite(
        rect_around((struct vec){0}, length, length),
        (struct streak_params){colour, half_turn_step(atan2(speed.y, speed.x), STREAK_ANGLES)});
}

PAINTER(dodger_light_sprite, struct colour_params) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, params->colour, 0.8);
    paint_glow(cr, 0, 0, sprite->box.width / 5, COLOUR_WHITE, 0.9);
}

struct sprite dodger_light(double radius, uint32_t colour) {
    return dodger_light_sprite(rect_around((struct vec){0}, 2 * radius, 2 * radius),
                               (struct colour_params){colour});
}

struct PACKED flame_params {
    uint32_t colour;
    int frame;
};

SET_PAINTER(dodger_blast_flame_sprite, struct flame_params, frame, BLAST_FRAMES) {
    double spent = (params->frame + 0.5) / BLAST_FRAMES;
    double outer = sprite->box.width / 2 * lerp(0.5, 1, sqrt(spent));
    paint_glow(cr, 0, 0, outer * 0.55, params->colour, 1 - spent);
    // The rays leave the middle as they grow, so that the player shows through.
    for (int ray = 0; ray < 14; ray++) {
        double tip = outer * (ray % 2 ? 0.72 : 1);
        double root = lerp(30, tip, spent * spent);
        for (int layer = 0; layer < 2; layer++) {
            double half = (layer ? 3 : 9) * (1.05 - spent);
            cairo_move_to(cr, root, 0);
            cairo_line_to(cr, lerp(root, tip, 0.35), half);
            cairo_line_to(cr, tip, 0);
            cairo_line_to(cr, lerp(root, tip, 0.35), -half);
            paint_fill(cr, layer ? colour_light(params->colour) : params->colour, 0.6);
        }
        cairo_rotate(cr, TAU / 14);
    }
}

struct sprite dodger_blast_flame(uint32_t colour, int frame) {
    return dodger_blast_flame_sprite((struct rect){-130, -130, 260, 260},
                                     (struct flame_params){colour, frame});
}

SET_PAINTER(dodger_blast_ring_sprite, struct flame_params, frame, BLAST_FRAMES) {
    double spent = (double)params->frame / BLAST_FRAMES;
    double radius = (sprite->box.width / 2 - 4) * ease_out(0.2 + 1.3 * spent);
    double strength = fmin(1.7 * (1 - spent), 1);
    path_circle(cr, 0, 0, radius - 5 * strength);
    paint_stroke(cr, params->colour, 0.4 * strength, 12 * strength);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, colour_light(params->colour), strength, 1 + 3 * strength);
}

struct sprite dodger_blast_ring(double reach, uint32_t colour, int frame) {
    return dodger_blast_ring_sprite(rect_around((struct vec){0}, 2 * reach + 8, 2 * reach + 8),
                                    (struct flame_params){colour, frame});
}

PLAIN_PAINTER(dodger_shadow_sprite) {
    for (int layer = 0; layer < 3; layer++) {
        path_circle(cr, 0, 0, sprite->box.width / 2 - 2 * layer);
        paint_fill(cr, COLOUR_INK, 0.45);
    }
}

struct sprite dodger_shadow(double radius) {
    return dodger_shadow_sprite(rect_around((struct vec){0}, 2 * radius, 2 * radius));
}

PAINTER(dodger_flare_sprite, struct colour_params) {
    paint_glow(cr, 0, 0, 14, params->colour, 1);
    path_star(cr, 0, 0, 10, 2.6, 4);
    paint_fill(cr, COLOUR_WHITE, 1);
}

struct sprite dodger_flare(uint32_t colour) {
    return dodger_flare_sprite((struct rect){-14, -14, 28, 28}, (struct colour_params){colour});
}
