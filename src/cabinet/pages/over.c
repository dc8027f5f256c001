// The result of a match, and the offer of another.
#include <glib.h>

#include "cabinet/ranking.h"
#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    IDLE_LIMIT = 20 * TICKS_PER_SECOND,
    COUNT_UP_TICKS = 40,
};

enum {
    ROW_AGAIN,
    ROW_MENU,
};

static struct rect panel_box(double width) {
    return rect_around((struct vec){width / 2, 360}, fmin(520, width * 0.9), 400);
}

static struct rect list_box(double width) {
    struct rect panel = panel_box(width);
    return rect_around((struct vec){width / 2, panel.y + panel.height - 82},
                       fmin(380, panel.width - 36), 124);
}

static bool a_person_won(const struct visit *visit) {
    int winner = match_status(visit->show->match).winner;
    return winner > 0 && winner <= visit->mode->people;
}

static void open_over(struct cabinet *cabinet) {
    struct visit *visit = &cabinet->visit;
    if (cabinet->page_before != &scores_page) {
        page_sound(cabinet, a_person_won(visit) ? "cabinet/win" : "cabinet/over");
    }
    g_free(visit->continuation);
    visit->continuation = match_continue_options(visit->show->match);
    choices_add(&cabinet->choices, visit->continuation ? N_("Continue") : N_("Play again"));
    choices_add(&cabinet->choices, N_("Back to the menu"));
}

static void step_over(struct cabinet *cabinet) {
    match_view_idle(cabinet->visit.show->view);
    if (cabinet->page_age < DEAF_TICKS) {
        return;
    }
    int row = choices_step(&cabinet->choices, &cabinet->nav, list_box(cabinet->width),
                           cabinet->setup.mixer);
    if (row == ROW_AGAIN) {
        const struct visit *visit = &cabinet->visit;
        page_begin_match(cabinet, visit->continuation ? visit->continuation : visit->options);
    } else if (row == ROW_MENU || nav_goes_back(&cabinet->nav) ||
               cabinet->choices.idle_ticks > IDLE_LIMIT) {
        page_sound(cabinet, "cabinet/back");
        page_open(cabinet, &menu_page);
    }
}

static const char *verdict(const struct visit *visit, int winner) {
    if (winner == WINNER_DRAW) {
        return _("DRAW");
    }
    if (visit->mode->people == 2 && winner > 0) {
        return winner == 1 ? _("1P WINS") : _("2P WINS");
    }
    return winner == 1 ? _("YOU WIN") : _("GAME OVER");
}

// How close it came to the best is the reason for another go.
static void draw_near_miss(const struct cabinet *cabinet, const struct canvas *canvas,
                           struct vec at, double score) {
    int best = ranking_best(cabinet->store, cabinet->visit.show->match->options);
    g_autofree char *label =
        best ? g_strdup_printf(_("BEST %d"), best) : g_strdup(_("No best score yet"));
    widget_meter(canvas, rect_around((struct vec){at.x, at.y - 16}, 280, 12), score / MAX(best, 1),
                 COLOUR_YELLOW);
    text_draw(canvas, label, (struct vec){at.x, at.y + 14},
              (struct text_style){.size = TEXT_SMALL + 2, .colour = COLOUR_MUTED});
}

static void draw_scores(const struct cabinet *cabinet, const struct canvas *canvas,
                        struct rect panel) {
    const struct show *show = cabinet->visit.show;
    struct game_status status = match_status(show->match);
    int players = status.unranked ? MAX_PLAYERS : show->view->scene.players;
    double share = ease_out((double)cabinet->page_age / COUNT_UP_TICKS);
    for (int player = 0; player < players; player++) {
        double x = panel.x + panel.width * (player + 0.5) / players;
        text_draw(canvas, players == 1 ? _("SCORE") : show->view->scene.names[player],
                  (struct vec){x, panel.y + 78},
                  (struct text_style){.size = TEXT_BODY, .colour = colour_of_player(player)});
        text_draw_number(canvas, (int)lround(status.scores[player] * share),
                         (struct vec){x, panel.y + 142},
                         (struct text_style){.size = 84,
                                             .colour = COLOUR_TEXT,
                                             .max_width = panel.width / players - 30,
                                             .display = true});
    }
    struct vec at = {canvas->width / 2, panel.y + 218};
    if (cabinet->visit.new_best) {
        at.y += 3 * ease_wave(cabinet->page_age, 40);
        text_draw_transformed(
            canvas, _("NEW BEST!"), at,
            (struct text_style){.size = TEXT_LARGE, .colour = COLOUR_YELLOW, .display = true},
            transform_of(ease_pop((cabinet->page_age - COUNT_UP_TICKS / 2.0) / 12), 1));
    } else if (!status.unranked) {
        draw_near_miss(cabinet, canvas, at,
                       share * (cabinet->visit.mode->people == 2
                                    ? MAX(status.scores[0], status.scores[1])
                                    : status.scores[0]));
    }
}

static void draw_over(const struct cabinet *cabinet, const struct canvas *canvas) {
    const struct visit *visit = &cabinet->visit;
    int winner = match_status(visit->show->match).winner;
    bool duel_won = visit->mode->people == 2 && winner > 0;
    uint32_t colour = duel_won ? colour_of_player(winner - 1) : COLOUR_YELLOW;
    struct rect panel = panel_box(canvas->width);
    double arrival = ease_out(cabinet->page_age / 16.0);

    page_draw_match(cabinet, canvas, 0.55 * arrival);
    if (a_person_won(visit) || visit->new_best) {
        page_draw_confetti(cabinet, canvas);
    }
    canvas_push_offset(canvas, (struct vec){0, 80 * (1 - arrival)}, 1);
    widget_panel(canvas, panel, colour);
    text_draw(canvas, verdict(visit, winner), (struct vec){canvas->width / 2, panel.y},
              (struct text_style){
                  .size = 92, .colour = colour, .max_width = panel.width - 30, .display = true});
    draw_scores(cabinet, canvas, panel);
    choices_draw(&cabinet->choices, canvas, list_box(canvas->width));
    canvas_pop(canvas);
    hints_draw_footer(cabinet, canvas, hints_for_lists, true);
}

const struct page over_page = {
    "game", "over", false, .open = open_over, .step = step_over, .draw = draw_over};
