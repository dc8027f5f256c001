#include "games/tanks/render/art/commander.h"

#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"

static void paint_face(cairo_t *cr, int player, enum mood mood) {
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_translate(cr, side * 12, 3);
        cairo_scale(cr, side, 1);
        if (mood == MOOD_HAPPY) {
            path_svg(cr, "M -6 2 Q 0 -8 6 2");
            paint_stroke(cr, COLOUR_INK, 1, 3);
        } else if (mood == MOOD_DAZED) {
            path_svg(cr, "M -5 -5 L 5 5 M 5 -5 L -5 5");
            paint_stroke(cr, COLOUR_INK, 1, 3);
            path_star(cr, 33, -24, 7, 3.2, 5);
            paint_solid(cr, COLOUR_YELLOW, 1.5, 0);
        } else {
            path_ellipse(cr, 0, 0, 7, 7.5, 0);
            paint_solid(cr, COLOUR_WHITE, 1.2, 0);
            // Each commander looks at the other across the field.
            double glance = side * (player ? -2.5 : 2.5);
            path_circle(cr, glance, 0.5, 3.6);
            paint_fill(cr, COLOUR_INK, 1);
            path_svg(cr, "M -7 -5 L 8 -10");
            paint_stroke(cr, COLOUR_INK, 1, 3.4);
        }
        cairo_restore(cr);
    }
    static const char *const mouths[MOOD_COUNT] = {
        "M -11 19 Q 2 22 13 16 Q 8 29 -3 27 Z", "M -14 15 L 14 15 Q 12 31 0 31 Q -12 31 -14 15 Z",
        "M -8 26 Q 0 14 8 26 Z"};
    path_svg(cr, mouths[mood]);
    paint_solid(cr, mood == MOOD_DETERMINED ? COLOUR_WHITE : COMMANDER_MOUTH, 1.6, 0);
    if (player == 1) {
        path_svg(cr, "M 0 12 Q 10 8 16 14 Q 22 17 25 10 Q 25 24 12 21 Q 4 20 0 16 "
                     "Q -4 20 -12 21 Q -25 24 -25 10 Q -22 17 -16 14 Q -10 8 0 12 Z");
        paint_solid(cr, COMMANDER_MOUSTACHE, 1, 1);
    }
}

void tanks_paint_commander(cairo_t *cr, int player, enum mood mood) {
    uint32_t colour = colour_of_player(player);
    uint32_t skin = player ? COMMANDER_SKIN_2 : COMMANDER_SKIN_1;
    path_svg(cr, "M -40 52 Q -38 30 -14 28 L 14 28 Q 38 30 40 52 Z");
    paint_solid(cr, colour_shade(colour), 3, 4);
    path_svg(cr, "M -22 28 L 22 28 16 41 5 42 9 52 -6 52 -5 42 -17 40 Z");
    paint_solid(cr, COLOUR_YELLOW, 2, 3);
    path_ellipse(cr, 0, 3, 30, 31, 0);
    paint_solid(cr, skin, 3, 4);
    paint_face(cr, player, mood);
    if (player == 0) {
        path_svg(cr, "M -37 16 C -46 -62 46 -62 37 16 Q 32 22 27 15 L 26 -10 Q 0 -18 -26 -10 "
                     "L -27 15 Q -32 22 -37 16 Z");
        paint_solid(cr, colour, 3, 5);
        for (int side = -1; side <= 1; side += 2) {
            path_circle(cr, side * 13, -27, 11);
            paint_solid(cr, COLOUR_YELLOW, 2, 2);
            path_circle(cr, side * 13, -27, 7);
            paint_solid(cr, COMMANDER_GOGGLES, 1, 3);
        }
    } else {
        path_svg(cr, "M -30 -14 L -43 -34 Q 0 -58 43 -34 L 30 -14 Z");
        paint_solid(cr, colour, 3, 5);
        path_svg(cr, "M -31 -20 L 31 -20 34 -10 Q 0 -4 -34 -10 Z");
        paint_solid(cr, COMMANDER_VISOR, 2, 2);
        path_svg(cr, "M -8 -38 L 0 -33 8 -38 M -8 -31 L 0 -26 8 -31");
        paint_stroke(cr, COLOUR_WHITE, 1, 3);
    }
}

SET_PAINTER(tanks_commander_sprite, struct commander_params, mood, MOOD_COUNT) {
    cairo_scale(cr, sprite->box.width / 112, sprite->box.width / 112);
    tanks_paint_commander(cr, params->player, params->mood);
}
