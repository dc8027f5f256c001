#include "games/rabbit/render/art/character.h"

#include "games/rabbit/render/art/paper.h"

static const double outline = 2.6;

// Fills the current path with fur that is shaded `depth` in from its lower edge.
static void paint_fur(cairo_t *cr, int player, double depth) {
    static const uint32_t furs[] = {FUR_PLAYER1, FUR_PLAYER2, [SPECTATOR] = FUR_SPECTATOR};
    uint32_t fur = furs[player];
    cairo_path_t *path = cairo_copy_path(cr);
    paint_solid(cr, fur, outline, 0);
    cairo_save(cr);
    cairo_append_path(cr, path);
    cairo_clip(cr);
    paint_source(cr, colour_mix(fur, FUR_SHADE, 0.36), 1);
    cairo_paint(cr);
    cairo_translate(cr, -0.6 * depth, -depth);
    cairo_append_path(cr, path);
    paint_fill(cr, fur, 1);
    cairo_restore(cr);
    cairo_path_destroy(path);
}

static void paint_ear(cairo_t *cr, int player, bool folded) {
    if (folded) {
        path_svg(cr, "M -7 4 C -16 -16 -12 -42 4 -44 C 22 -46 38 -26 36 -6 C 24 -6 14 -16 11 -24 "
                     "Q 12 -8 7 4 Z");
        paint_fur(cr, player, 3);
        path_svg(cr, "M -1 0 Q -9 -18 0 -33 Q 7 -20 3 0 Z");
        paint_fill(cr, PAPER_RED, 1);
        path_svg(cr, "M 11 -24 Q 9 -31 4 -35");
        paint_stroke(cr, COLOUR_INK, 1, 2);
        return;
    }
    path_svg(cr, "M -7 4 C -18 -20 -15 -48 0 -62 C 15 -48 18 -20 7 4 Z");
    paint_fur(cr, player, 3);
    // In paper cutting, a saw-tooth edge stands for fur.
    path_svg(cr, "M 0 0 L -6 -13 -3 -12 -8 -24 -4 -22 -7 -35 -3 -32 0 -51 3 -32 7 -35 4 -22 8 -24 "
                 "3 -12 6 -13 Z");
    paint_fill(cr, PAPER_RED, 1);
}

// Paints the right eye around the origin.
static void paint_eye(cairo_t *cr, enum mood mood) {
    static const char *const shut[MOOD_COUNT] = {
        [MOOD_BLINK] = "M -6 1 Q 0 5 6 1",
        [MOOD_DUCKED] = "M 6 -5 L -5 0 6 4",
        [MOOD_GLAD] = "M -6 3 Q 0 -8 6 3",
    };
    if (shut[mood]) {
        path_svg(cr, shut[mood]);
        paint_stroke(cr, COLOUR_INK, 1, 3.2);
    } else if (mood == MOOD_DAZED) {
        for (int i = 0; i < 26; i++) {
            cairo_line_to(cr, 0.33 * i * cos(i * 0.5), 0.33 * i * sin(i * 0.5));
        }
        paint_stroke(cr, COLOUR_INK, 1, 2);
    } else if (mood == MOOD_WARY) {
        path_ellipse(cr, 0, -1, 7.5, 9, 0);
        paint_solid(cr, COLOUR_WHITE, 1.6, 0);
        path_circle(cr, -1, -5.5, 4.2);
        paint_fill(cr, COLOUR_INK, 1);
    } else {
        path_ellipse(cr, 0, 0, 5.6, 7.4, 0);
        paint_fill(cr, COLOUR_INK, 1);
        path_circle(cr, -1, -3, 2.4);
        path_circle(cr, 1.8, 3, 1.1);
        paint_fill(cr, COLOUR_WHITE, 1);
    }
}

static void paint_mouth(cairo_t *cr, enum mood mood) {
    if (mood == MOOD_GLAD) {
        path_svg(cr, "M -8 12 Q 0 14 8 12 C 8 25 -8 25 -8 12 Z");
        paint_solid(cr, PAPER_RED, 1.4, 0);
    } else if (mood == MOOD_DAZED) {
        path_ellipse(cr, 5, 18, 4, 6, -0.3);
        paint_solid(cr, FACE_TONGUE, 1.3, 0);
    } else if (mood == MOOD_WARY) {
        path_ellipse(cr, 0, 17, 4.5, 5, 0);
        paint_solid(cr, PAPER_WINE, 1.2, 0);
    }
    path_rounded(cr, (struct rect){-3.4, 11.5, 6.8, 6}, 1.5);
    paint_solid(cr, COLOUR_WHITE, 1.1, 0);
    path_svg(cr, "M -9 10 Q -4 15 0 9 Q 4 15 9 10 M 0 6 L 0 9");
    paint_stroke(cr, COLOUR_INK, 1, 1.9);
    path_svg(cr, "M -4.5 3 Q 0 0.5 4.5 3 Q 2 8 0 8 Q -2 8 -4.5 3 Z");
    paint_fill(cr, PAPER_RED, 1);
}

void rabbit_paint_head(cairo_t *cr, int player, enum mood mood) {
    static const double ear_angles[MOOD_COUNT] = {0.17, 0.2, 0.05, 1.35, 0.36, 0.95};
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, 13 * side, -20, mood == MOOD_DUCKED ? 0.76 : 0.92, side * ear_angles[mood]);
        cairo_scale(cr, side, 1);
        paint_ear(cr, player, side > 0 ? player == 1 : mood == MOOD_DAZED);
        cairo_restore(cr);
    }
    path_svg(cr, "M 0 -28 C 20 -28 30 -15 33 -1 L 39 3 35 6 39 12 33 13 C 28 25 14 28 0 28 "
                 "C -14 28 -28 25 -33 13 L -39 12 -35 6 -39 3 -33 -1 C -30 -15 -20 -28 0 -28 Z");
    paint_fur(cr, player, 4);
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, 14.5 * side, -3, 1, 0);
        cairo_scale(cr, side, 1);
        paint_eye(cr, mood);
        paper_path_petals(cr, 8.5, 14.5, 7, 6);
        paint_fill(cr, FACE_CHEEK, 1);
        cairo_restore(cr);
    }
    path_svg(cr,
             "M 0 -25 Q 4 -19 0 -14 Q -4 -19 0 -25 Z M -2 -14 Q -8 -15 -8 -20 Q -3 -19 -2 -14 Z "
             "M 2 -14 Q 8 -15 8 -20 Q 3 -19 2 -14 Z");
    paint_fill(cr, PAPER_RED, 1);
    paint_mouth(cr, mood);
    if (player == 1) {
        paper_blossom(cr, -23, -22, 10, COLOUR_PLAYER2);
    }
}

void rabbit_paint_rabbit(cairo_t *cr, int player, enum mood mood) {
    uint32_t jacket = player == SPECTATOR ? PAPER_CRIMSON : colour_of_player(player);
    path_svg(cr, "M -29 22 C -34 -10 -26 -32 0 -32 C 26 -32 34 -10 29 22 Z");
    paint_solid(cr, jacket, outline, 5);
    path_svg(cr, "M 0 -22 L 0 20 M -7 -10 L 7 -10 M -7 -2 L 7 -2 M -7 6 L 7 6");
    paint_stroke(cr, COLOUR_INK, 1, 5);
    path_svg(cr, "M 0 -22 L 0 20 M -7 -10 L 7 -10 M -7 -2 L 7 -2 M -7 6 L 7 6");
    paint_stroke(cr, PAPER_GOLD, 1, 2.6);

    paint_push(cr, 0, -47, 1, mood == MOOD_DAZED ? -0.16 : 0);
    rabbit_paint_head(cr, player, mood);
    cairo_restore(cr);

    // By mood, the right paw is on the ground, at the cheek, over the head or in the air.
    static const struct vec paws[MOOD_COUNT] = {{22, -5},  {22, -5},  {19, -20},
                                                {17, -72}, {40, -30}, {33, -4}};
    for (int side = -1; side <= 1; side += 2) {
        paint_push(cr, side * paws[mood].x, paws[mood].y, 1, 0);
        path_ellipse(cr, 0, 0, 9.5, 7.5, 0);
        paint_fur(cr, player, 2);
        path_svg(cr, "M -3 2 L -3 7 M 3 2 L 3 7");
        paint_stroke(cr, COLOUR_INK, 1, 1.5);
        cairo_restore(cr);
    }
}

struct PACKED character_params {
    int player;
    enum mood mood;
};

SET_PAINTER(rabbit_character_sprite, struct character_params, mood, MOOD_COUNT) {
    rabbit_paint_rabbit(cr, params->player, params->mood);
}

struct sprite rabbit_character(int player, enum mood mood) {
    return rabbit_character_sprite((struct rect){-68, -130, 136, 156},
                                   (struct character_params){player, mood});
}

struct PACKED life_params {
    int player;
    bool lost;
};

PAINTER(rabbit_life_sprite, struct life_params) {
    cairo_scale(cr, 0.46, 0.46);
    rabbit_paint_head(cr, params->player, MOOD_CALM);
    if (params->lost) {
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        paint_source(cr, COLOUR_EDGE, 1);
        cairo_paint(cr);
    }
}

struct sprite rabbit_life_icon(int player, bool lost) {
    return rabbit_life_sprite((struct rect){-21, -39, 46, 55}, (struct life_params){player, lost});
}
