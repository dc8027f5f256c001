// This page asks which cabinet to invite, and then to which mode. It skips a question that has only
// one answer.
#include "cabinet/link/cabinet_link.h"
#include "cabinet/link/link_art.h"

enum {
    IDLE_LIMIT = 20 * TICKS_PER_SECOND,
    // This many rows fit in the box. The title page offers the others once these are busy.
    ROW_LIMIT = 4,
    LABEL_SIZE = LINK_NAME_SIZE + 16,
};

struct choice {
    struct cabinet_link *link;
    const struct game_options *options;
    bool has_partner;
    struct choices choices;

    // These are indexed by row.
    struct neighbour neighbours[ROW_LIMIT];
    char labels[ROW_LIMIT][LABEL_SIZE];
    const struct game_mode *modes[ROW_LIMIT];
};

static struct transition take_mode(struct choice *choice, int row,
                                   const struct player_input *input) {
    return cabinet_link_host(choice->link, choice->options, choice->modes[row], input)
               ? REPLACE_PAGE(PAGE_LINK_WAIT)
               : STAY_ON_PAGE;
}

static struct transition take_partner(struct choice *choice, int row,
                                      const struct player_input *input) {
    choice->has_partner = true;
    choice->link->partner = choice->neighbours[row].address;
    message_set_text(choice->link->partner_name, choice->neighbours[row].name);
    choice->choices = (struct choices){0};
    for (const struct game_mode *mode = game_rule_set(choice->options)->modes; mode->label;
         mode++) {
        if (mode->people == MAX_PLAYERS && choice->choices.count < ROW_LIMIT) {
            choice->modes[choice->choices.count] = mode;
            choices_add(&choice->choices, mode->label);
        }
    }
    return choice->choices.count == 1 ? take_mode(choice, 0, input) : STAY_ON_PAGE;
}

static struct transition open_choice(void *memory, const struct page_setup *setup) {
    struct choice *choice = memory;
    choice->link = setup->link;
    choice->options = game_selection_options(setup->selection);
    const struct neighbour *offers[NEIGHBOUR_LIMIT];
    int count = cabinet_link_offers(choice->link, choice->options, offers);
    for (int row = 0; row < MIN(count, ROW_LIMIT); row++) {
        choice->neighbours[row] = *offers[row];
        g_snprintf(choice->labels[row], LABEL_SIZE, "%d. %s", row + 1,
                   cabinet_link_name(offers[row]->name));
        choices_add(&choice->choices, choice->labels[row]);
    }
    if (count == 0) {
        return REPLACE_PAGE(PAGE_TITLE);
    }
    return count == 1 ? take_partner(choice, 0, setup->input) : STAY_ON_PAGE;
}

static struct transition step_choice(void *memory, const struct page_context *context) {
    struct choice *choice = memory;
    const struct player_input *input = context->input;
    int row = choices_step(&choice->choices, &input->nav, link_art_box(input->canvas_width),
                           context->mixer);
    if (row != CHOICE_NONE) {
        page_play_sound(context->mixer, "cabinet/choose");
        return choice->has_partner ? take_mode(choice, row, input)
                                   : take_partner(choice, row, input);
    }
    if (nav_goes_back(&input->nav) || choice->choices.idle_ticks > IDLE_LIMIT) {
        page_play_sound(context->mixer, "cabinet/back");
        return REPLACE_PAGE(PAGE_TITLE);
    }
    return STAY_ON_PAGE;
}

static void draw_choice(const void *memory, const struct page_context *context,
                        const struct canvas *canvas) {
    const struct choice *choice = memory;
    const char *name = choice->has_partner ? choice->link->partner_name
                                           : choice->neighbours[choice->choices.selected].name;
    link_art_draw(&(struct link_art){choice->options->game, _("LINK PLAY"), cabinet_link_name(name),
                                     .cable = CABLE_CALLING, .age = context->age},
                  canvas);
    choices_draw(&choice->choices, canvas, link_art_box(canvas->width));
    page_draw_footer_with_credits(context, canvas, footer_list_hints);
}

static struct page_status choice_status(const void *memory) {
    const struct choice *choice = memory;
    return page_status_of_choices(&choice->choices);
}

const struct page link_choice_page = {
    .screen = "game",
    .name = "link-choice",
    .fades_in = true,
    .memory_size = sizeof(struct choice),
    .open = open_choice,
    .step = step_choice,
    .draw = draw_choice,
    .status = choice_status,
};
