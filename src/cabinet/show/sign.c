#include "cabinet/show/sign.h"

#include "cabinet/show/coin_notice.h"
#include "cabinet/show/price.h"
#include "cabinet/widgets/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/logo.h"
#include "gfx/ui/widgets.h"

enum {
    HALO = 40,
    BULB_PITCH = 26,
    BULB_REACH = 17,
    SIGN_WIDTH = 520,
    GAP = 26,
    SMALLEST_WORDS = TEXT_SMALL * 3 / 4,
};

static void paint_bulb(cairo_t *cr, struct vec at, bool lit) {
    if (lit) {
        paint_glow(cr, at.x, at.y, BULB_REACH, COLOUR_YELLOW, 0.75);
    }
    path_circle(cr, at.x, at.y, 4.6);
    paint_fill(cr, lit ? SIGN_BULB_LIT : SIGN_BULB_DARK, 1);
}

struct PACKED sign_params {
    int phase;
    bool is_on;
};

// Paints the bulbs clockwise round the sign. Every third one is dark, starting with number `phase`.
static void paint_bulbs(cairo_t *cr, struct rect path, const struct sign_params *params) {
    int across = BULB_PHASES * MAX((int)lround(path.width / BULB_PITCH / BULB_PHASES), 1);
    int down = BULB_PHASES * MAX((int)lround(path.height / BULB_PITCH / BULB_PHASES), 1);
    for (int bulb = 0; bulb < 2 * (across + down); bulb++) {
        int along = bulb % (across + down);
        struct vec share = {fmin((double)along / across, 1), fmax(along - across, 0) / down};
        if (bulb >= across + down) {
            share = (struct vec){1 - share.x, 1 - share.y};
        }
        paint_bulb(cr, (struct vec){path.x + share.x * path.width, path.y + share.y * path.height},
                   params->is_on && bulb % BULB_PHASES != params->phase);
    }
}

SET_PAINTER(cabinet_sign_sprite, struct sign_params, phase, BULB_PHASES) {
    struct rect board = rect_inset(sprite->box, HALO);
    for (int reach = HALO - 4; params->is_on && reach > 0; reach -= 4) {
        path_rounded(cr, rect_inset(board, -reach), 18 + reach);
        paint_fill(cr, COLOUR_PLAYER2, 0.03);
    }
    path_rounded(cr, board, 16);
    paint_solid(cr, params->is_on ? SIGN_FRAME : colour_shade(SIGN_FRAME), 4, 5);
    path_rounded(cr, rect_inset(board, SIGN_BORDER), 6);
    paint_gradient(cr, SIGN_FACE_TOP, SIGN_FACE_BOTTOM);
    paint_bulbs(cr, rect_inset(board, 10), params);
}

void sign_draw_board(const struct canvas *canvas, struct rect rect, int tick) {
    struct sprite sign = cabinet_sign_sprite(
        rect_inset((struct rect){0, 0, rect.width, rect.height}, -HALO),
        (struct sign_params){MAX(tick, 0) / BULB_STEP_TICKS % BULB_PHASES, tick >= 0});
    sprite_draw(canvas, &sign, (struct vec){rect.x, rect.y});
}

SET_PAINTER(cabinet_bulb_row_sprite, struct sign_params, phase, BULB_PHASES) {
    cairo_rectangle(cr, -4, -7, sprite->box.width + 8, 14);
    paint_solid(cr, SIGN_FRAME, 2, 3);
    for (int bulb = 0; bulb * BULB_PITCH < sprite->box.width; bulb++) {
        paint_bulb(cr, (struct vec){(bulb + 0.3) * BULB_PITCH, 0},
                   bulb % BULB_PHASES != params->phase);
    }
}

void sign_draw_bulbs(const struct canvas *canvas, double y, int tick) {
    struct sprite row =
        cabinet_bulb_row_sprite((struct rect){0, -BULB_REACH, canvas->width, 2 * BULB_REACH},
                                (struct sign_params){tick / BULB_STEP_TICKS % BULB_PHASES, true});
    sprite_draw(canvas, &row, (struct vec){0, y});
}

static bool fits_in_lines(const char *text, double size, struct rect box) {
    double room = box.height / (1.2 * size);
    return room >= 2 && text_count_lines(text, size, box.width) <= room;
}

void sign_draw_words(const struct canvas *canvas, const char *text, struct rect box,
                     struct text_style style) {
    // The text takes the largest size at which it is whole, on however many lines.
    while (style.size > SMALLEST_WORDS && text_width(text, style.size) > box.width &&
           !fits_in_lines(text, style.size, box)) {
        style.size = fmax(floor(style.size * 0.93), SMALLEST_WORDS);
    }
    if (text_width(text, style.size) > box.width) {
        text_draw_wrapped(canvas, text, box, style);
        return;
    }
    double share = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_RIGHT ? 1 : 0.5;
    text_draw(canvas, text, (struct vec){box.x + share * box.width, rect_centre(box).y - 2}, style);
}

static void draw_price(const struct cabinet_settings *settings, const struct canvas *canvas,
                       struct rect room, int tick) {
    g_autofree char *price = price_describe(settings);
    struct rect box = rect_around(
        rect_centre(room), fmin(round(text_width(price, TEXT_LARGE)) + 76, room.width - 16), 80);
    box.x += 8;
    widget_panel(canvas, box, COLOUR_YELLOW);
    coin_draw(canvas, (struct vec){box.x, rect_centre(box).y}, 25, MIN(tick % 180, 64));
    sign_draw_words(canvas, price, (struct rect){box.x + 32, box.y + 6, box.width - 44, 68},
                    (struct text_style){.size = TEXT_LARGE, .colour = COLOUR_TEXT});
}

void sign_draw_heading(const struct collection *collection, const struct canvas *canvas,
                       struct rect room, int tick) {
    const struct cabinet_settings *settings = &collection->settings->cabinet;
    const struct logo *logo = collection->logo;
    const char *name = settings->name[0] ? settings->name : "MARQUEE";
    double size = (room.height - 2 * SIGN_BORDER) * 0.9;
    struct rect sign = room;
    struct rect side = room;
    if (canvas_shape(canvas->width) == SHAPE_TALL) {
        side.width = logo ? logo_fit(logo, (struct rect){0, 0, 120, room.height}).width : -12;
        sign.x += side.width + 12;
        sign.width -= side.width + 12;
    } else {
        bool is_flanked = logo || !settings->free_play;
        double widest = room.width * (is_flanked ? 0.54 : 0.9);
        sign = rect_around(rect_centre(room),
                           round(fmin(fmax(text_width(name, size) + 90, SIGN_WIDTH), widest)),
                           room.height);
        side.width = sign.x - room.x - GAP;
        if (!settings->free_play) {
            draw_price(settings, canvas,
                       (struct rect){sign.x + sign.width + GAP, room.y, side.width, room.height},
                       tick);
        }
    }
    sign_draw_board(canvas, sign, tick);
    struct rect face = rect_inset(sign, SIGN_BORDER);
    sign_draw_words(canvas, name, (struct rect){face.x + 12, face.y, face.width - 24, face.height},
                    (struct text_style){.size = size, .colour = COLOUR_YELLOW, .display = true});
    if (logo) {
        logo_draw(logo, canvas, side);
    }
}
