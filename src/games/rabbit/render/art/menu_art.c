#include "games/rabbit/render/art/menu_art.h"

#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/art/character.h"
#include "games/rabbit/render/art/decorations.h"
#include "games/rabbit/render/art/paper.h"
#include "games/rabbit/render/art/props.h"
#include "games/rabbit/render/art/valley.h"
#include "games/rabbit/render/deluxe/art/tiger.h"
#include "games/rabbit/render/deluxe/story.h"
#include "gfx/ui/text.h"

PLAIN_PAINTER(rabbit_backdrop_sprite) {
    double width = sprite->box.width;
    rabbit_paint_valley(cr, width, HOUR_DUSK);
    for (int i = 0; width > NARROW_WIDTH && i < 4; i++) {
        double inset = i < 2 ? 50 : 128;
        double x = i % 2 ? width - inset : inset;
        double y = i < 2 ? 56 : 8;
        paint_glow(cr, x, y + 36, 80, PAPER_GOLD, 0.5);
        cairo_move_to(cr, x, 0);
        cairo_line_to(cr, x, y);
        paint_stroke(cr, PAPER_GOLD, 1, 1.8);
        paint_push(cr, x, y, i < 2 ? 0.75 : 0.55, 0);
        rabbit_paint_lantern(cr, true);
        cairo_restore(cr);
    }
}

// Paints a burrow, with a glad rabbit in it if it is occupied.
static void paint_burrow(cairo_t *cr, double x, double y, double scale, bool occupied) {
    paint_push(cr, x, y, scale, 0);
    rabbit_paint_burrow_back(cr);
    if (occupied) {
        rabbit_paint_rabbit(cr, 0, MOOD_GLAD);
    }
    rabbit_paint_burrow_front(cr);
    cairo_restore(cr);
}

PLAIN_PAINTER(rabbit_hero_sprite) {
    // The background is a paper rosette, like those pasted on windows at New Year.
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
    paint_gradient(cr, HERO_DISC_TOP, PAPER_CARROT);
    path_star(cr, 0, -6, 102, 40, 18);
    paint_fill(cr, PAPER_CREAM, 0.45);

    paint_burrow(cr, -138, 104, 0.92, false);
    paint_burrow(cr, 138, 104, 0.92, false);
    paint_push(cr, -136, 46, 0.74, 0);
    rabbit_paint_impact(cr);
    cairo_restore(cr);
    paint_push(cr, -138, 2, 0.98, 0.22);
    cairo_scale(cr, -0.92, 0.92);
    rabbit_paint_hammer(cr);
    cairo_restore(cr);
    paint_push(cr, 136, -78, 0.92, -0.45);
    rabbit_paint_hammer(cr);
    cairo_restore(cr);
    paint_push(cr, 112, 0, 1.3, 0.5);
    rabbit_paint_carrot(cr);
    cairo_restore(cr);
    paint_burrow(cr, 0, 88, 1.62, true);
}

void rabbit_paint_logo(cairo_t *cr) {
    static const char *const characters[] = {"狡", "兔", "三", "窟"};
    static const uint32_t gradients[][2] = {{LOGO_GOLD_TOP, LOGO_GOLD_BOTTOM},
                                            {LOGO_PINK_TOP, LOGO_PINK_BOTTOM},
                                            {LOGO_JADE_TOP, LOGO_JADE_BOTTOM},
                                            {LOGO_BLUE_TOP, LOGO_BLUE_BOTTOM}};
    for (int i = 0; i < COUNT_OF(characters); i++) {
        paint_push(cr, (i - 1.5) * 156, 0, 1, 0);
        paint_push(cr, 0, 0, 1, TAU / 8);
        path_rounded(cr, rect_around((struct vec){0}, 108, 108), 12);
        paint_solid(cr, PAPER_RED, 3, 0);
        path_rounded(cr, rect_around((struct vec){0}, 96, 96), 8);
        paint_stroke(cr, PAPER_GOLD, 1, 2);
        cairo_restore(cr);
        text_path(cr, characters[i], (struct vec){-3, 0}, 116);
        text_path(cr, characters[i], (struct vec){-1, 5}, 116);
        paint_stroke(cr, PAPER_WINE, 1, 13);
        text_path(cr, characters[i], (struct vec){-3, 0}, 116);
        paint_gradient(cr, gradients[i][0], gradients[i][1]);
        cairo_restore(cr);
    }
}

PLAIN_PAINTER(rabbit_logo_sprite) {
    rabbit_paint_logo(cr);
}

struct PACKED tip_params {
    enum tip_icon icon;
};

PAINTER(rabbit_tip_icon_sprite, struct tip_params) {
    switch (params->icon) {
    case TIP_HAMMER:
        paint_push(cr, -4, 2, 0.8, -0.3);
        rabbit_paint_hammer(cr);
        break;
    case TIP_GLAD:
        paint_push(cr, 0, 20, 0.8, 0);
        rabbit_paint_head(cr, 0, MOOD_GLAD);
        break;
    case TIP_DAZED:
        paint_push(cr, -6, 14, 0.8, 0);
        rabbit_paint_head(cr, 0, MOOD_DAZED);
        break;
    case TIP_CARROT:
        paint_push(cr, 0, 0, 1.25, 0.5);
        rabbit_paint_carrot(cr);
        break;
    case TIP_MULTIPLIER:
        paint_push(cr, 0, -50, 0.76, 0);
        rabbit_paint_lantern(cr, false);
        text_paint(cr, "×8", (struct vec){0, 51},
                   (struct text_style){.size = 50, .colour = COLOUR_YELLOW, .display = true});
        break;
    case TIP_TIGER:
        paint_push(cr, 0, 4, 0.6, 0);
        rabbit_paint_tiger_head(cr, POSE_TIRED, COSTUME_NONE);
        break;
    case TIP_PEACH:
        paint_push(cr, 0, 0, 1.35, 0);
        rabbit_paint_peach(cr);
        break;
    }
    cairo_restore(cr);
}

static void draw_backdrop(const struct canvas *canvas) {
    sprite_draw_opaque(canvas, rabbit_backdrop_sprite(canvas_whole(canvas->width)));
}

static void draw_hero(const struct canvas *canvas) {
    struct sprite hero = rabbit_hero_sprite(rect_around((struct vec){0}, HERO_WIDTH, HERO_HEIGHT));
    sprite_draw(canvas, &hero, (struct vec){0});
}

static void draw_logo(const struct canvas *canvas, struct transform transform) {
    struct sprite logo = rabbit_logo_sprite(rect_around((struct vec){0}, LOGO_WIDTH, LOGO_HEIGHT));
    sprite_draw_transformed(canvas, &logo, (struct vec){0}, transform);
}

static void draw_tip_icon(const struct canvas *canvas, int icon) {
    struct rect box = rect_around((struct vec){0}, TIP_ICON_SIZE, TIP_ICON_SIZE);
    struct sprite sprite = rabbit_tip_icon_sprite(box, (struct tip_params){(enum tip_icon)icon});
    sprite_draw(canvas, &sprite, (struct vec){0});
}

const struct game_art rabbit_menu_art = {
    .draw_backdrop = draw_backdrop,
    .draw_hero = draw_hero,
    .draw_logo = draw_logo,
    .draw_tip_icon = draw_tip_icon,
    .draw_story = rabbit_draw_story,
};
