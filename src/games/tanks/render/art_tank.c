// The tanks from above. The first player's is round with a star, the second's angular with
// chevrons.
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"

static void paint_tread(cairo_t *cr, double y, int phase) {
    struct rect belt = {-48, y - 12, 96, 24};
    path_rounded(cr, belt, 8);
    paint_solid(cr, 0x2b2647, 4, 0);
    cairo_save(cr);
    path_rounded(cr, belt, 8);
    cairo_clip(cr);
    for (int link = -4; link <= 3; link++) {
        cairo_rectangle(cr, 16 * (link + (double)phase / TREAD_PHASES), y - 11, 8, 22);
    }
    paint_fill(cr, 0x9590bd, 1);
    cairo_restore(cr);
}

void tanks_paint_hull(cairo_t *cr, uint32_t colour, int player, int tread_phase) {
    uint32_t armour = colour_mix(colour, 0x2a1460, 0.22);
    paint_tread(cr, -36, tread_phase);
    paint_tread(cr, 36, tread_phase);
    if (player == 0) {
        path_rounded(cr, (struct rect){-44, -29, 86, 58}, 15);
    } else {
        path_svg(cr, "M -44 -29 L 26 -29 46 -14 46 14 26 29 -44 29 -38 0 Z");
    }
    paint_solid(cr, armour, 4, 7);
    for (int side = -1; side <= 1; side += 2) {
        path_circle(cr, 34, side * 18, 5);
        paint_solid(cr, 0xfff3b0, 2, 0);
        cairo_move_to(cr, -37, side * 7);
        cairo_line_to(cr, -37, side * 19);
        paint_stroke(cr, COLOUR_INK, 0.6, 4);
    }
}

void tanks_paint_turret(cairo_t *cr, uint32_t colour, int player) {
    path_rounded(cr, (struct rect){8, -7, 50, 14}, 2);
    paint_solid(cr, 0xe9e6f7, 4, 5);
    path_rounded(cr, (struct rect){50, -10, 13, 20}, 3);
    paint_solid(cr, colour, 4, 5);
    if (player == 0) {
        path_circle(cr, -5, 0, 25);
    } else {
        path_svg(cr, "M -30 -15 L -18 -25 8 -25 24 -10 24 10 8 25 -18 25 -30 15 Z");
    }
    paint_solid(cr, colour_mix(colour, COLOUR_WHITE, 0.12), 4, 6);
    if (player == 0) {
        path_star(cr, -6, -1, 17, 7.5, 5);
        paint_fill(cr, COLOUR_WHITE, 1);
    } else {
        path_svg(cr, "M -19 -12 L -9 0 -19 12 M -3 -12 L 7 0 -3 12");
        paint_stroke(cr, COLOUR_WHITE, 1, 6);
    }
}

void tanks_paint_whole_tank(cairo_t *cr, uint32_t colour, int player) {
    tanks_paint_hull(cr, colour, player, 0);
    tanks_paint_turret(cr, colour, player);
}
