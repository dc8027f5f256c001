#include "games/snake/render/menu_art.h"

#include "games/snake/render/board.h"
#include "games/snake/render/fruit.h"
#include "games/snake/render/garden.h"
#include "games/snake/render/head.h"
#include "games/snake/render/palette.h"
#include "gfx/sprite/paint.h"

static void paint_diamonds(cairo_t *cr, const struct vec *places, int count, double size) {
    for (int i = 0; i < count; i++) {
        path_star(cr, places[i].x, places[i].y, size, size * 0.68, 4);
        paint_fill(cr, COLOUR_YELLOW, 1);
    }
}

static void paint_coils(cairo_t *cr) {
    static const struct vec low[] = {{-135, 100}, {-100, 111}, {-60, 115}, {-20, 112}, {17, 101}};
    static const struct vec high[] = {{-116, 58}, {-83, 70}, {-44, 72}, {-8, 60}};
    path_svg(cr, "M -130 120 C -185 116 -192 70 -176 38 C -172 30 -166 34 -167 44 "
                 "C -169 70 -160 84 -130 84 Z");
    paint_solid(cr, COLOUR_PLAYER1, 5, 6);
    path_ellipse(cr, -58, 98, 104, 38, 0);
    paint_solid(cr, COLOUR_PLAYER1, 5, 10);
    paint_diamonds(cr, low, COUNT_OF(low), 11);
    path_ellipse(cr, -62, 58, 80, 33, 0);
    paint_solid(cr, COLOUR_PLAYER1, 5, 9);
    paint_diamonds(cr, high, COUNT_OF(high), 10);
}

static void paint_neck(cairo_t *cr) {
    static const struct vec marks[] = {{-80, 22}, {-92, -8}, {-86, -38}};
    path_svg(cr, "M -92 44 C -118 10 -118 -40 -76 -72 L -26 -44 C -62 -24 -58 8 -30 40 "
                 "Q -60 60 -92 44 Z");
    paint_solid(cr, COLOUR_PLAYER1, 5, 3);
    path_svg(cr, "M -48 -52 C -84 -24 -78 16 -56 50 Q -42 48 -30 40 C -58 8 -62 -24 -26 -44 Z");
    paint_fill(cr, SNAKE_BELLY, 1);
    path_svg(cr, "M -68 -24 L -52 -19 M -72 -4 L -54 -4 M -69 16 L -50 12 M -62 34 L -42 27");
    paint_stroke(cr, SNAKE_BELLY_LINES, 1, 3);
    paint_diamonds(cr, marks, COUNT_OF(marks), 9);
}

static void paint_face(cairo_t *cr) {
    static const struct vec eyes[] = {{8, -112}, {-40, -108}};
    path_svg(cr, "M -92 -72 C -94 -112 -50 -126 -10 -118 C 20 -112 66 -100 68 -72 "
                 "C 68 -58 50 -52 40 -42 C 20 -16 -30 -14 -58 -28 C -78 -38 -91 -52 -92 -72 Z");
    paint_solid(cr, COLOUR_PLAYER1, 5, 8);
    path_svg(cr, "M -52 -60 Q 0 -48 54 -60 C 34 -24 -30 -14 -52 -60 Z");
    paint_solid(cr, SNAKE_MOUTH, 2.5, 0);
    snake_paint_tongue(cr, "M -2 -37 C 30 -44 44 -14 72 -22 L 88 -34 M 72 -22 L 90 -16", 7, 3);
    path_svg(cr, "M -26 -55 L -19 -40 -12 -54 Z M 18 -54 L 24 -42 31 -56 Z");
    paint_fill(cr, COLOUR_WHITE, 1);
    path_svg(cr, "M -59 -56 Q -56 -64 -48 -66");
    paint_stroke(cr, COLOUR_INK, 1, 4);
    path_ellipse(cr, 34, -80, 3, 4.5, 0.4);
    path_ellipse(cr, 50, -82, 2.6, 4, 0.4);
    paint_fill(cr, COLOUR_INK, 1);
    path_ellipse(cr, -68, -74, 10, 6.5, 0);
    paint_fill(cr, SNAKE_CHEEK, 0.8);
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        path_ellipse(cr, eyes[i].x, eyes[i].y, 24, 29, 0.1);
        paint_solid(cr, COLOUR_WHITE, 4.5, 3);
        path_ellipse(cr, eyes[i].x + 8, eyes[i].y + 6, 12, 16, 0.1);
        paint_fill(cr, COLOUR_INK, 1);
        path_circle(cr, eyes[i].x + 4, eyes[i].y - 1, 4.6);
        paint_fill(cr, COLOUR_WHITE, 1);
    }
}

static void paint_fruit_at(cairo_t *cr, enum fruit fruit, double x, double y, double scale) {
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
    snake_paint_fruit(cr, fruit);
    cairo_restore(cr);
}

PLAIN_PAINTER(snake_hero_sprite) {
    path_ellipse(cr, 0, 130, 190, 17, 0);
    paint_fill(cr, COLOUR_INK, 0.4);
    paint_glow(cr, 116, 64, 84, FRUIT_GLOW, 0.8);
    paint_coils(cr);
    paint_neck(cr);
    paint_face(cr);
    paint_fruit_at(cr, FRUIT_APPLE, 118, 84, 3.4);
    paint_fruit_at(cr, FRUIT_STRAWBERRY, 168, 112, 1.6);
    paint_glow(cr, 146, -70, 50, COLOUR_YELLOW, 0.7);
    paint_fruit_at(cr, FRUIT_STAR, 146, -70, 1.6);
}

struct PACKED tip_icon_params {
    enum tip_icon icon;
};

PAINTER(snake_tip_icon_sprite, struct tip_icon_params) {
    switch (params->icon) {
    case TIP_FRUIT:
        paint_fruit_at(cr, FRUIT_ORANGE, 20, -8, 1.8);
        paint_fruit_at(cr, FRUIT_APPLE, -14, 12, 2.2);
        break;
    case TIP_BERRY:
        paint_fruit_at(cr, FRUIT_BLUEBERRY, 0, 4, 2.6);
        break;
    case TIP_BONUS:
        paint_glow(cr, 0, 0, 50, COLOUR_YELLOW, 0.8);
        paint_fruit_at(cr, FRUIT_STAR, 0, 0, 2.3);
        break;
    case TIP_STONE:
        cairo_scale(cr, 1.6, 1.6);
        for (int i = 0; i < 2; i++) {
            cairo_save(cr);
            cairo_translate(cr, 18, 20 * i - 10);
            snake_paint_stone(cr, i);
            cairo_restore(cr);
        }
        cairo_translate(cr, -14, 0);
        snake_paint_head(cr, COLOUR_PLAYER1, false, FACE_DAZED);
        break;
    case TIP_CRASH:
        cairo_scale(cr, 2, 2);
        cairo_translate(cr, -8, 0);
        snake_paint_head(cr, SNAKE_CLASSIC_HEAD, false, FACE_DAZED);
        break;
    }
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = snake_hero_sprite(rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT));
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct rect box = rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE);
    struct sprite picture = snake_tip_icon_sprite(box, (struct tip_icon_params){icon});
    sprite_draw(canvas, &picture, (struct vec){0});
}

const struct game_art snake_menu_art = {
    .draw_backdrop = snake_draw_garden,
    .draw_hero = draw_hero,
    .draw_tip_icon = draw_tip_icon,
};
