// The pictures for the menu's card, the title and the tips.
#include "games/dodger/render/render.h"
#include "gfx/sprite/paint.h"

struct flyer {
    enum dot_kind kind;
    double x, y, radius;
};

// They all fly down and to the left, as in the first wave.
static void paint_flyers(cairo_t *cr, const struct flyer *flyers, int count, double tail) {
    for (const struct flyer *flyer = flyers; flyer < flyers + count; flyer++) {
        cairo_save(cr);
        cairo_translate(cr, flyer->x, flyer->y);
        cairo_rotate(cr, atan2(dodger_arcade.wind.y, dodger_arcade.wind.x));
        dodger_paint_dot(cr, flyer->kind, dodger_dot_colour(&dodger_arcade, flyer->kind),
                         flyer->radius, flyer->radius * tail);
        cairo_restore(cr);
    }
}

static void paint_spark_at(cairo_t *cr, struct vec at, int player, double radius, enum mood mood) {
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    paint_glow(cr, 0, 0, radius * 2.2, colour_of_player(player), 1);
    cairo_rotate(cr, -0.15);
    dodger_paint_spark(cr, player, radius, mood, (struct vec){0.8, -0.3});
    cairo_restore(cr);
}

// A comet's blaze: flames within flames, which fan out to the left of the origin.
static void paint_blaze(cairo_t *cr) {
    static const char flames[] =
        "M 0 -62 Q -70 -80 -150 -70 Q -120 -58 -104 -44 Q -160 -46 -206 -26 Q -160 -20 -128 -6 "
        "Q -170 4 -198 28 Q -140 24 -102 34 Q -120 52 -146 66 Q -70 78 0 62 "
        "C 86 56 86 -56 0 -62 Z";
    cairo_save(cr);
    path_svg(cr, flames);
    paint_solid(cr, 0x2f7df0, 4, 7);
    cairo_scale(cr, 0.78, 0.8);
    path_svg(cr, flames);
    paint_fill(cr, COLOUR_PLAYER1, 1);
    cairo_scale(cr, 0.72, 0.7);
    path_svg(cr, flames);
    paint_fill(cr, 0xe6ffff, 1);
    cairo_restore(cr);
}

void dodger_paint_hero(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    static const struct flyer flyers[] = {
        {DOT_METEOR, -112, -70, 18}, {DOT_LOOSE, -168, -28, 10}, {DOT_LOOSE, 104, -108, 10},
        {DOT_FORMED, 132, 30, 14},   {DOT_LOOSE, 150, -46, 9},   {DOT_HUNTER, 140, 104, 16},
        {DOT_FORMED, -20, -114, 8},
    };
    paint_flyers(cr, flyers, COUNT_OF(flyers), 5.4);
    cairo_save(cr);
    cairo_translate(cr, 20, -14);
    cairo_rotate(cr, -0.4);
    paint_blaze(cr);
    cairo_restore(cr);
    paint_spark_at(cr, (struct vec){22, -15}, 0, 52, MOOD_FIERCE);
    paint_spark_at(cr, (struct vec){48, 92}, 1, 25, MOOD_CALM);
    path_star(cr, 84, -62, 17, 5, 4);
    path_star(cr, -24, 112, 10, 3, 4);
    paint_fill(cr, COLOUR_YELLOW, 1);
}

static void paint_pickups(cairo_t *cr) {
    static const struct vec places[POWER_COUNT] = {{0, -22}, {-25, 20}, {25, 20}};
    for (enum power power = 0; power < POWER_COUNT; power++) {
        cairo_save(cr);
        cairo_translate(cr, places[power].x, places[power].y);
        dodger_paint_pickup(cr, power, 22);
        cairo_restore(cr);
    }
}

void dodger_paint_tip_icon(cairo_t *cr, const struct sprite *sprite) {
    static const struct flyer storm[] = {
        {DOT_LOOSE, -22, -6, 9}, {DOT_LOOSE, 14, 22, 9}, {DOT_LOOSE, 16, -20, 7}};
    switch ((enum tip_icon)sprite->variant) {
    case TIP_DOTS:
        paint_flyers(cr, storm, COUNT_OF(storm), 4.6);
        break;
    case TIP_MOVE:
        path_svg(cr, "M 14 -22 C -20 -10 -10 30 -46 30 C 0 46 0 10 24 -4 Z");
        paint_fill(cr, CLASSIC_TRAIL, 1);
        paint_glow(cr, 20, -14, 30, CLASSIC_PLAYER, 1);
        path_circle(cr, 20, -14, 11);
        paint_fill(cr, CLASSIC_PLAYER, 1);
        break;
    case TIP_GREEN_DOT:
        dodger_paint_shield(cr, 22);
        break;
    case TIP_GRAZE:
        path_circle(cr, -10, -10, 35);
        paint_stroke(cr, COLOUR_PLAYER1, 0.5, 2);
        paint_spark_at(cr, (struct vec){-10, -10}, 0, 17, MOOD_ALARMED);
        paint_flyers(cr, &(struct flyer){DOT_LOOSE, 17, 24, 9}, 1, 4.4);
        path_star(cr, 12, 8, 12, 3.5, 4);
        paint_fill(cr, COLOUR_YELLOW, 1);
        break;
    case TIP_NOVA:
        path_circle(cr, 0, 0, 42);
        paint_stroke(cr, COLOUR_PLAYER1, 1, 4);
        paint_glow(cr, 0, 0, 48, COLOUR_YELLOW, 0.9);
        dodger_paint_nova(cr, 31, COLOUR_YELLOW);
        break;
    case TIP_PICKUPS:
        paint_pickups(cr);
        break;
    }
}
