// This is a game's title page, where people choose how to play it.
#include "cabinet/game_selection.h"
#include "cabinet/page.h"
#include "cabinet/play/challenge.h"
#include "cabinet/playthrough.h"
#include "cabinet/widgets/choices.h"
#include "cabinet/widgets/title_art.h"

enum {
    IDLE_LIMIT = 30 * TICKS_PER_SECOND,
};

struct title {
    struct playthrough *playthrough;
    const struct game_options *options;
    const struct rule_set *rule_set; // The list was made from its modes.
    struct choices choices;
};

static struct transition open_title(void *memory, const struct page_setup *setup) {
    struct title *title = memory;
    const struct game_options *options = game_selection_options(setup->selection);
    *title = (struct title){
        .playthrough = setup->playthrough, .options = options, .rule_set = game_rule_set(options)};
    playthrough_end(title->playthrough);
    for (const struct game_mode *mode = title->rule_set->modes; mode->label; mode++) {
        choices_add(&title->choices, mode->label);
    }
    choices_add(&title->choices, N_("High scores"));
    choices_add(&title->choices, N_("Back to the menu"));
    mixer_play_tune(setup->mixer, options->game->title_tune);
    if (setup->args.title.from_menu) {
        page_call_title(setup->mixer, options);
    }
    return STAY_ON_PAGE;
}

static struct transition choose_mode(struct title *title, const struct page_context *context,
                                     const struct game_mode *mode) {
    // As on any arcade cabinet, the second start button means two players.
    const struct game_mode *for_two = challenge_mode_for_two(title->rule_set, mode);
    if (for_two && mode->people == 1 && context->input->navs[1].pressed & HELD_START) {
        mode = for_two;
    }
    if (!playthrough_begin(title->playthrough, title->options, mode, context->input)) {
        return STAY_ON_PAGE;
    }
    page_play_sound(context->mixer, "cabinet/choose");
    return REPLACE_PAGE(PAGE_LOBBY);
}

static struct transition step_title(void *memory, const struct page_context *context) {
    struct title *title = memory;
    const struct player_input *input = context->input;
    // A store that has only now been read may have changed the rule set.
    if (game_rule_set(title->options) != title->rule_set) {
        return REPLACE_PAGE(PAGE_TITLE);
    }
    int mode_count = title->choices.count - TITLE_ROWS_AFTER_MODES;
    int row =
        choices_step(&title->choices, &input->nav,
                     title_art_list_box(title->rule_set, input->canvas_width), context->mixer);
    if (row != CHOICE_NONE && row < mode_count) {
        return choose_mode(title, context, &title->rule_set->modes[row]);
    }
    if (row == mode_count) {
        page_play_sound(context->mixer, "cabinet/choose");
        return REPLACE_PAGE(PAGE_SCORES);
    }
    if (row != CHOICE_NONE || nav_goes_back(&input->nav) ||
        title->choices.idle_ticks > IDLE_LIMIT) {
        page_play_sound(context->mixer, "cabinet/back");
        return REPLACE_PAGE(PAGE_MENU);
    }
    return STAY_ON_PAGE;
}

static void draw_title(const void *memory, const struct page_context *context,
                       const struct canvas *canvas) {
    const struct title *title = memory;
    title_art_draw(canvas, title->options, context->age);
    choices_draw(&title->choices, canvas, title_art_list_box(title->rule_set, canvas->width));
    page_draw_footer_with_credits(context, canvas, footer_list_hints);
}

static struct page_status title_status(const void *memory) {
    const struct title *title = memory;
    return page_status_of_choices(&title->choices);
}

const struct page title_page = {
    .screen = "game",
    .name = "title",
    .fades_in = true,
    .hold_opens_wizard = true,
    .memory_size = sizeof(struct title),
    .open = open_title,
    .step = step_title,
    .draw = draw_title,
    .status = title_status,
};
