// This page shows the result of a match, and offers to continue it or to play again.
#include "cabinet/high_scores.h"
#include "cabinet/page.h"
#include "cabinet/playthrough.h"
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

struct game_over {
    struct playthrough *playthrough;
    const struct store *store;
    struct choices choices;
};

static struct rect panel_box(double width) {
    return rect_around((struct vec){width / 2, 360}, fmin(520, width * 0.9), 400);
}

static struct rect list_box(double width) {
    struct rect panel = panel_box(width);
    return rect_around((struct vec){width / 2, panel.y + panel.height - 82},
                       fmin(380, panel.width - 36), 124);
}

static bool a_person_won(const struct playthrough *playthrough) {
    int winner = match_status(playthrough->match).winner;
    return winner > 0 && winner <= playthrough->mode->people;
}

static struct transition open_game_over(void *memory, const struct page_setup *setup) {
    struct game_over *over = memory;
    *over = (struct game_over){.playthrough = setup->playthrough, .store = setup->store};
    if (!setup->args.game_over.silent) {
        page_play_sound(setup->mixer,
                        a_person_won(over->playthrough) ? "cabinet/win" : "cabinet/over");
    }
    choices_add(&over->choices,
                over->playthrough->continue_options ? N_("Continue") : N_("Play again"));
    choices_add(&over->choices, N_("Back to the menu"));
    return STAY_ON_PAGE;
}

static struct transition step_game_over(void *memory, const struct page_context *context) {
    struct game_over *over = memory;
    const struct player_input *input = context->input;
    match_view_idle(over->playthrough->view);
    if (context->age < IGNORE_INPUT_TICKS) {
        return STAY_ON_PAGE;
    }
    int row =
        choices_step(&over->choices, &input->nav, list_box(input->canvas_width), context->mixer);
    if (row == ROW_AGAIN) {
        return playthrough_start_match(over->playthrough)
                   ? REPLACE_PAGE(PAGE_COUNTDOWN, .countdown = {COUNTDOWN_NEW_MATCH})
                   : STAY_ON_PAGE;
    }
    if (row == ROW_MENU || nav_goes_back(&input->nav) || over->choices.idle_ticks > IDLE_LIMIT) {
        page_play_sound(context->mixer, "cabinet/back");
        return REPLACE_PAGE(PAGE_MENU);
    }
    return STAY_ON_PAGE;
}

static const char *verdict(const struct playthrough *playthrough, int winner) {
    if (winner == WINNER_DRAW) {
        return _("DRAW");
    }
    if (playthrough->mode->people == 2 && winner > 0) {
        return winner == 1 ? _("1P WINS") : _("2P WINS");
    }
    return winner == 1 ? _("YOU WIN") : _("GAME OVER");
}

// Shows how close the score came to the best, which is the reason to have another go.
static void draw_near_miss(const struct game_over *over, const struct canvas *canvas, struct vec at,
                           double score) {
    int best = high_scores_best(over->store, high_scores_table_of_match(over->playthrough->match));
    g_autofree char *label =
        best ? g_strdup_printf(_("BEST %d"), best) : g_strdup(_("No best score yet"));
    widget_meter(canvas, rect_around((struct vec){at.x, at.y - 16}, 280, 12), score / MAX(best, 1),
                 COLOUR_YELLOW);
    text_draw(canvas, label, (struct vec){at.x, at.y + 14},
              (struct text_style){.size = TEXT_SMALL + 2, .colour = COLOUR_MUTED});
}

static void draw_scores(const struct game_over *over, const struct canvas *canvas,
                        struct rect panel, int age) {
    const struct playthrough *playthrough = over->playthrough;
    struct game_status status = match_status(playthrough->match);
    int players = status.unranked ? MAX_PLAYERS : playthrough->view->scene.players;
    double share = ease_out((double)age / COUNT_UP_TICKS);
    for (int player = 0; player < players; player++) {
        double x = panel.x + panel.width * (player + 0.5) / players;
        text_draw(canvas, players == 1 ? _("SCORE") : playthrough->view->scene.names[player],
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
    if (playthrough->has_new_best) {
        at.y += 3 * ease_wave(age, 40);
        text_draw_transformed(
            canvas, _("NEW BEST!"), at,
            (struct text_style){.size = TEXT_LARGE, .colour = COLOUR_YELLOW, .display = true},
            transform_of(ease_pop((age - COUNT_UP_TICKS / 2.0) / 12), 1));
    } else if (!status.unranked) {
        draw_near_miss(over, canvas, at,
                       share * (playthrough->mode->people == 2
                                    ? MAX(status.scores[0], status.scores[1])
                                    : status.scores[0]));
    }
}

static void draw_game_over(const void *memory, const struct page_context *context,
                           const struct canvas *canvas) {
    const struct game_over *over = memory;
    const struct playthrough *playthrough = over->playthrough;
    int winner = match_status(playthrough->match).winner;
    bool duel_won = playthrough->mode->people == 2 && winner > 0;
    uint32_t colour = duel_won ? colour_of_player(winner - 1) : COLOUR_YELLOW;
    struct rect panel = panel_box(canvas->width);
    double arrival = ease_out(context->age / 16.0);

    match_view_draw(playthrough->view, canvas);
    page_darken(canvas, 0.55 * arrival);
    if (a_person_won(playthrough) || playthrough->has_new_best) {
        footer_draw_confetti_above(canvas, context->age);
    }
    canvas_push_offset(canvas, (struct vec){0, 80 * (1 - arrival)}, 1);
    widget_panel(canvas, panel, colour);
    text_draw(canvas, verdict(playthrough, winner), (struct vec){canvas->width / 2, panel.y},
              (struct text_style){
                  .size = 92, .colour = colour, .max_width = panel.width - 30, .display = true});
    draw_scores(over, canvas, panel, context->age);
    choices_draw(&over->choices, canvas, list_box(canvas->width));
    canvas_pop(canvas);
    page_draw_footer_with_credits(context, canvas, footer_list_hints);
}

static struct page_status game_over_status(const void *memory) {
    const struct game_over *over = memory;
    return page_status_of_choices(&over->choices);
}

const struct page game_over_page = {
    .screen = "game",
    .name = "over",
    .memory_size = sizeof(struct game_over),
    .open = open_game_over,
    .step = step_game_over,
    .draw = draw_game_over,
    .status = game_over_status,
};
