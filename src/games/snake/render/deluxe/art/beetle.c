#include "games/snake/render/deluxe/art/beetle.h"

#include "games/snake/render/deluxe/art/palette.h"
#include "games/snake/render/view.h"

static uint32_t shell_colour(enum beetle_kind kind) {
    static const uint32_t colours[BEETLE_KINDS] = {
        BEETLE_SLEEPER_SHELL, BEETLE_PATROL_SHELL, BEETLE_STAG_SHELL,  BEETLE_SCARAB_SHELL,
        BEETLE_MARCHER_SHELL, BEETLE_HUNTER_SHELL, BEETLE_SNAIL_SHELL, BEETLE_MOTH_WING,
    };
    return colours[kind];
}

static void paint_legs(cairo_t *cr, int stride) {
    for (int pass = 0; pass < 2; pass++) {
        for (int leg = -1; leg <= 1; leg++) {
            for (int side = -1; side <= 1; side += 2) {
                double swing = (leg + (side > 0) + stride) & 1 ? 2 : -2;
                cairo_move_to(cr, -2 + leg * 4, 0);
                cairo_line_to(cr, -2 + leg * 7 + swing, side * 12.5);
            }
        }
        paint_stroke(cr, pass ? BEETLE_LEGS : COLOUR_INK, 1, pass ? 1.6 : 3.8);
    }
}

static void paint_eyes(cairo_t *cr, enum beetle_kind kind, enum beetle_pose pose) {
    if (pose == BEETLE_POSE_ASLEEP) {
        path_ellipse(cr, 6, 0, 6, 8, 0);
        paint_solid(cr, BEETLE_BELLY, 1.4, 1);
        path_svg(cr, "M 5.5 -5.6 Q 8.6 -3.5 5.5 -1.4 M 5.5 5.6 Q 8.6 3.5 5.5 1.4");
        paint_stroke(cr, COLOUR_INK, 1, 1.4);
        return;
    }
    bool is_angry = kind != BEETLE_SCARAB && pose == BEETLE_POSE_WALKING;
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, 8.5, 3.4 * side, 3.2);
        paint_solid(cr, pose == BEETLE_POSE_UNLIT ? COLOUR_YELLOW : COLOUR_WHITE, 0.8, 0);
        path_circle(cr, 9.6, 3 * side, pose == BEETLE_POSE_SCARED ? 0.9 : 1.6);
        paint_fill(cr, COLOUR_INK, 1);
    }
    if (is_angry) {
        path_svg(cr, "M 5 -6.5 L 8.4 -0.6 M 5 6.5 L 8.4 0.6");
        paint_stroke(cr, COLOUR_INK, 1, 2.2);
    }
}

// Each kind has an outline and marks of its own, so that colour is never the only difference.
static void paint_shell(cairo_t *cr, enum beetle_kind kind, uint32_t colour) {
    static const char *const marks[BEETLE_KINDS] = {
        [BEETLE_SLEEPER] = "M 4 0 L -11 0",
        [BEETLE_PATROL] = "M 4 0 L -11 0 M 0 -5 L -1 -5 M 0 5 L -1 5 M -6 -4 L -7 -4 M -6 4 L -7 4",
        [BEETLE_STAG] = "M 1 0 L -11 0 M 1 -7 L 1 7",
        [BEETLE_SCARAB] = "M 1 0 L -11 0 M 2 -6 L 0 0 2 6",
        [BEETLE_MARCHER] = "M 1 -7 L 1 7 M -5 -7 L -5 7",
        [BEETLE_HUNTER] = "M -8 -4 L -4 0 -8 4 M -3 -4 L 1 0 -3 4",
        [BEETLE_SNAIL] = "M -9 1 C -9 -9 4 -8 3 0 C 2 6 -6 5 -5 0 Q -4 -3 -1 -1",
        [BEETLE_MOTH] = "M 3 0 L -9 0 M 1 -9 L 0 -9.5 M 1 9 L 0 9.5",
    };
    if (kind == BEETLE_MOTH) {
        path_svg(cr, "M 5 0 C 14 -20 -8 -20 -4 -6 C -14 -14 -16 -2 -8 0 C -16 2 -14 14 -4 6 C -8 "
                     "20 14 20 5 0 Z");
    } else if (kind == BEETLE_HUNTER) {
        path_star(cr, -3, 0, 12, 8, 8);
    } else if (kind == BEETLE_MARCHER) {
        path_rounded(cr, (struct rect){-10, -8, 16, 16}, 4);
    } else {
        path_ellipse(cr, -2.5, 0, 9.5, 9, 0);
    }
    paint_solid(cr, colour, 1.6, 2);
    path_svg(cr, marks[kind]);
    paint_stroke(cr, COLOUR_INK, 0.85, kind == BEETLE_PATROL || kind == BEETLE_MOTH ? 2.4 : 1.5);
    path_ellipse(cr, -4, -6, 3, 1.2, -0.2);
    paint_fill(cr, COLOUR_WHITE, 0.7);
}

void snake_paint_beetle(cairo_t *cr, enum beetle_kind kind, enum beetle_pose pose, int stride) {
    uint32_t colour = pose == BEETLE_POSE_SCARED ? BEETLE_SCARED_SHELL : shell_colour(kind);
    if (pose == BEETLE_POSE_UNLIT) {
        paint_glow(cr, 2, 0, 21, colour, 0.9);
        path_ellipse(cr, -1, 0, 10.5, 8.5, 0);
        paint_fill(cr, colour_mix(colour, COLOUR_INK, 0.72), 1);
        paint_eyes(cr, kind, pose);
        return;
    }
    if (kind == BEETLE_SCARAB) {
        paint_glow(cr, 0, 0, 23, colour, 1);
    }
    if (kind == BEETLE_SNAIL) {
        path_ellipse(cr, -2, 0, 14 + stride, 6, 0);
        paint_solid(cr, BEETLE_BELLY, 1.4, 1);
    } else if (kind == BEETLE_MOTH) {
        cairo_scale(cr, 1, stride ? 0.8 : 1);
    } else if (pose != BEETLE_POSE_ASLEEP) {
        paint_legs(cr, stride);
    }
    if (kind == BEETLE_STAG) {
        path_svg(
            cr,
            "M 8 -6 Q 17 -13 21 -2 L 17 -5 15 -3 10 -3 Z M 8 6 Q 17 13 21 2 L 17 5 15 3 10 3 Z");
        paint_solid(cr, COLOUR_TEXT, 1.3, 1);
    }
    path_ellipse(cr, 7.5, 0, 5.6, 6.6, 0);
    paint_solid(cr, kind == BEETLE_SNAIL ? BEETLE_BELLY : BEETLE_HEAD, 1.4, 0);
    paint_shell(cr, kind, colour);
    if (pose == BEETLE_POSE_FLIPPED) {
        path_ellipse(cr, -2.5, 0, 7.5, 7, 0);
        paint_fill(cr, BEETLE_BELLY, 1);
        path_svg(cr, "M 1 -5 L 1 5 M -3 -6 L -3 6 M -7 -4 L -7 4");
        paint_stroke(cr, MAZE_SOIL, 1, 1.1);
    }
    paint_eyes(cr, kind, pose == BEETLE_POSE_FLIPPED ? BEETLE_POSE_ASLEEP : pose);
}

struct PACKED beetle_params {
    enum beetle_kind kind;
    enum beetle_pose pose;
    int picture; // This is twice the heading, plus the stride.
};

SET_PAINTER(snake_beetle_sprite, struct beetle_params, picture, 8) {
    double scale = params->kind == BEETLE_SLEEPER ? 0.76 + 0.05 * (params->picture % 2) : 1;
    cairo_rotate(cr, heading_angle(params->picture / 2));
    cairo_scale(cr, scale, scale);
    snake_paint_beetle(cr, params->kind, params->pose, params->picture % 2);
}

struct sprite snake_beetle(enum beetle_kind kind, enum beetle_pose pose, int heading, int stride) {
    double reach = kind == BEETLE_SLEEPER ? 14 : 24;
    return snake_beetle_sprite(rect_around((struct vec){0}, 2 * reach, 2 * reach),
                               (struct beetle_params){kind, pose, 2 * heading + stride});
}
