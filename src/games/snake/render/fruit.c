#include "games/snake/render/fruit.h"

#include "games/snake/render/palette.h"
#include "games/snake/render/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    CLOCK_DOTS = 12
};

static const double outline = 2;

enum fruit snake_fruit_of(const struct snake_tuning *tuning, int eaten) {
    return tuning->classic_colours ? FRUIT_BLUEBERRY : (enum fruit)(eaten % FRUIT_KINDS_IN_TURN);
}

uint32_t snake_fruit_colour(enum fruit fruit) {
    static const uint32_t colours[] = {
        [FRUIT_APPLE] = FRUIT_APPLE_SKIN,     [FRUIT_ORANGE] = FRUIT_ORANGE_SKIN,
        [FRUIT_CHERRIES] = FRUIT_CHERRY_SKIN, [FRUIT_STRAWBERRY] = FRUIT_STRAWBERRY_SKIN,
        [FRUIT_STAR] = COLOUR_YELLOW,         [FRUIT_BLUEBERRY] = FRUIT_BLUEBERRY_SKIN,
    };
    return colours[fruit];
}

static void paint_shine(cairo_t *cr, double x, double y, double size) {
    path_ellipse(cr, x, y, size, size * 0.55, -0.8);
    paint_fill(cr, COLOUR_WHITE, 0.9);
}

static void paint_leaf(cairo_t *cr, const char *shape) {
    path_svg(cr, shape);
    paint_solid(cr, FRUIT_LEAF, 1.5, 1.5);
}

static void paint_stalk(cairo_t *cr, const char *line) {
    path_svg(cr, line);
    paint_stroke(cr, COLOUR_INK, 1, 4.6);
    path_svg(cr, line);
    paint_stroke(cr, FRUIT_STALK, 1, 1.8);
}

void snake_paint_fruit(cairo_t *cr, enum fruit fruit) {
    static const struct vec seeds[] = {{-6, 0}, {0, -1}, {6, 0}, {-3, 5}, {3, 5}, {0, 9.5}};
    uint32_t colour = snake_fruit_colour(fruit);
    switch (fruit) {
    case FRUIT_APPLE:
        paint_stalk(cr, "M 0 -7 Q -1 -12 -3 -15");
        path_svg(cr, "M 0 -8 C 7 -13 14 -8 13 1 C 12 9 6 14 0 11.5 C -6 14 -12 9 -13 1 "
                     "C -14 -8 -7 -13 0 -8 Z");
        paint_solid(cr, colour, outline, 3.5);
        paint_leaf(cr, "M 1 -11 Q 3 -18 11 -17 Q 9 -10 1 -11 Z");
        paint_shine(cr, -6.5, -3.5, 3.8);
        break;
    case FRUIT_ORANGE:
    case FRUIT_BLUEBERRY:
        path_circle(cr, 0, 0, 12);
        paint_solid(cr, colour, outline, 3.5);
        path_star(cr, 2, -7, 3.4, 1.6, 5);
        paint_fill(cr, colour_shade(colour_shade(colour)), 1);
        paint_leaf(cr, "M 3 -9 Q 6 -17 14 -14 Q 11 -7 3 -9 Z");
        paint_shine(cr, -5.5, -4, 3.8);
        break;
    case FRUIT_CHERRIES:
        paint_stalk(cr, "M -7 0 Q -5 -10 3 -15 Q 7 -8 7 2");
        for (int side = -1; side <= 1; side += 2) {
            path_circle(cr, 7 * side, 4 + side, 7.6);
            paint_solid(cr, colour, outline, 2.6);
            paint_shine(cr, 7 * side - 3, 1 + side, 2.6);
        }
        paint_leaf(cr, "M 3 -15 Q 10 -20 15 -13 Q 8 -10 3 -15 Z");
        break;
    case FRUIT_STRAWBERRY:
        path_svg(cr, "M 0 -9 C 9 -12 14 -6 12 1 C 10 8 4 14 0 14 C -4 14 -10 8 -12 1 "
                     "C -14 -6 -9 -12 0 -9 Z");
        paint_solid(cr, colour, outline, 3);
        for (int i = 0; i < COUNT_OF(seeds); i++) {
            path_ellipse(cr, seeds[i].x, seeds[i].y, 0.9, 1.4, 0);
        }
        paint_fill(cr, FRUIT_SEED, 1);
        paint_shine(cr, -8, -3.5, 2.6);
        paint_leaf(cr, "M 0 -15 L 3 -11 10 -11 5 -7 0 -5 -5 -7 -10 -11 -3 -11 Z");
        break;
    case FRUIT_STAR:
        path_star(cr, 0, 1, 17, 9.5, 5);
        paint_solid(cr, colour, outline, 3);
        path_star(cr, -0.5, 0.3, 8, 4.5, 5);
        paint_fill(cr, FRUIT_STAR_CORE, 1);
        break;
    }
}

struct PACKED fruit_params {
    enum fruit fruit;
};

PAINTER(snake_fruit_sprite, struct fruit_params) {
    uint32_t glow = params->fruit == FRUIT_BLUEBERRY ? COLOUR_WHITE : FRUIT_GLOW;
    paint_glow(cr, 0, 0, sprite->box.width / 2, glow, 0.7);
    snake_paint_fruit(cr, params->fruit);
}

static void draw_one(const struct canvas *field, enum fruit fruit, struct cell cell, int age) {
    struct sprite sprite =
        snake_fruit_sprite((struct rect){-44, -44, 88, 88}, (struct fruit_params){fruit});
    struct vec at = cell_position(cell);
    at.y -= 1.5 + 1.5 * ease_wave(age, 50);
    sprite_draw_transformed(field, &sprite, at, transform_of(ease_pop(age / 12.0), 1));
}

struct PACKED clock_params {
    int dots;
};

// A ring of dots around the bonus fruit shows how much of its time is left.
PAINTER(snake_bonus_clock_sprite, struct clock_params) {
    for (int dot = 0; dot < params->dots; dot++) {
        double angle = TAU * dot / CLOCK_DOTS;
        path_circle(cr, 26 * sin(angle), -26 * cos(angle), 2.6);
        paint_solid(cr, COLOUR_YELLOW, 1.2, 0);
    }
}

void snake_draw_fruit(const struct scene *scene, const struct canvas *field) {
    const struct snake_state *state = scene->state;
    const struct snake_tuning *tuning = scene->content;
    const struct snake_view *view = scene->view;
    if (!state->filled) {
        draw_one(field, snake_fruit_of(tuning, state->eaten), state->food, view->food_age);
    }
    if (state->bonus_left > 0) {
        draw_one(field, FRUIT_STAR, state->bonus, view->bonus_age);
        int dots = 1 + CLOCK_DOTS * (state->bonus_left - 1) / tuning->bonus_ticks;
        struct sprite clock =
            snake_bonus_clock_sprite((struct rect){-31, -31, 62, 62}, (struct clock_params){dots});
        sprite_draw(field, &clock, cell_position(state->bonus));
    }
}
