#include "games/dodger/render/deluxe/art/bosses.h"

#include "base/common.h"
#include "games/dodger/render/deluxe/palette.h"
#include "gfx/sprite/paint.h"

enum {
    CLOUD_FRAMES = 4,
    ARM_FRAMES = 10,
    ARMS = 7,
};

struct PACKED body_params {
    int phase, frame;
};

static void paint_bolt(cairo_t *cr, struct vec at, double angle, double scale, uint32_t colour) {
    paint_push(cr, at.x, at.y, scale, angle);
    path_svg(cr, "M -9 0 L -13 -24 -3 -22 -7 -50 14 -14 4 -15 9 0 Z");
    paint_solid(cr, colour, 2.4 / scale, 3);
    cairo_restore(cr);
}

SET_PAINTER(dodger_thunderhead_sprite, struct body_params, frame, CLOUD_FRAMES) {
    // Each puff has a centre and a radius.
    static const double puffs[][3] = {{-28, -36, 32}, {18, -42, 33}, {50, -14, 29}, {-54, -6, 29},
                                      {56, 22, 25},   {-52, 28, 25}, {24, 42, 28},  {-18, 43, 28}};
    uint32_t cloud = params->phase ? THUNDERHEAD_RAGE : THUNDERHEAD_CLOUD;
    double swell = TAU * params->frame / CLOUD_FRAMES;
    paint_glow(cr, 0, 0, 108, params->phase ? DANGER_COLOUR : THUNDERHEAD_COLOUR, 1);
    for (int i = -1 - params->phase; i <= 1 + params->phase; i++) {
        double angle = 0.52 * i;
        paint_bolt(cr, (struct vec){66 * sin(angle), -66 * cos(angle)}, angle,
                   (i == 0 ? 1.1 : 0.9) + 0.06 * sin(swell + 2 * i), THUNDERHEAD_COLOUR);
    }
    // A hot rim shows that the cloud hurts.
    for (int i = 0; i < COUNT_OF(puffs); i++) {
        path_circle(cr, puffs[i][0], puffs[i][1], puffs[i][2] + 7 + 1.6 * sin(swell + 2.4 * i));
    }
    paint_fill(cr, params->phase ? DANGER_COLOUR : THUNDERHEAD_COLOUR, 1);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < COUNT_OF(puffs); i++) {
            path_circle(cr, puffs[i][0], puffs[i][1], puffs[i][2] + 1.6 * sin(swell + 2.4 * i));
            if (pass == 0) {
                paint_solid(cr, colour_shade(cloud), 4, 0);
            } else {
                paint_solid(cr, puffs[i][1] > 20 ? colour_mix(cloud, COLOUR_SHADE, 0.18) : cloud, 0,
                            8);
            }
        }
    }
    path_ellipse(cr, 0, 0, 56, 46, 0);
    paint_fill(cr, cloud, 1);
    for (int i = 0; i < 4; i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, puffs[i][0], puffs[i][1], puffs[i][2] - 8, TAU * 0.56, TAU * 0.74);
    }
    paint_stroke(cr, colour_light(cloud), 0.9, 4);
}

struct PACKED face_params {
    enum boss_mood mood;
};

static void paint_thunderhead_eye(cairo_t *cr, enum boss_mood mood) {
    if (mood == BOSS_WINCES || mood == BOSS_SMILES) {
        path_svg(cr, mood == BOSS_WINCES ? "M 36 -22 L 13 -10 36 -3" : "M 12 -8 Q 24 -26 36 -8");
        paint_stroke(cr, COLOUR_INK, 1, 5.5);
        return;
    }
    bool wide = mood != BOSS_GLOWERS;
    path_svg(cr, wide ? "M 8 -12 L 42 -28 Q 46 2 25 2 Q 11 2 8 -12 Z"
                      : "M 8 -10 L 42 -21 Q 42 0 25 0 Q 12 0 8 -10 Z");
    paint_solid(cr, wide ? COLOUR_WHITE : THUNDERHEAD_COLOUR, 2.2, 0);
    path_ellipse(cr, 24, -8, wide ? 3 : 4.5, 6, 0);
    paint_fill(cr, COLOUR_INK, 1);
    path_svg(cr, wide ? "M 4 -10 L 6 -21 50 -41 47 -28 Z" : "M 4 -8 L 6 -19 50 -33 47 -21 Z");
    paint_solid(cr, COLOUR_SHADE, 1.5, 0);
}

SET_PAINTER(dodger_thunderhead_face_sprite, struct face_params, mood, BOSS_MOODS) {
    static const char *const mouths[BOSS_MOODS] = {
        "M -30 30 Q 0 6 30 30 Q 30 38 20 36 Q 0 30 -20 36 Q -30 38 -30 30 Z",
        "M -34 14 Q 0 20 34 14 Q 36 36 22 37 L -22 37 Q -36 36 -34 14 Z",
        "M -30 16 Q 0 4 30 16 Q 34 52 0 52 Q -34 52 -30 16 Z",
        "M -20 34 Q -18 12 0 14 Q 18 12 20 34 Q 0 42 -20 34 Z",
        "M -22 14 L 22 14 Q 18 38 0 38 Q -18 38 -22 14 Z",
    };
    for (int side = 0; side < 2; side++) {
        paint_thunderhead_eye(cr, params->mood);
        cairo_scale(cr, -1, 1);
    }
    path_svg(cr, mouths[params->mood]);
    paint_solid(cr, BOSS_MOUTH, 2.4, 0);
    path_svg(cr, mouths[params->mood]);
    cairo_clip(cr);
    if (params->mood == BOSS_ROARS) {
        paint_glow(cr, 0, 38, 34, THUNDERHEAD_COLOUR, 1);
    }
    if (params->mood != BOSS_SMILES) {
        path_svg(cr,
                 "M -36 0 L -36 18 -25 30 -19 20 -12 29 -6 18 0 28 6 18 12 29 19 20 25 30 36 18 "
                 "36 0 Z");
        paint_solid(cr, COLOUR_TEXT, 1, 0);
    }
}

SET_PAINTER(dodger_tempest_arms_sprite, struct body_params, frame, ARM_FRAMES) {
    uint32_t colour = dodger_tempest_colour(params->phase);
    paint_glow(cr, 0, 0, 104, colour, 1);
    cairo_rotate(cr, -TAU / ARMS * params->frame / ARM_FRAMES);
    // The outer wisps are faint, because they do not hurt.
    for (int i = 0; i < ARMS; i++) {
        path_svg(cr, "M 60 -34 Q 128 -18 108 70 Q 104 14 62 8 Z");
        paint_fill(cr, colour, 0.28);
        cairo_rotate(cr, TAU / ARMS);
    }
    for (int i = 0; i < ARMS; i++) {
        path_svg(cr, "M 26 -46 Q 92 -44 82 36 Q 70 4 40 14 Z");
        paint_solid(cr, colour, 3, 7);
        path_svg(cr, "M 50 -33 Q 73 -25 77 0");
        paint_stroke(cr, colour_light(colour), 0.9, 3);
        cairo_rotate(cr, TAU / ARMS);
    }
}

PAINTER(dodger_tempest_ball_sprite, struct body_params) {
    path_circle(cr, 0, 0, 47);
    paint_solid(cr, TEMPEST_WHITE, 4, 8);
    for (int i = 0; i < 4 * params->phase; i++) {
        cairo_rotate(cr, 0.382 * TAU);
        path_svg(cr, "M 46 0 L 38 3 33 -2 25 1 M 38 3 L 33 9");
        paint_stroke(cr, TEMPEST_VEIN, 0.9, 1.6);
    }
}

SET_PAINTER(dodger_tempest_iris_sprite, struct face_params, mood, BOSS_MOODS) {
    bool hot = params->mood == BOSS_WINDS_UP || params->mood == BOSS_ROARS;
    path_circle(cr, 0, 0, 24);
    paint_solid(cr, hot ? DANGER_COLOUR : TEMPEST_VEIN, 2.4, 4);
    path_star(cr, 0, 0, 21, 12, 12);
    paint_fill(cr, hot ? DANGER_CORE : THUNDERHEAD_COLOUR, 0.9);
    path_ellipse(cr, 0, 0, params->mood == BOSS_ROARS ? 13 : hot ? 3.5 : 7, 18, 0);
    paint_fill(cr, COLOUR_INK, 1);
    path_circle(cr, -9, -10, 4.5);
    paint_fill(cr, COLOUR_WHITE, 1);
}

SET_PAINTER(dodger_tempest_lids_sprite, struct face_params, mood, BOSS_MOODS) {
    static const char *const lids[BOSS_MOODS] = {
        "M -52 -52 L 52 -52 52 -32 Q 20 -26 0 -15 Q -20 -26 -52 -32 Z M -52 52 L 52 52 52 18 "
        "Q 0 52 -52 18 Z",
        "M -52 -52 L 52 -52 52 -24 Q 20 -18 0 -8 Q -20 -18 -52 -24 Z M -52 52 L 52 52 52 8 "
        "Q 0 36 -52 8 Z",
        "M -52 -52 L 52 -52 52 -44 Q 20 -40 0 -34 Q -20 -40 -52 -44 Z",
        "M -52 -52 L 52 -52 52 -12 Q 0 4 -52 -12 Z M -52 52 L 52 52 52 6 Q 0 16 -52 6 Z",
        "M -52 -52 L 52 -52 52 0 Q 0 24 -52 0 Z M -52 52 L 52 52 52 2 Q 0 26 -52 2 Z",
    };
    path_circle(cr, 0, 0, 48);
    cairo_clip(cr);
    path_svg(cr, lids[params->mood]);
    paint_solid(cr, COLOUR_EDGE, 3, 6);
}

static void draw_part(const struct canvas *canvas, struct sprite sprite, struct vec at,
                      double alpha) {
    sprite_draw_transformed(canvas, &sprite, at, transform_of(1, alpha));
}

void dodger_draw_boss_figure(const struct canvas *canvas, struct vec at, struct boss_look look) {
    struct rect body = {-134, -134, 268, 268};
    struct rect face = {-58, -58, 116, 116};
    struct face_params mood = {look.mood};
    if (look.kind == BOSS_THUNDERHEAD) {
        struct body_params cloud = {look.phase > 0, look.age / 8 % CLOUD_FRAMES};
        draw_part(canvas, dodger_thunderhead_sprite(body, cloud), at, look.alpha);
        draw_part(canvas, dodger_thunderhead_face_sprite(face, mood),
                  vec_add(at, vec_scale(look.gaze, 9)), look.alpha);
        return;
    }
    struct body_params arms = {look.phase, look.age / (look.phase ? 2 : 3) % ARM_FRAMES};
    draw_part(canvas, dodger_tempest_arms_sprite(body, arms), at, look.alpha);
    draw_part(canvas, dodger_tempest_ball_sprite(face, (struct body_params){.phase = look.phase}),
              at, look.alpha);
    draw_part(canvas, dodger_tempest_iris_sprite(face, mood), vec_add(at, vec_scale(look.gaze, 17)),
              look.alpha);
    draw_part(canvas, dodger_tempest_lids_sprite(face, mood), at, look.alpha);
}
