// Three, two, one: before a match, before the second player's turn, and after a pause.
#include <glib.h>

#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    COUNTS = 3,
};

static int count_ticks(const struct cabinet *cabinet) {
    return cabinet->page_before == &pause_page ? TICKS_PER_SECOND / 3 : TICKS_PER_SECOND;
}

static void open_countdown(struct cabinet *cabinet) {
    page_sound(cabinet, "cabinet/count");
}

static void step_countdown(struct cabinet *cabinet) {
    match_view_idle(cabinet->visit.show->view);
    if (cabinet->page_age == COUNTS * count_ticks(cabinet) || nav_confirms(&cabinet->nav)) {
        page_sound(cabinet, "cabinet/go");
        page_open(cabinet, &play_page);
    } else if (cabinet->page_age % count_ticks(cabinet) == 0) {
        page_sound(cabinet, "cabinet/count");
    }
}

static void draw_countdown(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct match *match = cabinet->visit.show->match;
    int into_count = cabinet->page_age % count_ticks(cabinet);
    char digit[] = {(char)('0' + COUNTS - cabinet->page_age / count_ticks(cabinet)), '\0'};
    struct rect field = match->rule_set->renderer->field(canvas->width);
    // Above the middle, where most games put the player.
    struct vec at = {canvas->width / 2, field.y + field.height * 0.2};
    double size = fmin(130, round(field.height * 0.24));
    // After a pause the veil lifts, so that the digits stand out from whatever is there.
    double veil = cabinet->page_before == &pause_page ? 0.55 : 0;
    page_draw_match(
        cabinet, canvas,
        veil * (1 - ease_in_out((double)cabinet->page_age / (COUNTS * count_ticks(cabinet)))));
    text_draw_transformed(
        canvas, digit, at,
        (struct text_style){.size = size, .colour = COLOUR_YELLOW, .display = true},
        transform_of(ease_pop(0.25 + into_count / 12.0), 1));
    if (match->turns > 1) {
        int turn = match->progress.turn;
        text_draw(
            canvas, turn ? _("PLAYER 2") : _("PLAYER 1"),
            (struct vec){at.x, at.y + size * 0.6 + 84},
            (struct text_style){.size = 64, .colour = colour_of_player(turn), .display = true});
    }
    // Not in a footer, which would hide those who start at the bottom.
    struct hint hint = {N_("Go now"), CONTROL_BUTTON1};
    double width = hints_width(cabinet, 0, hint);
    struct vec middle = {at.x, at.y + size * 0.6 + 18};
    widget_pill(canvas, rect_around(middle, width + 36, 48), COLOUR_PANEL);
    hints_draw(cabinet, canvas, 0, hint, (struct vec){middle.x - width / 2, middle.y});
}

const struct page countdown_page = {"game",
                                    "countdown",
                                    false,
                                    .open = open_countdown,
                                    .step = step_countdown,
                                    .draw = draw_countdown};
