#include "games/dodger/render/art/menu_art.h"

#include "games/dodger/render/art/dots.h"
#include "games/dodger/render/art/powers.h"
#include "games/dodger/render/art/sky.h"
#include "games/dodger/render/art/spark.h"
#include "games/dodger/render/deluxe/art/icons.h"
#include "games/dodger/render/deluxe/art/story.h"
#include "games/dodger/render/palette.h"
#include "gfx/sprite/paint.h"

struct placed_dot {
    enum dot_kind kind;
    double x, y, radius;
};

// Paints dots that fly down and to the left, as in the first wave. `tail` is in radii.
static void paint_dots(cairo_t *cr, const struct placed_dot *dots, int count, double tail) {
    for (const struct placed_dot *dot = dots; dot < dots + count; dot++) {
        paint_push(cr, dot->x, dot->y, 1, atan2(1, -1.3));
        dodger_paint_dot(cr, dot->kind, false, dot->radius, dot->radius * tail);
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

// Paints a comet's tail as three layers of flame, which fan out to the left of the origin.
static void paint_flames(cairo_t *cr) {
    static const char flames[] =
        "M 0 -62 Q -70 -80 -150 -70 Q -120 -58 -104 -44 Q -160 -46 -206 -26 Q -160 -20 -128 -6 "
        "Q -170 4 -198 28 Q -140 24 -102 34 Q -120 52 -146 66 Q -70 78 0 62 "
        "C 86 56 86 -56 0 -62 Z";
    cairo_save(cr);
    path_svg(cr, flames);
    paint_solid(cr, HERO_OUTER_FLAME, 4, 7);
    cairo_scale(cr, 0.78, 0.8);
    path_svg(cr, flames);
    paint_fill(cr, COLOUR_PLAYER1, 1);
    cairo_scale(cr, 0.72, 0.7);
    path_svg(cr, flames);
    paint_fill(cr, HERO_INNER_FLAME, 1);
    cairo_restore(cr);
}

PLAIN_PAINTER(dodger_hero_sprite) {
    static const struct placed_dot dots[] = {
        {DOT_METEOR, -112, -70, 18}, {DOT_LOOSE, -168, -28, 10}, {DOT_LOOSE, 104, -108, 10},
        {DOT_FORMED, 132, 30, 14},   {DOT_LOOSE, 150, -46, 9},   {DOT_HUNTER, 140, 104, 16},
        {DOT_FORMED, -20, -114, 8},
    };
    paint_dots(cr, dots, COUNT_OF(dots), 5.4);
    paint_push(cr, 20, -14, 1, -0.4);
    paint_flames(cr);
    cairo_restore(cr);
    paint_spark_at(cr, (struct vec){22, -15}, 0, 52, MOOD_FIERCE);
    paint_spark_at(cr, (struct vec){48, 92}, 1, 25, MOOD_CALM);
    path_star(cr, 84, -62, 17, 5, 4);
    path_star(cr, -24, 112, 10, 3, 4);
    paint_fill(cr, COLOUR_YELLOW, 1);
}

struct sprite dodger_hero(void) {
    return dodger_hero_sprite(rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT));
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

struct PACKED tip_params {
    enum tip_icon icon;
};

PAINTER(dodger_tip_icon_sprite, struct tip_params) {
    static const struct placed_dot storm[] = {
        {DOT_LOOSE, -22, -6, 9}, {DOT_LOOSE, 14, 22, 9}, {DOT_LOOSE, 16, -20, 7}};
    switch (params->icon) {
    case TIP_DOTS:
        paint_dots(cr, storm, COUNT_OF(storm), 4.6);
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
        paint_dots(cr, &(struct placed_dot){DOT_LOOSE, 17, 24, 9}, 1, 4.4);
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
    case TIP_GATE:
        dodger_paint_gate_icon(cr);
        break;
    case TIP_SWARM:
        dodger_paint_swarm_icon(cr);
        break;
    case TIP_SHARDS:
        dodger_paint_shards_icon(cr);
        break;
    case TIP_BEAM:
        dodger_paint_beam_icon(cr);
        break;
    }
}

static void draw_backdrop(const struct canvas *canvas) {
    sprite_draw_opaque(canvas, dodger_night_sky(canvas->width));
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = dodger_hero();
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct rect box = rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE);
    struct sprite sprite = dodger_tip_icon_sprite(box, (struct tip_params){(enum tip_icon)icon});
    sprite_draw(canvas, &sprite, (struct vec){0});
}

const struct game_art dodger_menu_art = {
    .draw_backdrop = draw_backdrop,
    .draw_hero = draw_hero,
    .draw_tip_icon = draw_tip_icon,
    .draw_story = dodger_draw_story,
};
