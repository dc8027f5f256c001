// What the cabinet's own pages show of the game.
#include "engine/game.h"
#include "games/rabbit/render/art.h"
#include "gfx/ui/text.h"

void rabbit_paint_backdrop(cairo_t *cr, const struct sprite *sprite) {
    double width = sprite->box.width;
    rabbit_paint_land(cr, width, HOUR_DUSK);
    for (int i = 0; width > NARROW && i < 4; i++) {
        double inset = i < 2 ? 50 : 128;
        double x = i % 2 ? width - inset : inset;
        double y = i < 2 ? 56 : 8;
        paint_glow(cr, x, y + 36, 80, PAPER_GOLD, 0.5);
        cairo_move_to(cr, x, 0);
        cairo_line_to(cr, x, y);
        paint_stroke(cr, PAPER_GOLD, 1, 1.8);
        paper_place(cr, x, y, i < 2 ? 0.75 : 0.55, 0);
        rabbit_paint_lantern(cr, true);
        cairo_restore(cr);
    }
}

// `mood` is MOOD_COUNT for an empty one.
static void paint_burrow(cairo_t *cr, double x, double y, double scale, enum mood mood) {
    paper_place(cr, x, y, scale, 0);
    rabbit_paint_hole(cr);
    if (mood != MOOD_COUNT) {
        rabbit_paint_rabbit(cr, 0, mood);
    }
    rabbit_paint_lip(cr);
    cairo_restore(cr);
}

void rabbit_paint_hero(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    // A window flower, as people paste up at New Year.
    for (int i = 0; i < 24; i++) {
        path_circle(cr, 122 * cos(TAU * i / 24), -6 + 122 * sin(TAU * i / 24), 18);
    }
    path_circle(cr, 0, -6, 124);
    paint_solid(cr, PAPER_RED, 3, 0);
    for (int i = 0; i < 24; i++) {
        paper_path_petals(cr, 122 * cos(TAU * i / 24), -6 + 122 * sin(TAU * i / 24), 10, 5);
    }
    paint_fill(cr, PAPER_GOLD, 1);
    path_circle(cr, 0, -6, 104);
    paint_gradient(cr, 0xffe9a0, PAPER_CARROT);
    path_star(cr, 0, -6, 102, 40, 18);
    paint_fill(cr, PAPER_CREAM, 0.45);

    paint_burrow(cr, -138, 104, 0.92, MOOD_COUNT);
    paint_burrow(cr, 138, 104, 0.92, MOOD_COUNT);
    paper_place(cr, -136, 46, 0.74, 0);
    rabbit_paint_impact(cr);
    cairo_restore(cr);
    paper_place(cr, -138, 2, 0.98, 0.22);
    cairo_scale(cr, -0.92, 0.92);
    rabbit_paint_hammer(cr);
    cairo_restore(cr);
    paper_place(cr, 136, -78, 0.92, -0.45);
    rabbit_paint_hammer(cr);
    cairo_restore(cr);
    paper_place(cr, 112, 0, 1.3, 0.5);
    rabbit_paint_carrot(cr);
    cairo_restore(cr);
    paint_burrow(cr, 0, 88, 1.62, MOOD_GLAD);
}

void rabbit_paint_logo(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    static const char *const characters[] = {"狡", "兔", "三", "窟"};
    for (int i = 0; i < COUNT_OF(characters); i++) {
        paper_place(cr, (i - 1.5) * 156, 0, 1, 0);
        paper_place(cr, 0, 0, 1, TAU / 8);
        path_rounded(cr, rect_around((struct vec){0}, 108, 108), 12);
        paint_solid(cr, PAPER_RED, 3, 0);
        path_rounded(cr, rect_around((struct vec){0}, 96, 96), 8);
        paint_stroke(cr, PAPER_GOLD, 1, 2);
        cairo_restore(cr);
        text_path(cr, characters[i], (struct vec){-3, 0}, 116);
        text_path(cr, characters[i], (struct vec){-1, 5}, 116);
        paint_stroke(cr, PAPER_WINE, 1, 13);
        text_path(cr, characters[i], (struct vec){-3, 0}, 116);
        paint_gradient(cr, 0xfffbe0, 0xffa51e);
        cairo_restore(cr);
    }
}

void rabbit_paint_tip_icon(cairo_t *cr, const struct sprite *sprite) {
    switch ((enum tip_icon)sprite->variant) {
    case TIP_HAMMER:
        paper_place(cr, -4, 2, 0.8, -0.3);
        rabbit_paint_hammer(cr);
        break;
    case TIP_GLAD:
        paper_place(cr, 0, 20, 0.8, 0);
        rabbit_paint_head(cr, 0, MOOD_GLAD);
        break;
    case TIP_DAZED:
        paper_place(cr, -6, 14, 0.8, 0);
        rabbit_paint_head(cr, 0, MOOD_DAZED);
        break;
    case TIP_CARROT:
        paper_place(cr, 0, 0, 1.25, 0.5);
        rabbit_paint_carrot(cr);
        break;
    case TIP_MULTIPLIER:
        paper_place(cr, 0, -50, 0.76, 0);
        rabbit_paint_lantern(cr, false);
        text_paint(cr, "×8", (struct vec){0, 51},
                   (struct text_style){.size = 50, .colour = COLOUR_YELLOW, .display = true});
        break;
    case TIP_PEACH:
        paper_place(cr, 0, 0, 1.35, 0);
        rabbit_paint_peach(cr);
        break;
    }
    cairo_restore(cr);
}
