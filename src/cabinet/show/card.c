#include "cabinet/show/card.h"

#include <glib.h>

#include "cabinet/widgets/title_art.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/small_text.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    // On a coarse screen, a closed card that is narrower than this has no room for a legible title.
    LEAST_TITLED_WIDTH = 100,
    BORDER = 5,
    CORNER = 18,
};

struct PACKED corner_params {
    uint32_t colour;
    int quarter; // The quarters of the ring count clockwise from the lower right.
};

PAINTER(cabinet_card_corner_sprite, struct corner_params) {
    double from = params->quarter * TAU / 4;
    cairo_arc(cr, 0, 0, CORNER - BORDER, from, from + TAU / 4);
    cairo_arc_negative(cr, 0, 0, CORNER + 1, from + TAU / 4, from);
    paint_fill(cr, params->colour, 1);
}

// The border is put together from parts, because its size changes in every frame.
static void draw_border(const struct canvas *canvas, struct rect rect, uint32_t colour) {
    struct rect centres = rect_inset(rect, CORNER);
    double thickness = BORDER + 1;
    for (int far = 0; far <= 1; far++) {
        double x = far ? rect.x + rect.width - BORDER : rect.x - 1;
        double y = far ? rect.y + rect.height - BORDER : rect.y - 1;
        canvas_fill(canvas, (struct rect){x, centres.y - 1, thickness, centres.height + 2}, colour,
                    1);
        canvas_fill(canvas, (struct rect){centres.x - 1, y, centres.width + 2, thickness}, colour,
                    1);
    }
    for (int corner = 0; corner < 4; corner++) {
        struct rect box = rect_around((struct vec){0}, 2 * CORNER + 2, 2 * CORNER + 2);
        struct sprite sprite =
            cabinet_card_corner_sprite(box, (struct corner_params){colour, corner});
        sprite_draw(canvas, &sprite,
                    (struct vec){centres.x + (corner == 0 || corner == 3) * centres.width,
                                 centres.y + (corner < 2) * centres.height});
    }
}

static void draw_closed(const struct card *card, const struct canvas *canvas, struct vec middle) {
    const struct game *game = card->options->game;
    struct canvas scenery = canvas_push(
        canvas, rect_around(middle, card->open_size.x, card->open_size.y), CANVAS_HEIGHT);
    game->art->draw_backdrop(&scenery);
    canvas_pop(canvas);

    struct text_style style = {.size = 40, .colour = game->colour, .display = true};
    struct vec size = card->closed_size;
    if (card->is_strip) {
        title_art_draw_hero(canvas, game, (struct vec){middle.x + size.x * 0.28, middle.y + 14},
                            0.27);
        style.size = 32;
        style.align = ALIGN_LEFT;
        text_draw(canvas, _(game->title), (struct vec){middle.x - size.x / 2 + 22, middle.y - 1},
                  style);
        return;
    }
    title_art_draw_hero(canvas, game, (struct vec){middle.x, middle.y - 10},
                        fmin(size.x * 1.5 / HERO_WIDTH, 0.6));
    if (small_text_is_in_use() && size.x < LEAST_TITLED_WIDTH) {
        return;
    }
    struct rect band = {0, middle.y + size.y / 2 - 76, 2 * middle.x, 200};
    canvas_fill(canvas, band, COLOUR_GROUND, 0.88);
    text_draw_in(canvas, _(game->title),
                 rect_around((struct vec){middle.x, band.y + 35}, size.x - 24, 74), style);
}

// Draws the controls that the game uses, in a row that ends at `right`.
static void draw_controls(const struct card *card, const struct canvas *canvas, struct vec right,
                          double size) {
    unsigned used = 0;
    for (const struct game_control *row = game_rule_set(card->options)->controls; row->action;
         row++) {
        used |= 1U << (row->control <= CONTROL_RIGHT ? CONTROL_UP : row->control);
    }
    for (int control = CONTROL_BUTTON6; control >= 0; control--) {
        if (used & 1U << control) {
            double width = control == CONTROL_UP ? size : size * 0.72;
            widget_control(canvas, (struct vec){right.x - width / 2, right.y}, width,
                           (enum control)control);
            right.x -= width;
        }
    }
}

static void draw_open(const struct card *card, const struct canvas *canvas, struct vec middle) {
    struct rect whole = rect_around(middle, card->open_size.x, card->open_size.y);
    double facts_height = card->is_strip ? 84 : 112;
    struct rect screen = {whole.x, whole.y, whole.width, whole.height - facts_height};
    struct canvas live = canvas_push(canvas, screen, CANVAS_HEIGHT);
    match_view_draw(card->demo, &live);
    canvas_pop(canvas);

    struct rect facts = {whole.x, screen.y + screen.height, whole.width, facts_height};
    canvas_fill(canvas, facts, COLOUR_PANEL, 1);
    canvas_fill(canvas, (struct rect){facts.x, facts.y, facts.width, 3}, COLOUR_YELLOW, 1);
    double left = facts.x + 20;
    double right = facts.x + facts.width - 20;
    double first = facts.y + facts_height * 0.34;
    double second = facts.y + facts_height * 0.76;
    text_draw(canvas, _(card->options->game->title), (struct vec){left, first},
              (struct text_style){.size = round(facts_height * 0.52),
                                  .colour = card->options->game->colour,
                                  .align = ALIGN_LEFT,
                                  .max_width = facts.width * 0.45,
                                  .display = true});
    draw_controls(card, canvas, (struct vec){right, first}, round(facts_height * 0.44));
    struct text_style style = {.size = TEXT_SMALL + 2, .colour = COLOUR_TEXT, .align = ALIGN_LEFT};
    text_draw(canvas,
              rule_set_mode_for_two(game_rule_set(card->options)) ? _("1-2 PLAYERS")
                                                                  : _("1 PLAYER"),
              (struct vec){left, second}, style);
    g_autofree char *best =
        card->best > 0 ? g_strdup_printf(_("BEST %d"), card->best) : g_strdup(_("BE THE FIRST!"));
    style.colour = COLOUR_YELLOW;
    style.align = ALIGN_RIGHT;
    text_draw(canvas, best, (struct vec){right, second}, style);
}

void card_draw(const struct card *card, const struct canvas *canvas) {
    struct rect inside = rect_inset(card->rect, BORDER);
    struct canvas window = canvas_push(canvas, inside, inside.height);
    struct vec middle = {inside.width / 2, inside.height / 2};
    if (card->demo) {
        draw_open(card, &window, middle);
    } else {
        draw_closed(card, &window, middle);
    }
    canvas_pop(canvas);
    draw_border(canvas, card->rect,
                card->demo ? COLOUR_YELLOW
                           : colour_mix(card->options->game->colour, COLOUR_EDGE, 0.6));
}
