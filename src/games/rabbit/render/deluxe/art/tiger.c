#include "games/rabbit/render/deluxe/art/tiger.h"

#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/deluxe/palette.h"

static const double outline = 3;

static bool is_angry(enum tiger_pose pose) {
    return pose == POSE_RAGING || pose == POSE_RAGE_THROWING;
}

static uint32_t fur_of(enum tiger_pose pose) {
    return is_angry(pose) ? TIGER_ANGRY_FUR : pose == POSE_TIRED ? TIGER_PALE_FUR : TIGER_FUR;
}

// Saves the context and mirrors it if `side` is -1, so that only right halves need be written.
static void push_side(cairo_t *cr, int side) {
    cairo_save(cr);
    cairo_scale(cr, side, 1);
}

static void paint_open_eye(cairo_t *cr, enum tiger_pose pose) {
    bool tired = pose == POSE_TIRED;
    path_svg(cr, tired            ? "M -14 -3 L 15 2 C 13 15 -13 15 -14 -3 Z"
                 : is_angry(pose) ? "M -16 6 L 17 -13 C 22 12 -4 17 -16 6 Z"
                                  : "M -15 3 Q -4 -10 17 -10 C 19 13 -8 17 -15 3 Z");
    paint_solid(cr, is_angry(pose) ? COLOUR_WHITE : tired ? PAPER_CREAM : TIGER_EYE, 2.4, 0);
    double radius = is_angry(pose) ? 3.4 : 5.4;
    path_ellipse(cr, 0, tired ? 5 : 4, radius, radius * (tired ? 0.9 : 1.3), 0);
    paint_fill(cr, COLOUR_INK, 1);
    path_circle(cr, 1.5, 1.5, is_angry(pose) || tired ? 0 : 1.9);
    paint_fill(cr, COLOUR_WHITE, 1);
}

// Paints the right eye and its brow around the origin.
static void paint_eye(cairo_t *cr, enum tiger_pose pose) {
    static const char *const shut[POSE_COUNT] = {
        [POSE_GLOATING] = "M -13 6 Q 2 -12 15 3",
        [POSE_HURT] = "M 14 -8 L -11 2 13 10",
        [POSE_FRIENDLY] = "M -12 5 Q 1 -11 14 5",
    };
    bool soft = pose == POSE_TIRED || pose == POSE_HURT || pose == POSE_FRIENDLY;
    if (shut[pose]) {
        path_svg(cr, shut[pose]);
        paint_stroke(cr, COLOUR_INK, 1, 5);
    } else {
        paint_open_eye(cr, pose);
    }
    path_svg(cr, soft ? "M -10 -21 Q 8 -22 20 -9 Q 4 -13 -10 -14 Z"
                      : "M -17 -5 Q -2 -23 25 -22 Q 6 -15 -15 0 Z");
    paint_fill(cr, TIGER_STRIPE, 1);
}

static void paint_mouth(cairo_t *cr, enum tiger_pose pose) {
    static const char *const mouths[POSE_COUNT] = {
        [POSE_THROWING] = "M -22 22 Q 0 16 22 22 C 20 50 -20 50 -22 22 Z",
        [POSE_GLOATING] = "M -36 15 Q 0 24 36 15 C 32 62 -32 62 -36 15 Z",
        [POSE_TIRED] = "M -17 25 Q 0 18 17 25 C 18 45 -18 45 -17 25 Z",
        [POSE_RAGING] = "M -33 20 Q 0 12 33 20 L 28 46 Q 0 54 -28 46 Z",
        [POSE_RAGE_THROWING] = "M -33 19 Q 0 11 33 19 L 25 56 Q 0 64 -25 56 Z",
        [POSE_HURT] = "M -13 24 Q 0 18 13 24 C 20 56 -20 56 -13 24 Z",
        [POSE_FRIENDLY] = "M -20 22 Q 0 24 20 22 C 18 48 -18 48 -20 22 Z",
    };
    path_svg(cr, mouths[pose] ? mouths[pose] : "M -33 18 Q 0 28 35 15 C 24 44 -22 44 -33 18 Z");
    cairo_path_t *mouth = cairo_copy_path(cr);
    paint_solid(cr, mouths[pose] ? PAPER_WINE : COLOUR_WHITE, 2.4, 0);
    cairo_save(cr);
    cairo_append_path(cr, mouth);
    cairo_path_destroy(mouth);
    cairo_clip(cr);
    if (mouths[pose]) {
        path_ellipse(cr, 0, 51, 17, 13, 0);
        paint_fill(cr, FACE_TONGUE, 1);
    } else {
        path_svg(cr, "M -30 22 L -21 33 -14 25 -7 37 0 27 7 37 14 25 21 32 30 20");
        paint_stroke(cr, COLOUR_INK, 1, 2);
    }
    cairo_restore(cr);
    if (pose == POSE_TIRED) {
        path_svg(cr, "M -9 31 L 11 31 C 19 68 -9 70 -9 31 Z");
        paint_solid(cr, FACE_TONGUE, 2.2, 3);
    } else if (mouths[pose] && pose != POSE_HURT && pose != POSE_FRIENDLY) {
        path_svg(cr, "M -22 22 L -16 40 -10 24 Z M 22 22 L 16 40 10 24 Z");
        paint_solid(cr, COLOUR_WHITE, 1.5, 0);
    }
}

static void paint_headdress(cairo_t *cr, enum costume costume) {
    if (costume == COSTUME_GENERAL) {
        for (int side = -1; side <= 1; side += 2) {
            static const char plume[] = "M 12 -52 C 30 -88 84 -84 112 -52";
            push_side(cr, side);
            path_svg(cr, plume);
            paint_stroke(cr, COLOUR_INK, 1, 10);
            path_svg(cr, plume);
            paint_stroke(cr, PAPER_CREAM, 1, 6);
            cairo_set_dash(cr, (const double[]){1, 12}, 2, 0);
            path_svg(cr, plume);
            paint_stroke(cr, PAPER_CRIMSON, 1, 5);
            cairo_restore(cr);
        }
        path_svg(cr, "M -40 -38 Q -36 -62 0 -66 Q 36 -62 40 -38 Q 0 -52 -40 -38 Z");
        paint_solid(cr, GENERAL_ARMOUR, 2.6, 4);
        for (int i = -2; i <= 2; i++) {
            path_circle(cr, 17 * i, -62 + 3.5 * i * i, i ? 6 : 9);
            paint_solid(cr, i % 2 ? PAPER_CREAM : PAPER_RED, 2, 2);
        }
    } else if (costume == COSTUME_EMPEROR) {
        path_svg(cr, "M -34 -41 L -42 -72 -20 -59 0 -79 20 -59 42 -72 34 -41 Q 0 -51 -34 -41 Z");
        paint_solid(cr, PAPER_GOLD, 2.6, 4);
        for (int i = -1; i <= 1; i++) {
            path_circle(cr, 25 * i, -57 + 4 * i * i, i ? 4 : 6.5);
            paint_solid(cr, i ? PAPER_JADE : PAPER_RED, 1.6, 1.5);
        }
    }
}

void rabbit_paint_tiger_head(cairo_t *cr, enum tiger_pose pose, enum costume costume) {
    for (int side = -1; side <= 1; side += 2) {
        double droop = pose == POSE_TIRED || pose == POSE_HURT ? 8 : 0;
        path_circle(cr, side * (46 + droop), -40 + droop, 19);
        paint_solid(cr, fur_of(pose), outline, 4);
        paper_path_petals(cr, side * (48 + droop), -42 + droop, 12, 6);
        paint_fill(cr, PAPER_CREAM, 1);
    }
    // In paper cutting, a saw-tooth edge stands for fur.
    path_svg(cr, "M 52 -14 L 76 -4 66 4 79 16 65 21 71 35 54 35 54 48 38 46 Q 0 66 -38 46 L -54 48 "
                 "-54 35 -71 35 -65 21 -79 16 -66 4 -76 -4 -52 -14 Z");
    paint_solid(cr, PAPER_CREAM, outline, 3);
    path_svg(cr, "M 0 -50 C 40 -50 62 -28 62 2 C 62 32 34 46 0 46 C -34 46 -62 32 -62 2 "
                 "C -62 -28 -40 -50 0 -50 Z");
    paint_solid(cr, fur_of(pose), outline, 4);
    for (int side = -1; side <= 1; side += 2) {
        push_side(cr, side);
        path_svg(cr, "M 60 -13 L 46 -3 62 -3 Z M 62 4 L 42 11 60 14 Z M 57 20 L 42 21 51 29 Z "
                     "M 30 -45 L 25 -33 40 -40 Z");
        paint_fill(cr, TIGER_STRIPE, 1);
        cairo_translate(cr, 26, -9);
        paint_eye(cr, pose);
        cairo_restore(cr);
    }
    // A tiger's brow bears the character for "king".
    path_svg(cr, "M -12 -41 L 12 -41 M -9 -33 L 9 -33 M -11 -25 L 11 -25 M 0 -41 L 0 -25");
    paint_stroke(cr, TIGER_STRIPE, 1, 4);
    paint_mouth(cr, pose);
    path_svg(cr, "M 0 8 C 14 0 32 8 28 19 C 24 28 6 28 0 20 C -6 28 -24 28 -28 19 "
                 "C -32 8 -14 0 0 8 Z");
    paint_solid(cr, PAPER_CREAM, 1.8, 2);
    path_svg(cr, "M -10 3 Q 0 -1 10 3 Q 6 14 0 15 Q -6 14 -10 3 Z");
    paint_solid(cr, PAPER_RED, 1.8, 2);
    for (int i = 0; i < 4; i++) {
        path_circle(cr, (i % 2 ? -1 : 1) * (i < 2 ? 14 : 21), i < 2 ? 19 : 14, 1.6);
    }
    paint_fill(cr, TIGER_STRIPE, 1);
    paint_headdress(cr, costume);
}

static void paint_paw(cairo_t *cr, struct vec at, enum tiger_pose pose) {
    bool raised = at.y < -20;
    paint_push(cr, at.x, at.y, 1, raised ? TAU / 2 : 0);
    if (pose != POSE_FRIENDLY && pose != POSE_TIRED) {
        path_svg(cr, "M -15 9 L -12 23 -7 12 Z M -4 12 L 0 26 4 12 Z M 7 12 L 12 23 15 9 Z");
        paint_solid(cr, COLOUR_WHITE, 1.6, 0);
    }
    path_ellipse(cr, 0, 0, 21, 16, 0);
    paint_solid(cr, fur_of(pose), outline, 4);
    path_svg(cr, "M -7 4 L -7 15 M 7 4 L 7 15");
    paint_stroke(cr, TIGER_STRIPE, 1, 2.6);
    cairo_restore(cr);
}

static void paint_shoulders(cairo_t *cr, enum tiger_pose pose, enum costume costume) {
    static const uint32_t coats[COSTUMES] = {PAPER_CRIMSON, GENERAL_ARMOUR, EMPEROR_ROBE};
    for (int side = -1; side <= 1; side += 2) {
        push_side(cr, side);
        for (int flag = 0; costume == COSTUME_GENERAL && flag < 2; flag++) {
            paint_push(cr, 40, -6, 1, 0.55 + 0.5 * flag);
            path_svg(cr, "M 0 0 L 0 -92 34 -66 0 -48 Z");
            paint_solid(cr, flag ? PAPER_GOLD : PAPER_RED, 2.4, 4);
            paper_path_petals(cr, 12, -68, 8, 5);
            paint_fill(cr, flag ? PAPER_RED : PAPER_GOLD, 1);
            cairo_restore(cr);
        }
        if (costume == COSTUME_EMPEROR) {
            path_svg(cr, "M 30 0 L 50 -96 Q 66 -80 86 -90 Q 88 -66 110 -64 Q 100 -44 116 -30 "
                         "Q 98 -20 100 0 Z");
            paint_solid(cr, EMPEROR_ROBE, outline, 6);
            path_svg(cr, "M 60 -20 L 84 -82 M 60 -14 L 103 -60 M 60 -8 L 107 -30");
            paint_stroke(cr, PAPER_GOLD, 1, 3);
        }
        cairo_restore(cr);
    }
    path_svg(cr, "M -80 0 C -78 -30 -50 -44 0 -44 C 50 -44 78 -30 80 0 Z");
    paint_solid(cr, pose == POSE_FRIENDLY ? TIGER_FUR : coats[costume], outline, 4);
}

static void paint_gong(cairo_t *cr) {
    path_circle(cr, 0, -6, 42);
    paint_solid(cr, PAPER_GOLD, outline, 6);
    path_circle(cr, 0, -6, 32);
    paint_stroke(cr, ROOF_TILE_GAP, 1, 3);
    paper_path_petals(cr, 0, -6, 25, 8);
    paint_fill(cr, PAPER_RED, 1);
}

struct PACKED tiger_params {
    enum tiger_pose pose;
    enum costume costume;
};

SET_PAINTER(rabbit_tiger_sprite, struct tiger_params, pose, POSE_COUNT) {
    static const struct {
        struct vec left_paw, right_paw;
        double head_y, tilt;
    } poses[POSE_COUNT] = {
        [POSE_SLY] = {{-64, 2}, {64, 2}, -46, 0},
        [POSE_THROWING] = {{-64, 2}, {80, -52}, -46, 0.09},
        [POSE_GLOATING] = {{-84, -46}, {84, -46}, -52, -0.14},
        [POSE_TIRED] = {{-78, 12}, {78, 12}, -30, 0.16},
        [POSE_RAGING] = {{-70, 2}, {70, 2}, -46, 0},
        [POSE_RAGE_THROWING] = {{-84, -54}, {84, -54}, -48, 0},
        [POSE_HURT] = {{-70, -66}, {76, -30}, -52, -0.2},
        [POSE_GUARDING] = {{-48, -2}, {48, -2}, -50, 0},
        [POSE_FRIENDLY] = {{-34, 22}, {34, 22}, -46, -0.08},
    };
    enum tiger_pose pose = params->pose;
    if (is_angry(pose)) {
        cairo_save(cr);
        cairo_rectangle(cr, -130, -136, 260, 136);
        cairo_clip(cr);
        cairo_scale(cr, 1.25, 1);
        path_star(cr, 0, -36, 92, 66, pose == POSE_RAGING ? 16 : 15);
        paint_solid(cr, PAPER_GOLD, 2, 0);
        cairo_restore(cr);
    }
    paint_shoulders(cr, pose, params->costume);
    paint_push(cr, 0, poses[pose].head_y, 1, poses[pose].tilt);
    rabbit_paint_tiger_head(cr, pose, params->costume);
    cairo_restore(cr);
    if (pose == POSE_GUARDING) {
        paint_gong(cr);
    } else if (pose == POSE_TIRED) {
        path_svg(cr, "M 74 -78 C 90 -54 60 -54 74 -78 Z M -70 -84 C -56 -62 -84 -62 -70 -84 Z");
        paint_solid(cr, TIGER_SWEAT, 2, 2);
    }
    paint_paw(cr, poses[pose].left_paw, pose);
    paint_paw(cr, poses[pose].right_paw, pose);
}

struct sprite rabbit_tiger(enum tiger_pose pose, enum costume costume) {
    return rabbit_tiger_sprite((struct rect){-132, -150, 264, 196},
                               (struct tiger_params){pose, costume});
}

PLAIN_PAINTER(rabbit_tiger_body_sprite) {
    path_svg(cr, "M -76 -8 C -96 40 -90 104 -40 104 L 40 104 C 90 104 96 40 76 -8 Z");
    paint_solid(cr, TIGER_FUR, outline, 8);
    path_ellipse(cr, 0, 54, 44, 46, 0);
    paint_fill(cr, PAPER_CREAM, 1);
    paper_path_petals(cr, 0, 66, 22, 8);
    paint_fill(cr, PAPER_RED, 1);
    for (int side = -1; side <= 1; side += 2) {
        push_side(cr, side);
        path_svg(cr, "M 82 10 L 56 22 85 24 Z M 86 36 L 58 46 86 50 Z");
        paint_fill(cr, TIGER_STRIPE, 1);
        path_ellipse(cr, 66, 86, 25, 21, -0.3);
        paint_solid(cr, TIGER_FUR, outline, 4);
        paper_path_petals(cr, 66, 86, 15, 5);
        paint_fill(cr, PAPER_CREAM, 1);
        cairo_restore(cr);
    }
}

struct sprite rabbit_tiger_body(void) {
    return rabbit_tiger_body_sprite((struct rect){-98, -14, 196, 128});
}

PLAIN_PAINTER(rabbit_tiger_tail_sprite) {
    static const char curve[] = "M 0 -6 C 44 0 48 -30 36 -46 C 24 -64 40 -82 56 -72";
    path_svg(cr, curve);
    paint_stroke(cr, COLOUR_INK, 1, 19);
    path_svg(cr, curve);
    paint_stroke(cr, TIGER_FUR, 1, 13);
    cairo_set_dash(cr, (const double[]){6, 12}, 2, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    paint_source(cr, TIGER_STRIPE, 1);
    path_svg(cr, curve);
    cairo_stroke(cr);
}

struct sprite rabbit_tiger_tail(void) {
    return rabbit_tiger_tail_sprite((struct rect){-11, -88, 80, 94});
}
