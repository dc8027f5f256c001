#include "cabinet/show/instruction_card.h"

#include <glib.h>

#include "cabinet/show/medal_art.h"
#include "cabinet/show/price.h"
#include "cabinet/widgets/how_to_play.h"
#include "cabinet/widgets/title_art.h"
#include "gfx/palette.h"
#include "gfx/ui/logo.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    MARGIN = 32,
    GAP = 12,
    TITLE_WIDTH = 380, // The column with the logo and the hero is this wide.
    CONTROLS_HEIGHT = 104,
    MEDALS_HEIGHT = 112,
    FOOT_TOP = 648,
    // Paper is read from closer than a screen, so its text can be smaller.
    FINE_PRINT = 19,
};

// Returns the part of the card that its border and its foot leave free.
static struct rect body_of(const struct canvas *canvas) {
    return (struct rect){MARGIN, MARGIN, canvas->width - 2 * MARGIN, FOOT_TOP - GAP - MARGIN};
}

static void draw_foot(const struct collection *collection, const struct game *game,
                      const char *note, const struct canvas *canvas) {
    const struct cabinet_settings *settings = &collection->settings->cabinet;
    struct rect name = {MARGIN, FOOT_TOP + 10, TITLE_WIDTH, 44};
    double y = rect_centre(name).y;
    canvas_fill(canvas, (struct rect){0, FOOT_TOP, canvas->width, CANVAS_HEIGHT - FOOT_TOP},
                COLOUR_INK, 1);
    canvas_fill(canvas, (struct rect){0, FOOT_TOP, canvas->width, 3}, game->colour, 1);
    if (collection->logo) {
        struct rect room = {name.x, name.y, 90, name.height};
        logo_draw(collection->logo, canvas, room);
        name.x += room.width + GAP;
        name.width -= room.width + GAP;
    }
    struct text_style style = {34, COLOUR_YELLOW, ALIGN_LEFT, name.width, .display = true};
    text_draw(canvas, settings->name[0] ? settings->name : "MARQUEE", (struct vec){name.x, y},
              style);
    g_autofree char *price = price_describe(settings);
    style.align = ALIGN_RIGHT;
    style.max_width = 300;
    text_draw(canvas, price, (struct vec){canvas->width - MARGIN, y}, style);
    text_draw(canvas, note, (struct vec){canvas->width / 2 + 40, y},
              (struct text_style){TEXT_SMALL, COLOUR_TEXT, .max_width = 500});
}

static void draw_title(const struct game *game, const struct canvas *canvas, struct rect box) {
    double x = rect_centre(box).x;
    canvas_push_offset(canvas, (struct vec){x, box.y + 56}, box.width / LOGO_WIDTH);
    if (game->art->draw_logo) {
        game->art->draw_logo(canvas, transform_of(1, 1));
    } else {
        text_draw(canvas, _(game->title), (struct vec){0},
                  (struct text_style){180, game->colour, .max_width = LOGO_WIDTH, .display = true});
    }
    canvas_pop(canvas);
    text_draw(canvas, _(game->tagline), (struct vec){x, box.y + 134},
              (struct text_style){TEXT_SMALL + 2, COLOUR_TEXT, .max_width = box.width - GAP});
    title_art_draw_hero(canvas, game, (struct vec){x, box.y + (box.height + 160) / 2},
                        box.width / HERO_WIDTH);
}

static void draw_controls(const struct game *game, const struct game_control *controls,
                          const struct canvas *canvas, struct rect box) {
    int count = 0;
    while (controls[count].action) {
        count++;
    }
    widget_panel(canvas, box, game->colour);
    double pitch = box.width / (count + 1);
    for (int i = 0; i <= count; i++) {
        struct game_control row =
            i < count ? controls[i] : (struct game_control){N_("Pause"), CONTROL_START};
        double x = box.x + (i + 0.5) * pitch;
        widget_control(canvas, (struct vec){x, box.y + 38}, 56, row.control);
        text_draw(canvas, _(row.action), (struct vec){x, box.y + 82},
                  (struct text_style){TEXT_SMALL, COLOUR_TEXT, .max_width = pitch - GAP});
    }
}

static void draw_medals(const struct medal *medals, const struct canvas *canvas, struct rect box) {
    const double size = 68;
    double pitch = (box.width - GAP) / MEDAL_LIMIT;
    widget_panel(canvas, box, COLOUR_EDGE);
    for (int i = 0; medals[i].id; i++) {
        double x = box.x + GAP / 2.0 + i * pitch;
        struct rect words = {x + size + 4, box.y + 35, pitch - size - 8, box.height - 38};
        medal_art_draw_row(canvas, medals, 1U << i,
                           (struct rect){x, rect_centre(box).y - size / 2, size, size});
        text_draw(
            canvas, _(medals[i].name), (struct vec){words.x, box.y + 23},
            (struct text_style){TEXT_SMALL, COLOUR_YELLOW, ALIGN_LEFT, .max_width = words.width});
        text_draw_wrapped(canvas, _(medals[i].feat), words,
                          (struct text_style){FINE_PRINT, COLOUR_TEXT, .align = ALIGN_LEFT});
    }
}

// Cuts a strip of this height off the bottom of `box`, and returns it.
static struct rect take_bottom(struct rect *box, double height) {
    box->height -= height + GAP;
    return (struct rect){box->x, box->y + box->height + GAP, box->width, height};
}

void instruction_card_draw(const struct collection *collection, const struct game *game,
                           const struct canvas *canvas) {
    const struct game_options *options = collection_options(collection, game);
    const struct rule_set *rule_set = game_rule_set(options);
    struct rect body = body_of(canvas);
    game->art->draw_backdrop(canvas);
    if (rule_set->medals) {
        draw_medals(rule_set->medals, canvas, take_bottom(&body, MEDALS_HEIGHT));
    }
    draw_title(game, canvas, (struct rect){body.x, body.y, TITLE_WIDTH, body.height});
    body.x += TITLE_WIDTH + GAP;
    body.width -= TITLE_WIDTH + GAP;
    draw_controls(game, rule_set->controls, canvas, take_bottom(&body, CONTROLS_HEIGHT));
    how_to_play_draw_still_tips(options, canvas, rect_inset(body, -5));
    draw_foot(collection, game,
              rule_set->can_be_joined ? _("A friend can press start to join at any time.")
              : rule_set->modes[0].open_to_challenge
                  ? _("A rival can press start to challenge you.")
                  : "",
              canvas);
}

void instruction_card_draw_chart(const struct collection *collection, const struct game *game,
                                 const struct canvas *canvas) {
    game->art->draw_backdrop(canvas);
    game_rule_set(collection_options(collection, game))
        ->renderer->draw_chart(canvas, body_of(canvas));
    draw_foot(collection, game, _(game->title), canvas);
}
