#include "games/snake/render/art/menu_art.h"

#include "games/snake/render/art/garden.h"
#include "games/snake/render/art/hero.h"
#include "games/snake/render/board.h"
#include "games/snake/render/deluxe/art/tips.h"
#include "games/snake/render/deluxe/story.h"
#include "games/snake/render/fruit.h"
#include "games/snake/render/head.h"
#include "games/snake/render/palette.h"
#include "gfx/sprite/paint.h"

static void paint_fruit_at(cairo_t *cr, enum fruit fruit, double x, double y, double scale) {
    paint_push(cr, x, y, scale, 0);
    snake_paint_fruit(cr, fruit);
    cairo_restore(cr);
}

PLAIN_PAINTER(snake_hero_sprite) {
    path_ellipse(cr, 0, 130, 190, 17, 0);
    paint_fill(cr, COLOUR_INK, 0.4);
    paint_glow(cr, 116, 64, 84, FRUIT_GLOW, 0.8);
    snake_paint_hero(cr, COLOUR_PLAYER1);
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
    case TIP_TRAIL:
        snake_paint_trail_tip(cr);
        break;
    case TIP_LOOP:
        snake_paint_loop_tip(cr);
        break;
    case TIP_DASH:
        snake_paint_dash_tip(cr);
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
    .draw_story = snake_draw_story,
};
