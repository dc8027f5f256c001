#include "games/fighter/render/deluxe/hud/callouts.h"

#include "base/language.h"
#include "games/fighter/render/deluxe/palette.h"
#include "games/fighter/render/deluxe/view.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    SLIDE_TICKS = 7,
    LONG_COMBO = 8,
};

// A column runs down one side of the screen, and its x is that of its outer edge.
struct column {
    double x, y, scale;
    int way; // This points into the screen.
    enum text_align align;
};

// Returns how far outside the screen something is as it leaves.
static double leaving(int ticks_left) {
    return 340 * (1 - ease_out((double)ticks_left / SLIDE_TICKS));
}

static void draw_combo(const struct canvas *canvas, const struct side_view *side,
                       struct column column) {
    g_autofree char *count = g_strdup_printf("%d", side->combo);
    double size = 96 * column.scale;
    double digits = size * 0.62 * (double)strlen(count);
    double label = MAX(text_width(_("HITS"), TEXT_BODY), 64);
    double left = column.x - column.way * leaving(side->combo_ticks) -
                  (column.way < 0 ? digits + label + 10 : 0);
    // The count jumps at each hit.
    double jump = 18 * column.scale * (1 - ease_out((COMBO_TICKS - side->combo_ticks) / 7.0));
    text_draw_digits(
        canvas, count, (struct vec){left + digits / 2, column.y - jump},
        (struct text_style){.size = size,
                            .colour = side->combo >= LONG_COMBO ? FIGHTER_COLOUR : COLOUR_YELLOW,
                            .display = true});
    text_draw(canvas, _("HITS"), (struct vec){left + digits + 8, column.y - 15},
              (struct text_style){TEXT_BODY, COLOUR_TEXT, ALIGN_LEFT, .display = true});
    if (side->combo_damage > 0) {
        text_draw_number(canvas, side->combo_damage, (struct vec){left + digits + 8, column.y + 18},
                         (struct text_style){TEXT_SMALL + 2, COLOUR_TEXT, .align = ALIGN_LEFT});
    }
}

static void draw_callout(const struct canvas *canvas, const struct callout *callout,
                         struct column column) {
    double away = leaving(MIN(callout->age, callout->life - callout->age));
    text_draw(canvas, _(callout->text), (struct vec){column.x - column.way * away, column.y},
              (struct text_style){fmax(38 * column.scale, TEXT_SMALL + 2), callout->colour,
                                  column.align, canvas->width * 0.6, .display = true});
}

void fighter_draw_callouts(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    bool upright = canvas_shape(canvas->width) == SHAPE_TALL;
    // Practice lists the inputs down the edge of the screen.
    double margin = canvas_safe_area(canvas->width).x + (content->practice && !upright ? 190 : 6);
    bool hidden = state->phase > DELUXE_FIGHT && view->impact_ticks == 0 && upright;
    for (int player = 0; player < MAX_PLAYERS && !hidden; player++) {
        const struct side_view *side = &view->sides[player];
        struct column column = {player ? canvas->width - margin : margin, upright ? 246 : 196,
                                upright ? 0.66 : 1, player ? -1 : 1,
                                player ? ALIGN_RIGHT : ALIGN_LEFT};
        // The steps of a trial are here, and count the hits themselves.
        if (side->combo_ticks > 0 && state->practice.trial == 0) {
            draw_combo(canvas, side, column);
        }
        POOL_FOR_EACH (callout, side->callouts) {
            struct column row = column;
            row.y += column.scale * (72 + 44 * (double)(callout - side->callouts.items));
            draw_callout(canvas, callout, row);
        }
    }
}
