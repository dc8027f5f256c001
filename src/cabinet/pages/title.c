// This is a game's title page, where people choose how to play it. On a single-game cabinet it
// takes the menu's place.
#include "cabinet/game_selection.h"
#include "cabinet/link/cabinet_link.h"
#include "cabinet/notices.h"
#include "cabinet/page.h"
#include "cabinet/play/challenge.h"
#include "cabinet/play/daily.h"
#include "cabinet/playthrough.h"
#include "cabinet/show/ticket.h"
#include "cabinet/widgets/choices.h"
#include "cabinet/widgets/title_art.h"

enum {
    IDLE_LIMIT = 30 * TICKS_PER_SECOND,
    ROW_LIMIT = 9,
};

enum row_kind {
    ROW_MODE, // These come first, in the order of the rule set's modes.
    ROW_SCORES,
    ROW_DAILY,
    ROW_LINK,
    ROW_BACK,
};

struct title {
    struct playthrough *playthrough;
    const struct collection *collection;
    const struct store *store;
    const struct notices *notices;
    const struct cabinet_link *link;
    struct title_art art;

    // The list was made from these.
    const struct rule_set *rule_set;
    unsigned single_game;
    struct score_table daily_table;
    char link_label[LINK_NAME_SIZE + 40]; // This is empty while no cabinet can be invited.

    struct choices choices;
    enum row_kind kinds[CHOICE_LIMIT];
};

static void add_row(struct title *title, enum row_kind kind, const char *label) {
    choices_add(&title->choices, label);
    title->kinds[title->art.rows++] = kind;
}

static void list_rows(struct title *title) {
    title->choices.count = title->art.rows = 0;
    for (const struct game_mode *mode = title->rule_set->modes; mode->label; mode++) {
        add_row(title, ROW_MODE, mode->label);
    }
    add_row(title, ROW_SCORES, N_("High scores"));
    // The rows above keep their places whether or not the clock is set.
    if (title->art.has_ticket) {
        add_row(title, ROW_DAILY, N_("Daily challenge"));
    }
    if (title->link_label[0]) {
        add_row(title, ROW_LINK, title->link_label);
    }
    // Button 2 and waiting lead back too, so this row is the one to go when there is no room.
    if (!title->single_game && title->art.rows < ROW_LIMIT) {
        add_row(title, ROW_BACK, N_("Back to the menu"));
    }
}

// The row comes and goes with the other cabinets, but never while the cursor is on it.
static void offer_link(struct title *title) {
    const struct neighbour *offers[NEIGHBOUR_LIMIT];
    int count = cabinet_link_offers(title->link, title->art.options, offers);
    enum row_kind selected = title->kinds[title->choices.selected];
    if (count == 1 && offers[0]->name[0]) {
        g_snprintf(title->link_label, sizeof(title->link_label), _("Link: %s"), offers[0]->name);
    } else {
        const char *label = count > 0              ? N_("Link play")
                            : selected == ROW_LINK ? N_("Link: busy")
                                                   : "";
        g_strlcpy(title->link_label, label, sizeof(title->link_label));
    }
    list_rows(title);
    if (selected == ROW_BACK) {
        title->choices.selected = title->choices.count - 1;
    }
}

static struct transition open_title(void *memory, const struct page_setup *setup) {
    struct title *title = memory;
    unsigned single_game = setup->collection->menu.single_game;
    if (single_game) {
        setup->selection->index = game_selection_neighbour(setup->selection, 0);
    }
    const struct game_options *options = game_selection_options(setup->selection);
    *title = (struct title){
        .playthrough = setup->playthrough,
        .collection = setup->collection,
        .store = setup->store,
        .notices = setup->notices,
        .link = setup->link,
        .art = {options},
        .rule_set = game_rule_set(options),
        .single_game = single_game,
    };
    playthrough_end(title->playthrough);
    title->art.has_ticket =
        daily_table_of_today(options, setup->host, setup->store, &title->daily_table);
    list_rows(title);
    offer_link(title);
    mixer_play_tune(setup->mixer, options->game->title_tune);
    if (setup->args.title.from_menu) {
        page_call_title(setup->mixer, options);
    }
    return STAY_ON_PAGE;
}

static bool begin_mode(struct title *title, const struct player_input *input,
                       const struct game_mode *mode) {
    // As on any arcade cabinet, the second start button means two players.
    const struct game_mode *for_two = challenge_mode_for_two(title->rule_set, mode);
    if (for_two && mode->people == 1 && input->navs[1].pressed & HELD_START) {
        mode = for_two;
    }
    return playthrough_begin(title->playthrough, title->art.options, mode, input);
}

static struct transition choose_link(struct title *title, const struct page_context *context) {
    const struct neighbour *offers[NEIGHBOUR_LIMIT];
    if (cabinet_link_offers(title->link, title->art.options, offers) == 0) {
        page_play_sound(context->mixer, "cabinet/refuse");
        return STAY_ON_PAGE;
    }
    if (!playthrough_request_credits(title->playthrough, 1)) {
        return STAY_ON_PAGE;
    }
    page_play_sound(context->mixer, "cabinet/choose");
    return REPLACE_PAGE(PAGE_LINK_CHOICE);
}

static struct transition choose(struct title *title, const struct page_context *context,
                                enum row_kind kind) {
    const struct player_input *input = context->input;
    if (kind == ROW_BACK) {
        page_play_sound(context->mixer, "cabinet/back");
        return REPLACE_PAGE(PAGE_MENU);
    }
    if (kind == ROW_LINK) {
        return choose_link(title, context);
    }
    if ((kind == ROW_DAILY &&
         !playthrough_begin_daily(title->playthrough, title->art.options, input)) ||
        (kind == ROW_MODE &&
         !begin_mode(title, input, &title->rule_set->modes[title->choices.selected]))) {
        return STAY_ON_PAGE;
    }
    page_play_sound(context->mixer, "cabinet/choose");
    return REPLACE_PAGE(kind == ROW_SCORES ? PAGE_SCORES : PAGE_LOBBY);
}

static struct transition step_title(void *memory, const struct page_context *context) {
    struct title *title = memory;
    const struct player_input *input = context->input;
    // A store that has only now been read may have changed the settings.
    if (game_rule_set(title->art.options) != title->rule_set ||
        title->collection->menu.single_game != title->single_game) {
        return REPLACE_PAGE(PAGE_TITLE);
    }
    offer_link(title);
    int row = choices_step(&title->choices, &input->nav,
                           title_art_list_box(&title->art, input->canvas_width), context->mixer);
    if (row != CHOICE_NONE) {
        return choose(title, context, title->kinds[row]);
    }
    if (title->art.has_ticket && input->nav.tapped &&
        rect_contains(title_art_ticket_box(&title->art, input->canvas_width), input->nav.tap)) {
        return choose(title, context, ROW_DAILY);
    }
    bool is_idle = title->choices.idle_ticks > IDLE_LIMIT;
    if (title->single_game) {
        return is_idle ? REPLACE_PAGE(PAGE_ATTRACT) : STAY_ON_PAGE;
    }
    return is_idle || nav_goes_back(&input->nav) ? choose(title, context, ROW_BACK) : STAY_ON_PAGE;
}

static void draw_ticket(const struct title *title, const struct canvas *canvas, int age) {
    const struct score *top[TOP_TEN];
    struct ticket ticket = {
        .day = high_scores_day_of(title->daily_table),
        .best = store_top_ten(title->store, title->daily_table, top) > 0 ? top[0] : NULL,
        .is_selected = title->kinds[title->choices.selected] == ROW_DAILY,
        .age = age,
    };
    ticket_draw(&ticket, canvas, title_art_ticket_box(&title->art, canvas->width));
}

static void draw_title(const void *memory, const struct page_context *context,
                       const struct canvas *canvas) {
    static const struct hint hints_without_menu[] = {
        {N_("Choose"), CONTROL_UP}, {N_("OK"), CONTROL_BUTTON1}, {0}};
    const struct title *title = memory;
    struct rect list = title_art_list_box(&title->art, canvas->width);
    title_art_draw(canvas, &title->art, context->age);
    choices_draw(&title->choices, canvas, list);
    if (title->art.has_ticket) {
        draw_ticket(title, canvas, context->age);
    }
    page_draw_footer_with_credits(context, canvas,
                                  title->single_game ? hints_without_menu : footer_list_hints);
    if (title->single_game) {
        struct vec above_list = {rect_centre(list).x, list.y - 18};
        notices_draw(title->notices, canvas, context->age, (struct notice_place){196, above_list});
    }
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
