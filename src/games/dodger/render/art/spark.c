#include "games/dodger/render/art/spark.h"

#include "games/dodger/render/palette.h"
#include "gfx/sprite/paint.h"

static const struct rect spark_box = {-18, -18, 36, 36};

// Paints the face for a body of radius 10.
static void paint_face(cairo_t *cr, enum mood mood, struct vec gaze) {
    cairo_translate(cr, 1.8 * gaze.x, 1.6 * gaze.y);
    for (int side = -1; side <= 1; side += 2) {
        double height = mood == MOOD_BLINK ? 0.6 : mood == MOOD_ALARMED ? 3.4 : 2.8;
        path_ellipse(cr, 3.5 * side, -1.2, mood == MOOD_ALARMED ? 2.2 : 1.8, height, 0);
        paint_fill(cr, COLOUR_INK, 1);
        if (mood != MOOD_BLINK) {
            path_circle(cr, 3.5 * side - 0.5, -2.3, 0.7);
            paint_fill(cr, COLOUR_WHITE, 1);
        }
        if (mood == MOOD_FIERCE) {
            cairo_move_to(cr, 1.4 * side, -3.4);
            cairo_line_to(cr, 6 * side, -5.4);
            paint_stroke(cr, COLOUR_INK, 1, 1.3);
        }
    }
    if (mood == MOOD_ALARMED) {
        path_ellipse(cr, 0, 4.6, 1.5, 1.9, 0);
    } else {
        path_svg(cr, "M -2.6 3 Q 0 3.8 2.6 3 Q 2 6.2 0 6.2 Q -2 6.2 -2.6 3 Z");
    }
    paint_fill(cr, COLOUR_INK, 1);
}

void dodger_paint_spark(cairo_t *cr, int player, double radius, enum mood mood, struct vec gaze) {
    uint32_t colour = colour_of_player(player);
    cairo_save(cr);
    cairo_scale(cr, radius / 10, radius / 10);
    if (player == 0) {
        path_circle(cr, 0, 0, 10);
    } else {
        path_star(cr, 0, 0, 14.5, 8.6, 5);
    }
    paint_solid(cr, colour, 1.1, 1.4);
    path_circle(cr, -0.5, -0.7, 7.6);
    paint_fill(cr, COLOUR_WHITE, 0.78);
    paint_face(cr, mood, gaze);
    cairo_restore(cr);
}

struct PACKED spark_params {
    int player, diameter;
    enum mood mood;
    int gaze_x, gaze_y;
};

PAINTER(dodger_spark_sprite, struct spark_params) {
    dodger_paint_spark(cr, params->player, params->diameter / 2.0, params->mood,
                       (struct vec){params->gaze_x, params->gaze_y});
}

struct sprite dodger_spark(int player, double radius, enum mood mood, struct vec speed) {
    struct spark_params params = {
        .player = player,
        .diameter = (int)lround(2 * radius),
        .mood = mood,
        .gaze_x = (int)clamp(speed.x, -1, 1),
        .gaze_y = (int)clamp(speed.y, -1, 1),
    };
    return dodger_spark_sprite(spark_box, params);
}

struct PACKED classic_player_params {
    int diameter;
};

PAINTER(dodger_classic_player_sprite, struct classic_player_params) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, CLASSIC_PLAYER, 0.7);
    path_circle(cr, 0, 0, params->diameter / 2.0);
    paint_fill(cr, CLASSIC_PLAYER, 1);
}

struct sprite dodger_classic_player(double radius) {
    return dodger_classic_player_sprite((struct rect){-20, -20, 40, 40},
                                        (struct classic_player_params){(int)lround(2 * radius)});
}

struct PACKED aura_params {
    int player, diameter, steps;
};

SET_PAINTER(dodger_aura_sprite, struct aura_params, steps, AURA_STEPS + 1) {
    uint32_t colour = colour_of_player(params->player);
    double radius = params->diameter / 2.0;
    paint_glow(cr, 0, 0, sprite->box.width / 2, colour, 0.75);
    path_circle(cr, 0, 0, radius);
    paint_stroke(cr, colour, 0.25, 1.2);
    if (params->steps > 0) {
        cairo_arc(cr, 0, 0, radius, -TAU / 4, TAU * ((double)params->steps / AURA_STEPS - 0.25));
        paint_stroke(cr, colour_light(colour), 0.65, 1.8);
    }
}

struct sprite dodger_aura(int player, double radius, int steps) {
    int diameter = (int)lround(2 * radius);
    return dodger_aura_sprite(rect_around((struct vec){0}, diameter + 22, diameter + 22),
                              (struct aura_params){player, diameter, steps});
}

PLAIN_PAINTER(dodger_glint_sprite) {
    path_star(cr, 0, 0, 6, 2, 4);
    paint_fill(cr, COLOUR_WHITE, 1);
}

struct sprite dodger_glint(void) {
    return dodger_glint_sprite((struct rect){-6, -6, 12, 12});
}

PLAIN_PAINTER(dodger_lost_life_sprite) {
    path_circle(cr, 0, 0, 9);
    paint_solid(cr, COLOUR_EDGE, 2, 9);
}

struct sprite dodger_life_icon(int player, bool lost) {
    return lost ? dodger_lost_life_sprite(spark_box)
                : dodger_spark(player, player == 0 ? 13 : 11.5, MOOD_CALM, (struct vec){0});
}
