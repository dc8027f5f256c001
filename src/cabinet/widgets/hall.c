#include "cabinet/widgets/hall.h"

#include "base/rng.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    HORIZON = 500,
    TWINKLES = 16,
    SIGN_HALO = 40,
    BULB_PITCH = 26,
    BULB_STEP_TICKS = 9,
};

static void paint_searchlights(cairo_t *cr, double width) {
    for (int beam = -5; beam <= 5; beam++) {
        double angle = beam * 0.29;
        cairo_move_to(cr, width / 2, HORIZON + 160);
        cairo_arc(cr, width / 2, HORIZON + 160, width + CANVAS_HEIGHT, angle - TAU / 4 - 0.07,
                  angle - TAU / 4 + 0.07);
        paint_fill(cr, 0x8a6bff, 0.06);
    }
}

static void paint_skyline(cairo_t *cr, double width, struct rng *rng, uint32_t colour,
                          double tallest) {
    for (int x = -10; x < width;) {
        int across = 40 + rng_below(rng, 50);
        int height = (int)rng_between(rng, tallest * 0.35, tallest);
        cairo_rectangle(cr, x, HORIZON - height, across - 3, height);
        paint_fill(cr, colour, 1);
        for (int y = HORIZON - height + 10; y < HORIZON - 12; y += 16) {
            for (int column = x + 7; column < x + across - 14; column += 12) {
                if (rng_chance(rng, 0.28)) {
                    cairo_rectangle(cr, column, y, 5, 8);
                    paint_fill(cr, rng_chance(rng, 0.7) ? COLOUR_YELLOW : COLOUR_PLAYER1, 0.45);
                }
            }
        }
        x += across;
    }
}

static void paint_floor(cairo_t *cr, double width) {
    cairo_rectangle(cr, 0, HORIZON, width, CANVAS_HEIGHT - HORIZON);
    paint_gradient(cr, 0x2b1257, COLOUR_GROUND);
    for (int line = -24; line <= 24; line++) {
        cairo_move_to(cr, width / 2 + line * 44, HORIZON);
        cairo_line_to(cr, width / 2 + line * 170, CANVAS_HEIGHT);
    }
    for (int line = 0; line < 8; line++) {
        cairo_move_to(cr, 0, HORIZON + 3.6 * line * (line + 2));
        cairo_rel_line_to(cr, width, 0);
    }
    paint_stroke(cr, COLOUR_PLAYER2, 0.35, 2);
}

static void paint_hall(cairo_t *cr, const struct sprite *sprite) {
    double width = sprite->box.width;
    struct rng rng = rng_seeded(7, 0);
    cairo_rectangle(cr, -2, -2, width + 4, CANVAS_HEIGHT + 4);
    paint_gradient(cr, COLOUR_GROUND, 0x5a1f7d);
    paint_searchlights(cr, width);
    for (int star = 0; star < width / 9; star++) {
        double x = rng_between(&rng, 0, width);
        double y = rng_between(&rng, 0, HORIZON - 120);
        path_circle(cr, x, y, rng_between(&rng, 0.6, 1.5));
        paint_fill(cr, COLOUR_TEXT, rng_between(&rng, 0.2, 0.7));
    }
    paint_skyline(cr, width, &rng, 0x2a1859, 250);
    paint_skyline(cr, width, &rng, 0x180f3a, 140);
    paint_floor(cr, width);
}

static void paint_twinkle(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, 12, COLOUR_TEXT, 0.1 * sprite->variant);
    path_star(cr, 0, 0, 2 + 1.6 * sprite->variant, 1.3, 4);
    paint_fill(cr, COLOUR_TEXT, 0.9);
}

void hall_draw(const struct canvas *canvas, int tick) {
    sprite_draw_backdrop(canvas, paint_hall, 0);
    struct rng rng = rng_seeded(11, 0);
    for (int i = 0; i < TWINKLES; i++) {
        double x = rng_between(&rng, 0, canvas->width);
        double y = rng_between(&rng, 10, 190);
        int size = (int)lround(2 + 2 * ease_wave(tick + 47 * i, 150 + 11 * i));
        sprite_draw(canvas, &(struct sprite){paint_twinkle, {-12, -12, 24, 24}, .variant = size},
                    (struct vec){x, y});
    }
}

static void paint_bulb(cairo_t *cr, struct vec at, bool lit) {
    if (lit) {
        paint_glow(cr, at.x, at.y, 17, COLOUR_YELLOW, 0.75);
    }
    path_circle(cr, at.x, at.y, 4.6);
    paint_fill(cr, lit ? 0xfffbe6 : 0xc98a3a, 1);
}

// Clockwise round the board, with every third bulb dark from `phase` on.
static void paint_bulbs(cairo_t *cr, struct rect path, int phase) {
    int across = 3 * (int)lround(path.width / BULB_PITCH / 3);
    int down = 3;
    for (int bulb = 0; bulb < 2 * (across + down); bulb++) {
        int along = bulb % (across + down);
        struct vec share = {fmin((double)along / across, 1), fmax(along - across, 0) / down};
        if (bulb >= across + down) {
            share = (struct vec){1 - share.x, 1 - share.y};
        }
        paint_bulb(cr, (struct vec){path.x + share.x * path.width, path.y + share.y * path.height},
                   bulb % 3 != phase);
    }
}

static void paint_sign(cairo_t *cr, const struct sprite *sprite) {
    struct rect board = rect_inset(sprite->box, SIGN_HALO);
    for (int reach = SIGN_HALO - 4; reach > 0; reach -= 4) {
        path_rounded(cr, rect_inset(board, -reach), 18 + reach);
        paint_fill(cr, COLOUR_PLAYER2, 0.03);
    }
    path_rounded(cr, board, 16);
    paint_solid(cr, 0xc2255c, 4, 5);
    path_rounded(cr, rect_inset(board, 19), 6);
    paint_gradient(cr, 0x1a0f3c, 0x3b1560);
    paint_bulbs(cr, rect_inset(board, 10), sprite->variant);
    text_paint(cr, "MARQUEE", (struct vec){board.width / 2, board.height / 2 - 2},
               (struct text_style){
                   .size = (board.height - 38) * 0.9, .colour = COLOUR_YELLOW, .display = true});
}

void hall_draw_sign(const struct canvas *canvas, struct rect rect, int tick) {
    struct sprite sign = {paint_sign,
                          rect_inset((struct rect){0, 0, rect.width, rect.height}, -SIGN_HALO),
                          .variant = tick / BULB_STEP_TICKS % 3, .set_size = 3};
    sprite_draw(canvas, &sign, (struct vec){rect.x, rect.y});
}
