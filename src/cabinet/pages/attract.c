// While nobody is there: each game in turn plays itself, then shows its rules and its top ten.
#include "cabinet/ranking.h"
#include "cabinet/widgets/hints.h"
#include "cabinet/widgets/scoreboard.h"
#include "gfx/sprite/paint.h"

// From the start of a game's turn. With the menu's wait, five games take under five minutes.
enum {
    PLAY_ENDS = 30 * TICKS_PER_SECOND,
    HELP_ENDS = PLAY_ENDS + 9 * TICKS_PER_SECOND,
    SCORES_END = HELP_ENDS + 8 * TICKS_PER_SECOND,
};

static void open_attract(struct cabinet *cabinet) {
    bool silent = !cabinet->settings->cabinet.attract_sound;
    visit_finish(&cabinet->visit);
    if (silent) {
        mixer_play_tune(cabinet->setup.mixer, NULL);
    }
    show_destroy(cabinet->demo);
    cabinet->demo = page_make_demo(cabinet, games[cabinet->chosen], silent, false);
}

static bool is_playing(const struct cabinet *cabinet) {
    return cabinet->setup.demo || cabinet->page_age < PLAY_ENDS;
}

static void step_attract(struct cabinet *cabinet) {
    if (cabinet->nav.pressed || cabinet->nav.tapped) {
        cabinet->setup.demo = NULL;
        page_sound(cabinet, "cabinet/choose");
        page_open(cabinet, &menu_page);
    } else if (is_playing(cabinet)) {
        page_step_demo(cabinet, &cabinet->demo);
    } else if (cabinet->page_age == SCORES_END) {
        cabinet->chosen = page_game_after(cabinet, 1);
        page_open(cabinet, &attract_page);
    }
}

static void draw_attract(const struct cabinet *cabinet, const struct canvas *canvas) {
    int age = cabinet->page_age;
    if (is_playing(cabinet)) {
        match_view_draw(cabinet->demo->view, canvas);
    } else if (age < HELP_ENDS) {
        page_draw_help(cabinet, canvas, page_options(cabinet), 1,
                       (double)(HELP_ENDS - age) / (HELP_ENDS - PLAY_ENDS));
    } else {
        scoreboard_draw(cabinet, canvas, ranking_table(page_options(cabinet)), -1, age - HELP_ENDS);
    }
    if (!cabinet->setup.demo && age % 120 < 90) {
        bool paid = credits_are_free(&cabinet->credits) || credits_count(&cabinet->credits) > 0;
        hints_draw_tag(canvas, paid ? _("PRESS ANY BUTTON") : _("INSERT COIN"), COLOUR_YELLOW);
    }
}

const struct page attract_page = {
    "attract", "attract", true, .open = open_attract, .step = step_attract, .draw = draw_attract};
