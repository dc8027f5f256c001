#include "games/snake/render/deluxe/art/animals.h"

#include "games/snake/render/deluxe/art/palette.h"
#include "gfx/sprite/paint.h"

static const double outline = 2;

struct PACKED mongoose_params {
    enum mongoose_pose pose;
    bool golden;
};

static void paint_shape(cairo_t *cr, const char *shape, uint32_t colour, double depth) {
    path_svg(cr, shape);
    paint_solid(cr, colour, outline, depth);
}

static void paint_tail(cairo_t *cr, uint32_t fur) {
    paint_shape(cr,
                "M 10 -4 C 44 4 62 -22 52 -50 C 49 -60 52 -68 58 -74 C 42 -72 38 -56 40 -44 "
                "C 41 -28 28 -18 12 -22 Z",
                fur, 4);
    path_svg(cr, "M 58 -74 C 44 -70 39 -60 40 -50 L 44 -54 46 -48 51 -52 C 49 -60 52 -68 58 -74 Z");
    paint_fill(cr, MONGOOSE_STRIPE, 1);
}

// Paints the right arm and foot, or the left if the context is mirrored.
static void paint_limbs(cairo_t *cr, enum mongoose_pose pose, uint32_t fur) {
    path_ellipse(cr, 17, -1, 11, 5.5, pose == MONGOOSE_POSE_LEAPING ? 0.7 : 0.1);
    paint_solid(cr, MONGOOSE_STRIPE, outline, 1.5);
    bool is_raised = pose == MONGOOSE_POSE_LEAPING || pose == MONGOOSE_POSE_HURT;
    paint_push(cr, 15, -41, 1, is_raised ? -0.55 : pose == MONGOOSE_POSE_DAZED ? 1.1 : 2);
    paint_shape(cr, "M 19 -5 L 30 -6 23 -1 31 0 23 2 29 6 19 5 Z", COLOUR_TEXT, 0);
    path_rounded(cr, (struct rect){-4, -5.5, 27, 11}, 5.5);
    paint_solid(cr, fur, outline, 2);
    cairo_restore(cr);
}

// Paints the right eye, or the left if the context is mirrored.
static void paint_eye(cairo_t *cr, enum mongoose_pose pose) {

    if (pose == MONGOOSE_POSE_HAPPY || pose == MONGOOSE_POSE_HURT) {
        path_svg(cr, pose == MONGOOSE_POSE_HAPPY ? "M 8 -1 Q 13 -9 19 -1" : "M 19 -8 L 8 -3 19 1");
        paint_stroke(cr, COLOUR_INK, 1, 3);
    } else if (pose == MONGOOSE_POSE_DAZED) {
        path_circle(cr, 13, -4, 7.4);
        paint_solid(cr, COLOUR_WHITE, 1, 0);
        path_svg(cr, "M 8 -3 C 8 -11 19 -10 18 -3 C 17 2 11 1 11.5 -3 Q 12.5 -5.5 14.5 -4");
        paint_stroke(cr, COLOUR_INK, 1, 1.5);
    } else {
        path_svg(cr, "M 5 -2 L 21 -9 C 23 2 11 5 5 -2 Z");
        paint_solid(cr, COLOUR_TEXT, 1.3, 0);
        path_svg(cr, "M 3 -2.5 L 23 -11");
        paint_stroke(cr, COLOUR_INK, 1, 3);
        path_circle(cr, 13.5, -2, 3.2);
        paint_fill(cr, MONGOOSE_EYE, 1);
        path_circle(cr, 13.5, -2, 1.4);
        paint_fill(cr, COLOUR_INK, 1);
    }
}

static void paint_muzzle(cairo_t *cr, enum mongoose_pose pose) {
    paint_shape(cr, "M 0 0 C 8 0 17 7 15 13 C 12 22 -12 22 -15 13 C -17 7 -8 0 0 0 Z",
                MONGOOSE_BELLY, 1.5);
    bool is_open = pose != MONGOOSE_POSE_SLY;
    path_svg(cr, is_open ? "M -10 11 Q 0 14 10 11 C 9 25 -9 25 -10 11 Z"
                         : "M -12 10 Q 0 16 12 9 Q 2 22 -12 10 Z");
    paint_solid(cr, MONGOOSE_MOUTH, 0.7, 0);
    if (pose == MONGOOSE_POSE_DAZED || pose == MONGOOSE_POSE_HAPPY) {
        path_ellipse(cr, 1, 20, 4, pose == MONGOOSE_POSE_DAZED ? 6 : 2.4, -0.2);
        paint_solid(cr, MONGOOSE_NOSE, 0.8, 1);
    }
    path_svg(cr, "M -8.5 11.5 L -6 18 -3.5 12.5 Z M 8.5 11.5 L 6 18 3.5 12.5 Z");
    paint_fill(cr, COLOUR_WHITE, 1);
    path_svg(cr, "M -5 3 Q 0 1 5 3 Q 3 9 0 9 Q -3 9 -5 3 Z");
    paint_solid(cr, MONGOOSE_NOSE, 1, 1);
    path_svg(cr, "M 15 8 L 33 6 M 15 11 L 31 15 M -15 8 L -33 6 M -15 11 L -31 15");
    paint_stroke(cr, COLOUR_TEXT, 1, 0.9);
}

static void paint_head(cairo_t *cr, const struct mongoose_params *params, uint32_t fur) {
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, 28 * side, -9, 7);
        paint_solid(cr, fur, outline, 1);
        path_circle(cr, 29.5 * side, -9.5, 3.4);
        paint_fill(cr, MONGOOSE_NOSE, 1);
    }
    paint_shape(cr,
                "M -6 -22 L -3 -29 1 -23 6 -28 7 -22 C 20 -21 28 -12 29 -3 Q 29 6 22 11 "
                "C 16 15 10 21 0 21 C -10 21 -16 15 -22 11 Q -29 6 -29 -3 "
                "C -28 -12 -20 -21 -6 -22 Z",
                fur, 3);
    for (int side = 0; side < 2; side++) {
        paint_eye(cr, params->pose);
        cairo_scale(cr, -1, 1);
    }
    paint_muzzle(cr, params->pose);
    if (params->golden) {
        paint_shape(cr, "M -12 -20 L -16 -37 -7 -30 0 -41 7 -30 16 -37 12 -20 Z", COLOUR_YELLOW, 2);
        path_circle(cr, 0, -26, 2.8);
        paint_fill(cr, MONGOOSE_SCARF, 1);
    }
}

SET_PAINTER(snake_mongoose_sprite, struct mongoose_params, pose, MONGOOSE_POSES) {
    uint32_t fur = params->golden ? MONGOOSE_GOLDEN_FUR : MONGOOSE_FUR;
    bool is_slumped = params->pose == MONGOOSE_POSE_DAZED;
    paint_tail(cr, fur);
    if (params->golden) {
        paint_shape(cr, "M -16 -50 L -32 -4 Q 0 2 32 -4 L 16 -50 Z", BEETLE_HUNTER_SHELL, 3);
    }
    paint_shape(cr,
                "M -14 -52 C -18 -34 -26 -22 -22 -8 C -18 3 18 3 22 -8 C 26 -22 18 -34 14 -52 Z",
                fur, 4);
    path_svg(cr, "M -19 -26 L 19 -26 M -21 -18 L 21 -18 M -20 -10 L 20 -10");
    paint_stroke(cr, MONGOOSE_STRIPE, 1, 3);
    path_ellipse(cr, 0, -19, 12, 17, 0);
    paint_fill(cr, MONGOOSE_BELLY, 1);
    for (int side = 0; side < 2; side++) {
        paint_limbs(cr, params->pose, fur);
        cairo_scale(cr, -1, 1);
    }
    paint_shape(cr, "M -18 -50 L 18 -50 Q 12 -38 0 -33 Q -12 -38 -18 -50 Z", MONGOOSE_SCARF, 2);
    cairo_translate(cr, is_slumped ? -4 : 0, is_slumped ? -54 : -65);
    cairo_rotate(cr, is_slumped ? -0.28 : params->pose == MONGOOSE_POSE_SLY ? 0.08 : 0);
    paint_head(cr, params, fur);
}

struct sprite snake_mongoose(enum mongoose_pose pose, bool golden) {
    return snake_mongoose_sprite((struct rect){-50, -110, 114, 122},
                                 (struct mongoose_params){pose, golden});
}

struct PACKED runner_params {
    int heading;
    uint32_t colour;
};

static void face(cairo_t *cr, int heading) {
    double angle = heading < CONTROL_LEFT ? TAU / 4 : 0;
    cairo_rotate(cr, heading == CONTROL_UP || heading == CONTROL_LEFT ? angle + TAU / 2 : angle);
}

SET_PAINTER(snake_runner_sprite, struct runner_params, heading, 4) {
    face(cr, params->heading);
    for (int side = 0; side < 2; side++) {
        paint_shape(cr, "M 14 -12 L 34 -27 42 -22 24 -6 Z M -18 -12 L -40 -27 -46 -20 -26 -4 Z",
                    MONGOOSE_STRIPE, 1);
        cairo_scale(cr, 1, -1);
    }
    paint_shape(cr,
                "M 26 -13 C 4 -21 -24 -19 -34 -7 C -46 -15 -62 -10 -74 0 C -62 10 -46 15 -34 7 "
                "C -24 19 4 21 26 13 Z",
                params->colour, 4);
    path_svg(cr,
             "M 6 -12 L 2 0 6 12 M -6 -13 L -10 0 -6 13 M -18 -11 L -22 0 -18 11 M -48 -7 L -48 7");
    paint_stroke(cr, MONGOOSE_STRIPE, 1, 3.6);
    paint_shape(cr, "M 18 -16 L 26 -16 26 16 18 16 Z", MONGOOSE_SCARF, 1);
    path_circle(cr, 29, -17, 6);
    path_circle(cr, 29, 17, 6);
    paint_solid(cr, params->colour, outline, 1);
    paint_shape(cr, "M 24 0 C 24 -24 48 -20 66 0 C 48 20 24 24 24 0 Z", params->colour, 3);
    path_svg(cr, "M 38 -13 L 51 -5 41 -4 Z M 38 13 L 51 5 41 4 Z");
    paint_solid(cr, MONGOOSE_EYE, 1.6, 0);
    path_circle(cr, 65, 0, 4);
    paint_solid(cr, MONGOOSE_NOSE, 1.2, 1);
}

struct sprite snake_running_mongoose(int heading, bool golden) {
    return snake_runner_sprite(
        (struct rect){-78, -78, 156, 156},
        (struct runner_params){heading, golden ? MONGOOSE_GOLDEN_FUR : MONGOOSE_FUR});
}

SET_PAINTER(snake_owl_sprite, struct runner_params, heading, 4) {
    face(cr, params->heading);
    paint_shape(cr, "M -14 -6 L -36 -12 -32 0 -36 12 -14 6 Z", OWL_WING, 2);
    for (int side = 0; side < 2; side++) {
        paint_shape(cr,
                    "M 10 -6 C 22 -26 12 -44 -6 -54 L -5 -44 -15 -44 -10 -34 -19 -31 -12 -23 "
                    "-19 -17 -10 -6 Z",
                    OWL_WING, 3);
        cairo_scale(cr, 1, -1);
    }
    path_ellipse(cr, -2, 0, 20, 13, 0);
    path_ellipse(cr, 17, 0, 13, 17, 0);
    paint_solid(cr, params->colour, outline, 3);
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, 18, 7.5 * side, 6.4);
        paint_solid(cr, COLOUR_YELLOW, 1.4, 0);
        path_circle(cr, 19.5, 7 * side, 3);
        paint_fill(cr, COLOUR_INK, 1);
    }
    paint_shape(cr, "M 24 -3 L 35 0 24 3 Z", COLOUR_WARNING, 0);
}

struct sprite snake_owl(int heading) {
    return snake_owl_sprite((struct rect){-58, -58, 116, 116},
                            (struct runner_params){heading, OWL_FEATHERS});
}
