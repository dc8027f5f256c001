#include "cabinet/show/banner.h"

#include "cabinet/show/coin_notice.h"
#include "cabinet/show/price.h"
#include "cabinet/show/sign.h"
#include "cabinet/widgets/palette.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/logo.h"
#include "gfx/ui/widgets.h"

enum {
    CONTENT_TOP = BANNER_TOP + 16,
    CONTENT_HEIGHT = 56,
    GAP = 14,
    TURN_TICKS = 3 * TICKS_PER_SECOND,
    BLINK_TICKS = 40,
};

PLAIN_PAINTER(cabinet_banner_sprite) {
    struct rect box = rect_inset(sprite->box, -2);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    paint_gradient(cr, SIGN_FACE_BOTTOM, COLOUR_INK);
}

// Either the logo or the name may be left out, with NULL or "".
static void draw_owner(const struct logo *logo, const char *name, const struct canvas *canvas,
                       struct rect box) {
    if (logo) {
        struct rect room = box;
        room.width *= name[0] ? 0.38 : 1;
        room.width = logo_fit(logo, room).width;
        logo_draw(logo, canvas, room);
        box.x += room.width + 10;
        box.width -= room.width + 10;
    }
    if (name[0]) {
        sign_draw_words(
            canvas, name, box,
            (struct text_style){
                .size = 42, .colour = COLOUR_YELLOW, .align = ALIGN_LEFT, .display = true});
    }
}

static void draw_title(const struct game *game, const struct canvas *canvas, struct rect box) {
    sign_draw_words(canvas, _(game->title), box,
                    (struct text_style){.size = 42, .colour = game->colour, .display = true});
}

static void draw_prompt(const struct banner *banner, const struct canvas *canvas, struct rect box) {
    sign_draw_words(
        canvas, credits_can_pay(banner->credits, 1) ? _("PRESS ANY BUTTON") : _("INSERT COIN"), box,
        (struct text_style){.size = 40,
                            .colour = banner->tick / BLINK_TICKS % 2 ? COLOUR_TEXT : COLOUR_PLAYER1,
                            .display = true});
}

// Draws the price on a pill at the right end of `room`, and returns the width that it took.
static double draw_price(const struct banner *banner, const struct canvas *canvas,
                         struct rect room) {
    g_autofree char *price = price_describe(banner->credits->prices);
    // A long price needs the coin's room.
    bool has_coin =
        !credits_are_free(banner->credits) && text_width(price, TEXT_BODY) + 72 < room.width;
    double coin = has_coin ? 36 : 0;
    double width = fmin(round(text_width(price, 38)) + 36 + coin, room.width);
    struct rect pill = {room.x + room.width - width, room.y + 3, width, room.height - 6};
    widget_pill(canvas, pill, COLOUR_YELLOW);
    if (has_coin) {
        coin_draw(canvas, (struct vec){pill.x + 16, rect_centre(pill).y}, 25,
                  MIN(banner->tick % TURN_TICKS, 64));
    }
    sign_draw_words(canvas, price,
                    (struct rect){pill.x + 14 + coin, pill.y - 1, width - 30 - coin, pill.height},
                    (struct text_style){.size = 38, .colour = COLOUR_INK, .bare = true});
    return width;
}

// An upright screen has room for the price and one more thing, so the others take turns.
static void draw_upright(const struct banner *banner, const struct canvas *canvas,
                         struct rect row) {
    double half = round(row.width * 0.5);
    row.width -= draw_price(banner, canvas,
                            (struct rect){row.x + row.width - half, row.y, half, row.height}) +
                 GAP;
    const struct logo *logo = banner->collection->logo;
    const char *name = banner->collection->settings->cabinet.name;
    int turn = banner->tick / TURN_TICKS % 4;
    if (turn == 0) {
        draw_title(banner->game, canvas, row);
    } else if (turn == 2 && name[0]) {
        draw_owner(NULL, name, canvas, row);
    } else if (turn == 3 && logo) {
        logo_draw(logo, canvas, row);
    } else {
        draw_prompt(banner, canvas, row);
    }
}

void banner_draw(const struct banner *banner, const struct canvas *canvas) {
    sprite_draw_opaque(canvas, cabinet_banner_sprite((struct rect){0, BANNER_TOP, canvas->width,
                                                                   CANVAS_HEIGHT - BANNER_TOP}));
    sign_draw_bulbs(canvas, BANNER_TOP + 7, banner->tick);
    struct rect safe = canvas_safe_area(canvas->width);
    struct rect row = {safe.x, CONTENT_TOP, safe.width, CONTENT_HEIGHT};
    if (canvas_shape(canvas->width) == SHAPE_TALL) {
        draw_upright(banner, canvas, row);
        return;
    }
    double owner = round(row.width * 0.32);
    double title = round(row.width * 0.18);
    double rest = row.x + owner + title + 2 * GAP;
    double end = row.x + row.width;
    const struct logo *logo = banner->collection->logo;
    const char *name = banner->collection->settings->cabinet.name;
    draw_owner(logo, logo || name[0] ? name : "MARQUEE", canvas,
               (struct rect){row.x, row.y, owner, row.height});
    draw_title(banner->game, canvas, (struct rect){row.x + owner + GAP, row.y, title, row.height});
    double widest = round(row.width * 0.26);
    end -= draw_price(banner, canvas, (struct rect){end - widest, row.y, widest, row.height});
    draw_prompt(banner, canvas, (struct rect){rest, row.y, end - rest - 2 * GAP, row.height});
}
