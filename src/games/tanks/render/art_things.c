// Power-ups, flags, flying bits and the pictures of the tips.
#include "games/tanks/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

uint32_t tanks_power_colour(enum power power) {
    static const uint32_t colours[POWER_KINDS] = {0xff8a3d,      0xc792ff, 0xff5d6c,
                                                  COLOUR_YELLOW, 0x5ce67a, 0x5aa9ff};
    return colours[power];
}

void tanks_paint_power_symbol(cairo_t *cr, enum power power) {
    static const char *const shapes[POWER_KINDS] = {
        "M 0 -42 L 40 2 17 2 17 38 -17 38 -17 2 -40 2 Z",
        "M 0 42 L 40 -2 17 -2 17 -38 -17 -38 -17 -2 -40 -2 Z",
        "M 0 40 C -70 -8 -30 -60 0 -20 C 30 -60 70 -8 0 40 Z",
        "M 14 -46 L -32 8 -5 8 -14 46 32 -10 5 -10 Z",
        ("M -12 -19 L 14 -19 Q 36 -16 46 0 Q 36 16 14 19 L -12 19 Z M -46 -17 L -24 -17 -24 -7 "
         "-46 -7 Z M -46 7 L -24 7 -24 17 -46 17 Z"),
        "M -30 -40 L 30 -40 Q 30 -12 8 0 Q 30 12 30 40 L -30 40 Q -30 12 -8 0 Q -30 -12 -30 -40 Z",
    };
    path_svg(cr, shapes[power]);
    paint_solid(cr, tanks_power_colour(power), 6, 9);
}

void tanks_paint_power(cairo_t *cr, enum power power) {
    path_rounded(cr, (struct rect){-42, -44, 84, 84}, 20);
    paint_solid(cr, tanks_power_colour(power), 5, 7);
    path_rounded(cr, (struct rect){-35, -37, 70, 70}, 14);
    paint_fill(cr, COLOUR_PANEL, 1);
    cairo_save(cr);
    cairo_translate(cr, -4, -9);
    cairo_scale(cr, 0.6, 0.6);
    tanks_paint_power_symbol(cr, power);
    cairo_restore(cr);
    // Thickened, because it is small on the field.
    for (int layer = 0; layer < 2; layer++) {
        text_path(cr, tanks_power_marks[power], (struct vec){17, 23}, 46);
        paint_stroke(cr, layer ? COLOUR_WHITE : COLOUR_INK, 1, layer ? 3.6 : 13);
    }
    text_path(cr, tanks_power_marks[power], (struct vec){17, 23}, 46);
    paint_fill(cr, COLOUR_WHITE, 1);
}

void tanks_paint_flag(cairo_t *cr, uint32_t colour, int player, int flutter) {
    double wave = 9 * ease_wave(flutter, 6);
    path_rounded(cr, (struct rect){-32, -42, 7, 88}, 3);
    paint_solid(cr, COLOUR_TEXT, 4, 2);
    cairo_move_to(cr, -24, -38);
    if (player == 0) {
        cairo_curve_to(cr, 0, -38 + wave, 20, -38 - wave, 44, -38 + wave / 2);
        cairo_line_to(cr, 44, 8 + wave / 2);
    } else {
        cairo_curve_to(cr, 0, -38 + wave, 20, -38 - wave, 46, -38 + wave / 2);
        cairo_line_to(cr, 30, -15);
        cairo_line_to(cr, 46, 8 + wave / 2);
    }
    cairo_curve_to(cr, 20, 8 - wave, 0, 8 + wave, -24, 8);
    cairo_close_path(cr);
    paint_solid(cr, colour, 4, 7);
    if (player == 0) {
        path_star(cr, 8, -16, 16, 7, 5);
        paint_fill(cr, COLOUR_WHITE, 1);
    } else {
        path_svg(cr, "M -13 -26 L -4 -16 -13 -6 M 3 -26 L 12 -16 3 -6");
        paint_stroke(cr, COLOUR_WHITE, 1, 6);
    }
    path_circle(cr, -28.5, -43, 6);
    paint_solid(cr, COLOUR_YELLOW, 3, 2);
}

static void path_puff(cairo_t *cr, double radius, double turn) {
    path_circle(cr, 0, 0, radius * 0.7);
    for (int lobe = 0; lobe < 5; lobe++) {
        double angle = turn + lobe * TAU / 5;
        path_circle(cr, cos(angle) * radius * 0.5, sin(angle) * radius * 0.5,
                    radius * (0.48 - 0.05 * (lobe % 3)));
    }
}

static void paint_fireball(cairo_t *cr, double spent) {
    double radius = 46 * ease_out(0.25 + spent * 2.5) * (1 - spent * spent * spent);
    path_puff(cr, radius, spent);
    paint_fill(cr, colour_mix(0xff5a2e, 0x7a2a3c, spent * 1.4 - 0.4), 1);
    path_puff(cr, radius * (0.85 - 0.7 * spent), 1 + spent);
    paint_fill(cr, 0xffb02e, 1);
    path_puff(cr, radius * fmax(0.65 - spent, 0), 2 + spent);
    paint_fill(cr, 0xfffbe0, 1);
}

void tanks_paint_bit(cairo_t *cr, const struct sprite *sprite) {
    double spent = (double)(sprite->variant % BIT_STEPS) / BIT_STEPS;
    enum bit_kind kind = (enum bit_kind)(sprite->variant / BIT_STEPS);
    cairo_scale(cr, sprite->box.width / 100, sprite->box.width / 100);
    if (kind == BIT_FIRE) {
        paint_fireball(cr, spent);
    } else if (kind == BIT_SMOKE || kind == BIT_DUST) {
        double radius = lerp(24, 48, ease_out(spent));
        double alpha = (kind == BIT_SMOKE ? 0.8 : 0.4) * (1 - spent);
        path_puff(cr, radius, spent);
        paint_fill(cr, kind == BIT_SMOKE ? 0x4a4160 : 0xe8d2c0, alpha);
        cairo_translate(cr, -4, -6);
        path_puff(cr, radius * 0.7, spent);
        paint_fill(cr, kind == BIT_SMOKE ? 0xc4bbd9 : COLOUR_WHITE, alpha * 0.6);
    } else {
        double size = 1 - 0.7 * spent * spent;
        cairo_rotate(cr, 9 * ease_out(spent));
        cairo_scale(cr, size, size);
        path_svg(cr, kind == BIT_SPLINTER ? "M -42 -8 L 20 -11 42 -4 24 2 34 10 -36 10 -28 1 Z"
                                          : "M -28 -18 L 8 -28 30 6 0 12 -16 28 Z");
        paint_solid(cr, kind == BIT_SPLINTER ? 0xf5b96b : COLOUR_IRON, 6, 6);
    }
}

static void paint_wall_sample(cairo_t *cr) {
    cairo_scale(cr, 2.6, 2.6);
    struct grid wood = {{0x1, 0x3, 0x3}};
    struct grid iron = {{0x4, 0x4, 0x4}};
    for (int i = 0; i < 9; i++) {
        struct cell cell = {i % 3, i / 3};
        cairo_save(cr);
        cairo_translate(cr, cell.x * TILE - 15, cell.y * TILE - 15);
        if (grid_has(&iron, cell.x, cell.y)) {
            tanks_paint_iron(cr, tanks_joined(&iron, cell.x, cell.y));
        } else if (grid_has(&wood, cell.x, cell.y)) {
            tanks_paint_wood(cr, tanks_joined(&wood, cell.x, cell.y), cell.y % 2 * 3);
        }
        cairo_restore(cr);
    }
}

void tanks_paint_tip_icon(cairo_t *cr, const struct sprite *sprite) {
    if (sprite->variant < POWER_KINDS) {
        tanks_paint_power(cr, (enum power)sprite->variant);
    } else if (sprite->variant == TIP_WALLS) {
        paint_wall_sample(cr);
    } else if (sprite->variant == TIP_FLAG) {
        cairo_scale(cr, 0.92, 0.92);
        tanks_paint_flag(cr, COLOUR_PLAYER2, 1, 1);
    } else {
        cairo_scale(cr, 0.72, 0.72);
        tanks_paint_whole_tank(cr, COLOUR_PLAYER2, 1);
        cairo_translate(cr, -24, -22);
        paint_fireball(cr, 0.2);
    }
}
