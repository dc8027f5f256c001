#include "games/snake/render/board.h"

#include "games/snake/render/art/plants.h"
#include "games/snake/render/palette.h"
#include "games/snake/render/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    FENCE = 16, // The fence is this thick, and lies outside the field.
    STONE_STYLES = 5,
};

static void paint_lawn(cairo_t *cr, struct rng *rng, bool classic) {
    cairo_rectangle(cr, 0, 0, FIELD_WIDTH, FIELD_HEIGHT);
    paint_gradient(cr, classic ? BOARD_CLASSIC_TOP : BOARD_LAWN_TOP,
                   classic ? BOARD_CLASSIC_BOTTOM : BOARD_LAWN_BOTTOM);
    for (int y = 0; y < SNAKE_ROWS; y++) {
        for (int x = y % 2; x < SNAKE_COLUMNS; x += 2) {
            cairo_rectangle(cr, x * CELL, y * CELL, CELL, CELL);
        }
    }
    paint_fill(cr, classic ? COLOUR_WHITE : BOARD_LAWN_CHECKS, classic ? 0.25 : 0.06);

    // Nothing on the lawn may be bright enough to pass for fruit.
    for (int i = 0; i < 90 && !classic; i++) {
        cairo_save(cr);
        double x = rng_between(rng, 12, FIELD_WIDTH - 12);
        cairo_translate(cr, x, rng_between(rng, 14, FIELD_HEIGHT - 8));
        if (i % 5) {
            path_svg(cr, "M -3 0 L -6 -6 M 0 0 L 0 -9 M 3 0 L 6 -6");
            paint_stroke(cr, i % 2 ? BOARD_LIGHT_TUFT : BOARD_DARK_TUFT, 0.5, 1.8);
        } else {
            for (int petal = 0; petal < 5; petal++) {
                path_circle(cr, 3 * sin(TAU * petal / 5), 3 * cos(TAU * petal / 5), 1.8);
            }
            paint_fill(cr, BOARD_DAISY, 0.35);
        }
        cairo_restore(cr);
    }
    for (int depth = 14; depth > 0; depth -= 5) {
        cairo_rectangle(cr, 0, 0, FIELD_WIDTH, depth);
        cairo_rectangle(cr, 0, 0, depth * 0.7, FIELD_HEIGHT);
        paint_fill(cr, COLOUR_INK, 0.09);
    }
}

static void paint_plank(cairo_t *cr, struct rng *rng, struct rect plank) {
    path_rounded(cr, plank, 4);
    paint_solid(cr, colour_mix(BOARD_LIGHT_PLANK, BOARD_DARK_PLANK, rng_between(rng, 0, 1)), 2.2,
                4);
    struct rect inner = rect_inset(plank, FENCE / 2.0 - 2);
    path_circle(cr, inner.x + 1, inner.y + 1, 1.6);
    path_circle(cr, inner.x + inner.width - 3, inner.y + inner.height - 3, 1.6);
    paint_fill(cr, BOARD_NAIL, 1);
}

static void paint_fence(cairo_t *cr, struct rng *rng) {
    double thickness = FENCE - 2;
    for (int side = 0; side < 2; side++) {
        for (int x = 0; x < FIELD_WIDTH; x += 100) {
            paint_plank(cr, rng,
                        (struct rect){x, side ? FIELD_HEIGHT + 2 : -FENCE, 100, thickness});
        }
        for (int y = 0; y < FIELD_HEIGHT; y += 100) {
            paint_plank(cr, rng, (struct rect){side ? FIELD_WIDTH + 2 : -FENCE, y, thickness, 100});
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        struct vec at = {corner & 1 ? FIELD_WIDTH + 10 : -10, corner & 2 ? FIELD_HEIGHT + 10 : -10};
        double along = corner & 1 ? -TAU / 4 : TAU / 4;
        snake_paint_leaf(cr, at, along, 46, BOARD_CORNER_LEAF);
        snake_paint_leaf(cr, at, corner & 2 ? 0 : TAU / 2, 46, BOARD_CORNER_LEAF);
        snake_paint_flower(cr, at, 15, corner % 3 ? GARDEN_PINK_PETAL : COLOUR_TEXT);
    }
}

struct PACKED board_params {
    bool classic;
};

PAINTER(snake_board_sprite, struct board_params) {
    struct rng rng = rng_seeded(11, 0);
    for (int reach = 2 * FENCE; reach > FENCE; reach -= 4) {
        path_rounded(cr, rect_inset((struct rect){0, 4, FIELD_WIDTH, FIELD_HEIGHT}, -reach), reach);
        paint_fill(cr, COLOUR_INK, 0.14);
    }
    paint_lawn(cr, &rng, params->classic);
    paint_fence(cr, &rng);
}

void snake_paint_stone(cairo_t *cr, int style) {
    path_rounded(cr, (struct rect){-8, -6, 21, 21}, 6);
    paint_fill(cr, COLOUR_INK, 0.3);
    path_rounded(cr, (struct rect){-9, -9, 18, 18}, 4 + style % 3);
    paint_solid(cr, colour_mix(BOARD_LIGHT_STONE, BOARD_DARK_STONE, style / 4.0), 1.8, 4);
    path_svg(cr, "M -6 -2 Q -6 -6 -1 -6");
    paint_stroke(cr, COLOUR_WHITE, 0.7, 1.6);
    if (style == 1) {
        path_svg(cr, "M 4 -8 L 1 -3 4 1");
        paint_stroke(cr, COLOUR_INK, 0.5, 1.2);
    } else if (style == 3) {
        path_circle(cr, 3, 3, 3);
        path_circle(cr, -1, 5, 2.2);
        paint_fill(cr, BOARD_MOSS, 1);
    }
}

struct PACKED stone_params {
    int style;
};

PAINTER(snake_stone_sprite, struct stone_params) {
    snake_paint_stone(cr, params->style);
}

struct PACKED sprout_params {
    int brightness;
};

PAINTER(snake_sprout_sprite, struct sprout_params) {
    path_rounded(cr, rect_inset(sprite->box, 2.5), 4);
    paint_fill(cr, COLOUR_YELLOW, 0.15 + 0.12 * params->brightness);
    path_rounded(cr, rect_inset(sprite->box, 2.5), 4);
    paint_stroke(cr, COLOUR_YELLOW, 0.9, 1.6);
}

static void draw_sprout(const struct scene *scene, const struct canvas *field, struct cell cell) {
    int brightness = (int)lround(2 + 2 * ease_wave(scene->age + 2 * (cell.x + cell.y), 36));
    struct sprite sprout = snake_sprout_sprite(rect_around((struct vec){0}, CELL, CELL),
                                               (struct sprout_params){brightness});
    sprite_draw(field, &sprout, cell_position(cell));
}

static void draw_stone(const struct scene *scene, const struct canvas *field, struct cell cell) {
    const struct snake_view *view = scene->view;
    int style = (cell.x * 7 + cell.y * 13 + cell.x * cell.y) % STONE_STYLES;
    struct sprite stone =
        snake_stone_sprite((struct rect){-16, -16, 32, 32}, (struct stone_params){style});
    double size = ease_pop(0.3 + view->wall_ages[cell.y][cell.x] / 12.0);
    sprite_draw_transformed(field, &stone, cell_position(cell), transform_of(size, 1));
}

void snake_draw_board(const struct scene *scene, const struct canvas *field) {
    const struct snake_state *state = scene->state;
    const struct snake_tuning *tuning = scene->content;
    struct rect box = rect_inset((struct rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, -2.5 * FENCE);
    struct sprite board = snake_board_sprite(box, (struct board_params){tuning->classic_colours});
    sprite_draw(field, &board, (struct vec){0});
    for (int16_t y = 0; y < SNAKE_ROWS; y++) {
        for (int16_t x = 0; x < SNAKE_COLUMNS; x++) {
            if (state->ground[y][x] == GROUND_SPROUT) {
                draw_sprout(scene, field, (struct cell){x, y});
            } else if (state->ground[y][x] == GROUND_WALL) {
                draw_stone(scene, field, (struct cell){x, y});
            }
        }
    }
}
