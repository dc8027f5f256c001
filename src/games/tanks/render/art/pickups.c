#include "games/tanks/render/art/pickups.h"

#include "games/tanks/render/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

static void paint_power_symbol(cairo_t *cr, enum power power) {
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
    paint_solid(cr, tanks_power_colours[power], 6, 9);
}

void tanks_paint_plaque(cairo_t *cr, uint32_t colour) {
    path_rounded(cr, (struct rect){-42, -44, 84, 84}, 20);
    paint_solid(cr, colour, 5, 7);
    path_rounded(cr, (struct rect){-35, -37, 70, 70}, 14);
    paint_fill(cr, COLOUR_PANEL, 1);
}

void tanks_paint_powerup(cairo_t *cr, enum power power) {
    tanks_paint_plaque(cr, tanks_power_colours[power]);
    paint_push(cr, -4, -9, 0.6, 0);
    paint_power_symbol(cr, power);
    cairo_restore(cr);
    // The label is thickened, because it is small on the field.
    for (int layer = 0; layer < 2; layer++) {
        text_path(cr, tanks_power_marks[power], (struct vec){17, 23}, 46);
        paint_stroke(cr, layer ? COLOUR_WHITE : COLOUR_INK, 1, layer ? 3.6 : 13);
    }
    text_path(cr, tanks_power_marks[power], (struct vec){17, 23}, 46);
    paint_fill(cr, COLOUR_WHITE, 1);
}

SET_PAINTER(tanks_powerup_sprite, struct power_params, power, POWER_KINDS) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, tanks_power_colours[params->power], 1);
    cairo_scale(cr, 0.31, 0.31);
    tanks_paint_powerup(cr, params->power);
}

PAINTER(tanks_power_icon_sprite, struct power_params) {
    cairo_scale(cr, sprite->box.width / 104, sprite->box.width / 104);
    paint_power_symbol(cr, params->power);
}

void tanks_paint_flag(cairo_t *cr, int owner, int frame) {
    double wave = 9 * ease_wave(frame, FLAG_FRAMES);
    path_rounded(cr, (struct rect){-32, -42, 7, 88}, 3);
    paint_solid(cr, COLOUR_TEXT, 4, 2);
    cairo_move_to(cr, -24, -38);
    if (owner == 0) {
        cairo_curve_to(cr, 0, -38 + wave, 20, -38 - wave, 44, -38 + wave / 2);
        cairo_line_to(cr, 44, 8 + wave / 2);
    } else {
        cairo_curve_to(cr, 0, -38 + wave, 20, -38 - wave, 46, -38 + wave / 2);
        cairo_line_to(cr, 30, -15);
        cairo_line_to(cr, 46, 8 + wave / 2);
    }
    cairo_curve_to(cr, 20, 8 - wave, 0, 8 + wave, -24, 8);
    cairo_close_path(cr);
    paint_solid(cr, colour_of_player(owner), 4, 7);
    if (owner == 0) {
        path_star(cr, 8, -16, 16, 7, 5);
        paint_fill(cr, COLOUR_WHITE, 1);
    } else {
        path_svg(cr, "M -13 -26 L -4 -16 -13 -6 M 3 -26 L 12 -16 3 -6");
        paint_stroke(cr, COLOUR_WHITE, 1, 6);
    }
    path_circle(cr, -28.5, -43, 6);
    paint_solid(cr, COLOUR_YELLOW, 3, 2);
}

SET_PAINTER(tanks_flag_sprite, struct flag_params, frame, FLAG_FRAMES) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, colour_light(colour_of_player(params->owner)), 0.7);
    cairo_scale(cr, 0.34, 0.34);
    tanks_paint_flag(cr, params->owner, params->frame);
}

PAINTER(tanks_flag_icon_sprite, struct flag_params) {
    cairo_scale(cr, sprite->box.width / 106, sprite->box.width / 106);
    tanks_paint_flag(cr, params->owner, params->frame);
}
