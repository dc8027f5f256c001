// Attract mode runs while nobody is there. Each game in turn plays itself, and then shows how to
// play and its top ten.
#include "cabinet/demo.h"
#include "cabinet/game_selection.h"
#include "cabinet/high_scores.h"
#include "cabinet/page.h"
#include "cabinet/playthrough.h"
#include "cabinet/widgets/how_to_play.h"
#include "cabinet/widgets/scoreboard.h"
#include "gfx/palette.h"

// These count from the start of a game's turn. With the menu's wait, five games take less than five
// minutes.
enum {
    PLAY_ENDS = 30 * TICKS_PER_SECOND,
    HELP_ENDS = PLAY_ENDS + 9 * TICKS_PER_SECOND,
    SCORES_END = HELP_ENDS + 8 * TICKS_PER_SECOND,
};

struct attract {
    const struct store *store;
    struct game_selection *selection;
    struct demo_setup *demos;
    struct demo *demo;
};

static struct transition open_attract(void *memory, const struct page_setup *setup) {
    bool with_sound = setup->collection->settings->cabinet.attract_sound;
    playthrough_end(setup->playthrough);
    if (!with_sound) {
        mixer_play_tune(setup->mixer, NULL);
    }
    struct attract *attract = memory;
    *attract = (struct attract){
        .store = setup->store, .selection = setup->selection, .demos = setup->demos};
    attract->demo = demo_create(setup->demos, game_selection_game(setup->selection),
                                with_sound ? DEMO_WITH_SOUND : DEMO_SILENT);
    return STAY_ON_PAGE;
}

static void close_attract(void *memory) {
    struct attract *attract = memory;
    demo_destroy(attract->demo);
}

static bool is_playing(const struct attract *attract, int age) {
    return attract->demos->endless || age < PLAY_ENDS;
}

static struct transition step_attract(void *memory, const struct page_context *context) {
    struct attract *attract = memory;
    if (context->input->nav.pressed || context->input->nav.tapped) {
        attract->demos->endless = false;
        page_play_sound(context->mixer, "cabinet/choose");
        return REPLACE_PAGE(PAGE_MENU);
    }
    if (is_playing(attract, context->age)) {
        demo_step(attract->demo);
    } else if (context->age == SCORES_END) {
        attract->selection->index = game_selection_neighbour(attract->selection, 1);
        return REPLACE_PAGE(PAGE_ATTRACT);
    }
    return STAY_ON_PAGE;
}

static void draw_attract(const void *memory, const struct page_context *context,
                         const struct canvas *canvas) {
    const struct attract *attract = memory;
    const struct game_options *options = game_selection_options(attract->selection);
    int age = context->age;
    if (is_playing(attract, age)) {
        match_view_draw(attract->demo->view, canvas);
    } else if (age < HELP_ENDS) {
        struct how_to_play help = {options, context->keys, .players = 1, .age = age,
                                   .time_left =
                                       (double)(HELP_ENDS - age) / (HELP_ENDS - PLAY_ENDS)};
        how_to_play_draw(&help, canvas);
    } else {
        struct scoreboard board = {options->game, high_scores_table_of_options(options),
                                   .selected = -1, .age = age - HELP_ENDS};
        store_top_ten(attract->store, board.table, board.scores);
        scoreboard_draw(&board, canvas);
    }
    if (!attract->demos->endless && age % 120 < 90) {
        bool can_play = credits_are_free(context->credits) || credits_count(context->credits) > 0;
        footer_draw_tag(canvas, can_play ? _("PRESS ANY BUTTON") : _("INSERT COIN"), COLOUR_YELLOW);
    }
}

static struct page_status attract_status(const void *memory) {
    const struct attract *attract = memory;
    return (struct page_status){.may_dim = !attract->demos->endless};
}

const struct page attract_page = {
    .screen = "attract",
    .name = "attract",
    .fades_in = true,
    .hold_opens_wizard = true,
    .memory_size = sizeof(struct attract),
    .open = open_attract,
    .close = close_attract,
    .step = step_attract,
    .draw = draw_attract,
    .status = attract_status,
};
