// This page shows how to play. Going on from it pays for the match and starts it.
#include "cabinet/page.h"
#include "cabinet/play/panels.h"
#include "cabinet/playthrough.h"
#include "cabinet/widgets/how_to_play.h"

enum {
    TIME_LIMIT = 12 * TICKS_PER_SECOND,
};

struct help {
    struct playthrough *playthrough;
};

static struct transition open_help(void *memory, const struct page_setup *setup) {
    struct help *help = memory;
    help->playthrough = setup->playthrough;
    return STAY_ON_PAGE;
}

// The page stays after the owner's pages only for a challenge, as nothing else is paid for yet.
static struct transition resume_help(void *memory, enum page_id popped) {
    (void)popped;
    const struct help *help = memory;
    return help->playthrough->has_challenger ? STAY_ON_PAGE : POP_PAGE;
}

// Returns true if this press is the second of start and button 1, which are held for the service
// menu. If it started the match, a cabinet that rests on a title page could not open that menu.
static bool completes_chord(const struct player_input *input) {
    const unsigned chord = HELD_START | HELD_BUTTON1;
    bool is_held = input->panel.players[0].held == chord || input->panel.players[1].held == chord;
    return is_held && (input->nav.pressed & chord) != chord;
}

static struct transition step_help(void *memory, const struct page_context *context) {
    struct help *help = memory;
    struct nav nav = panels_nav(help->playthrough, context->input);
    if (nav_goes_back(&nav) && !help->playthrough->has_challenger) {
        page_play_sound(context->mixer, "cabinet/back");
        return REPLACE_PAGE(PAGE_TITLE);
    }
    bool confirms = nav_confirms(&nav) && !completes_chord(context->input);
    if (!confirms && !nav.tapped && context->age < TIME_LIMIT) {
        return STAY_ON_PAGE;
    }
    if (help->playthrough->is_linked) {
        return REPLACE_PAGE(PAGE_LINK_WAIT, .link = {.is_ready = true});
    }
    // The credits can be short here only if play has stopped being free since the title page.
    return playthrough_start_match(help->playthrough, context->input)
               ? REPLACE_PAGE(PAGE_COUNTDOWN, .countdown = {COUNTDOWN_NEW_MATCH})
               : REPLACE_PAGE(PAGE_TITLE);
}

static void draw_help(const void *memory, const struct page_context *context,
                      const struct canvas *canvas) {
    const struct help *help = memory;
    struct how_to_play picture = {
        .options = help->playthrough->options,
        .keys = context->keys,
        // Two people at one keyboard have different keys, but two panels are alike.
        .players = context->input->on_desktop && !help->playthrough->is_linked
                       ? playthrough_people(help->playthrough)
                       : 1,
        .age = context->age,
        .time_left = 1 - (double)context->age / TIME_LIMIT,
        .is_linked = help->playthrough->is_linked,
    };
    how_to_play_draw(&picture, canvas);
    page_draw_footer(
        context, canvas,
        (struct hint[]){{N_("Play"), CONTROL_BUTTON1}, {N_("Back"), CONTROL_BUTTON2}, {0}});
}

const struct page help_page = {
    .screen = "game",
    .name = "help",
    .fades_in = true,
    .memory_size = sizeof(struct help),
    .open = open_help,
    .resume = resume_help,
    .step = step_help,
    .draw = draw_help,
};
