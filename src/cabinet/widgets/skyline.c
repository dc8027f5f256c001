#include "cabinet/widgets/skyline.h"

#include "base/rng.h"
#include "cabinet/widgets/palette.h"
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
    BULB_PHASES = 3,
};

static void paint_searchlights(cairo_t *cr, double width) {
    for (int beam = -5; beam <= 5; beam++) {
        double angle = beam * 0.29;
        cairo_move_to(cr, width / 2, HORIZON + 160);
        cairo_arc(cr, width / 2, HORIZON + 160, width + CANVAS_HEIGHT, angle - TAU / 4 - 0.07,
                  angle - TAU / 4 + 0.07);
        paint_fill(cr, SKYLINE_SEARCHLIGHT, 0.06);
    }
}

static void paint_buildings(cairo_t *cr, double width, struct rng *rng, uint32_t colour,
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
    paint_gradient(cr, SKYLINE_FLOOR, COLOUR_GROUND);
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

PLAIN_PAINTER(cabinet_skyline_sprite) {
    double width = sprite->box.width;
    struct rng rng = rng_seeded(7, 0);
    cairo_rectangle(cr, -2, -2, width + 4, CANVAS_HEIGHT + 4);
    paint_gradient(cr, COLOUR_GROUND, SKYLINE_HORIZON);
    paint_searchlights(cr, width);
    for (int star = 0; star < width / 9; star++) {
        double x = rng_between(&rng, 0, width);
        double y = rng_between(&rng, 0, HORIZON - 120);
        path_circle(cr, x, y, rng_between(&rng, 0.6, 1.5));
        paint_fill(cr, COLOUR_TEXT, rng_between(&rng, 0.2, 0.7));
    }
    paint_buildings(cr, width, &rng, SKYLINE_FAR_BUILDINGS, 250);
    paint_buildings(cr, width, &rng, SKYLINE_NEAR_BUILDINGS, 140);
    paint_floor(cr, width);
}

struct PACKED twinkle_params {
    int size;
};

PAINTER(cabinet_twinkle_sprite, struct twinkle_params) {
    paint_glow(cr, 0, 0, 12, COLOUR_TEXT, 0.1 * params->size);
    path_star(cr, 0, 0, 2 + 1.6 * params->size, 1.3, 4);
    paint_fill(cr, COLOUR_TEXT, 0.9);
}

void skyline_draw(const struct canvas *canvas, int tick) {
    sprite_draw_opaque(canvas, cabinet_skyline_sprite(canvas_whole(canvas->width)));
    struct rng rng = rng_seeded(11, 0);
    for (int i = 0; i < TWINKLES; i++) {
        double x = rng_between(&rng, 0, canvas->width);
        double y = rng_between(&rng, 10, 190);
        int size = (int)lround(2 + 2 * ease_wave(tick + 47 * i, 150 + 11 * i));
        struct sprite twinkle =
            cabinet_twinkle_sprite((struct rect){-12, -12, 24, 24}, (struct twinkle_params){size});
        sprite_draw(canvas, &twinkle, (struct vec){x, y});
    }
}

static void paint_bulb(cairo_t *cr, struct vec at, bool lit) {
    if (lit) {
        paint_glow(cr, at.x, at.y, 17, COLOUR_YELLOW, 0.75);
    }
    path_circle(cr, at.x, at.y, 4.6);
    paint_fill(cr, lit ? SIGN_BULB_LIT : SIGN_BULB_DARK, 1);
}

// Paints the bulbs clockwise round the sign. Every third one is dark, starting with number `phase`.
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
                   bulb % BULB_PHASES != phase);
    }
}

struct PACKED sign_params {
    int phase;
};

SET_PAINTER(cabinet_sign_sprite, struct sign_params, phase, BULB_PHASES) {
    struct rect board = rect_inset(sprite->box, SIGN_HALO);
    for (int reach = SIGN_HALO - 4; reach > 0; reach -= 4) {
        path_rounded(cr, rect_inset(board, -reach), 18 + reach);
        paint_fill(cr, COLOUR_PLAYER2, 0.03);
    }
    path_rounded(cr, board, 16);
    paint_solid(cr, SIGN_FRAME, 4, 5);
    path_rounded(cr, rect_inset(board, 19), 6);
    paint_gradient(cr, SIGN_FACE_TOP, SIGN_FACE_BOTTOM);
    paint_bulbs(cr, rect_inset(board, 10), params->phase);
    text_paint(cr, "MARQUEE", (struct vec){board.width / 2, board.height / 2 - 2},
               (struct text_style){
                   .size = (board.height - 38) * 0.9, .colour = COLOUR_YELLOW, .display = true});
}

void skyline_draw_sign(const struct canvas *canvas, struct rect rect, int tick) {
    struct rect box = rect_inset((struct rect){0, 0, rect.width, rect.height}, -SIGN_HALO);
    struct sprite sign =
        cabinet_sign_sprite(box, (struct sign_params){tick / BULB_STEP_TICKS % BULB_PHASES});
    sprite_draw(canvas, &sign, (struct vec){rect.x, rect.y});
}
