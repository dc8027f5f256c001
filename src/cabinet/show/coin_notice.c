#include "cabinet/show/coin_notice.h"

#include "base/language.h"
#include "cabinet/widgets/palette.h"
#include "cabinet/widgets/tab.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    PILL_HEIGHT = 42,
    TURN_STEPS = 8,
    TICKS_A_STEP = 4,
    HOP_TICKS = 30,
};

struct PACKED coin_params {
    int step;
};

SET_PAINTER(cabinet_coin_sprite, struct coin_params, step, TURN_STEPS) {
    double face = fmax(fabs(cos(TAU / 2 * params->step / TURN_STEPS)), 0.12);
    cairo_scale(cr, sprite->box.height / 100, sprite->box.height / 100);
    path_ellipse(cr, 7 * (1 - face), 0, 42 * face + 3, 42, 0);
    paint_solid(cr, COIN_RIM, 6, 0);
    path_ellipse(cr, 0, 0, 42 * face, 42, 0);
    paint_solid(cr, COLOUR_YELLOW, 2, 6 * face);
    cairo_scale(cr, face, 1);
    path_star(cr, 0, 1, 28, 12, 5);
    paint_fill(cr, COIN_RIM, 1);
}

void coin_draw(const struct canvas *canvas, struct vec at, double radius, int age) {
    struct sprite coin =
        cabinet_coin_sprite(rect_around((struct vec){0}, 2.4 * radius, 2.4 * radius),
                            (struct coin_params){age / TICKS_A_STEP % TURN_STEPS});
    sprite_draw(canvas, &coin, at);
}

// The pill takes the place of the footer's credits, and the coin jumps out of it and falls back.
static void draw_pill(const struct canvas *canvas, const char *text, int age) {
    struct rect safe = canvas_safe_area(canvas->width);
    double width = round(text_width(text, TEXT_BODY)) + 92;
    struct vec at = {safe.x + safe.width - width / 2, safe.y + safe.height - PILL_HEIGHT / 2.0};
    if (canvas_shape(canvas->width) == SHAPE_TALL) {
        at = (struct vec){canvas->width / 2, FOOTER_TOP - PILL_HEIGHT / 2.0 + 4};
    }
    widget_pill(canvas, rect_around(at, width, PILL_HEIGHT), COLOUR_YELLOW);
    text_draw_transformed(
        canvas, text, (struct vec){at.x + 22, at.y - 2},
        (struct text_style){.size = TEXT_BODY, .colour = COLOUR_INK, .bare = true},
        transform_of(1.25 - 0.25 * ease_out(age / 12.0), 1));
    double hop = 64 * ease_wave(MIN(age, HOP_TICKS), 2 * HOP_TICKS);
    coin_draw(canvas, (struct vec){at.x - width / 2 + 24, at.y - hop}, 27,
              MIN(age, 2 * TURN_STEPS * TICKS_A_STEP));
}

void coin_notice_draw(const struct credits *credits, const struct game_renderer *playing,
                      const struct canvas *canvas) {
    if (credits->coin_ticks == 0 || credits->refused_ticks > 0) {
        return;
    }
    // The count waits until it is on the disk, but the answer does not.
    bool is_saved = credits->shown == credits_count(credits) &&
                    credits->shown_odd_coins == credits_odd_coins(credits);
    g_autofree char *text = is_saved ? credits_label(credits) : g_strdup(_("THANK YOU!"));
    if (playing) {
        tab_draw(canvas, playing, (struct tab){text, .colour = COLOUR_YELLOW});
    } else {
        draw_pill(canvas, text, COIN_TICKS - credits->coin_ticks);
    }
}
