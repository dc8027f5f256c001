#include "games/snake/render/deluxe/art/tips.h"

#include "games/snake/render/deluxe/art/beetle.h"
#include "games/snake/render/deluxe/art/props.h"
#include "games/snake/render/head.h"

void snake_paint_trail_tip(cairo_t *cr) {
    static const struct vec trail[] = {{-33, 33}, {-33, 10}, {-33, -13}, {-12, -30}, {-10, 33}};
    for (int i = 0; i < COUNT_OF(trail); i++) {
        paint_push(cr, trail[i].x, trail[i].y, 1.6, 0);
        snake_paint_prop(cr, PROP_BERRY, COLOUR_YELLOW);
        cairo_restore(cr);
    }
    paint_push(cr, 17, 2, 2, 0);
    snake_paint_fruit(cr, FRUIT_APPLE);
    cairo_restore(cr);
}

void snake_paint_loop_tip(cairo_t *cr) {
    for (int pass = 0; pass < 2; pass++) {
        cairo_arc(cr, 0, 2, 35, -1, TAU - 1.9);
        paint_stroke(cr, pass ? COLOUR_PLAYER1 : COLOUR_INK, 1, pass ? 14 : 19);
    }
    paint_push(cr, -4, -32, 1, 0);
    snake_paint_head(cr, COLOUR_PLAYER1, false, FACE_CALM);
    path_circle(cr, 5, -6, 3.2);
    path_circle(cr, 5, 8, 3.2);
    paint_fill(cr, COLOUR_INK, 1);
    cairo_restore(cr);
    paint_push(cr, 0, 6, 1.4, 0);
    snake_paint_beetle(cr, BEETLE_PATROL, BEETLE_POSE_WALKING, 0);
    cairo_restore(cr);
}

void snake_paint_dash_tip(cairo_t *cr) {
    path_svg(cr, "M -46 2 L -24 2 M -40 16 L -26 16 M -46 30 L -24 30");
    paint_stroke(cr, COLOUR_YELLOW, 1, 5);
    paint_push(cr, 26, -26, 1.4, 0);
    cairo_rotate(cr, -0.8);
    snake_paint_beetle(cr, BEETLE_PATROL, BEETLE_POSE_FLIPPED, 0);
    cairo_restore(cr);
    paint_push(cr, 0, 16, 1.7, 0);
    snake_paint_head(cr, COLOUR_PLAYER1, false, FACE_GAPE);
    path_circle(cr, 5, -7, 3.2);
    path_circle(cr, 5, 7, 3.2);
    paint_fill(cr, COLOUR_INK, 1);
    cairo_restore(cr);
}
