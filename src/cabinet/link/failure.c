// This page says why a link has ended before its match did. It drops the match, so that no score
// comes of it, and gives back the credit that was being played.
#include "base/log.h"
#include "cabinet/link/cabinet_link.h"
#include "cabinet/link/link_art.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"

enum {
    SHOWN_TICKS = 8 * TICKS_PER_SECOND,
};

struct failure {
    const struct cabinet_link *link;
    enum link_failure cause;
    bool is_refunded;
};

static struct transition open_failure(void *memory, const struct page_setup *setup) {
    struct failure *failure = memory;
    struct playthrough *playthrough = setup->playthrough;
    *failure = (struct failure){setup->link, .cause = setup->args.link.failure};
    int credits = credits_count(setup->credits);
    // A player who is out has had the game that they paid for.
    if (playthrough_is_in_match(playthrough) &&
        !playthrough->records[playthrough->local_player].is_entered) {
        credits_refund(playthrough->setup.credits);
    }
    credits_release(playthrough->setup.credits);
    failure->is_refunded = credits_count(setup->credits) > credits;
    if (playthrough_is_in_match(playthrough)) {
        log_line("a linked match ended early. %s", link_failure_text(failure->cause));
    }
    playthrough->has_challenger = false;
    playthrough_quit(playthrough);
    cabinet_link_hang_up(setup->link);
    mixer_play_tune(setup->mixer, playthrough->options->game->title_tune);
    page_play_sound(setup->mixer, "cabinet/refuse");
    return STAY_ON_PAGE;
}

static struct transition step_failure(void *memory, const struct page_context *context) {
    (void)memory;
    const struct nav *nav = &context->input->nav;
    // The player was in the middle of a game, and needs time to stop pressing and to read.
    bool skips = context->age > 4 * IGNORE_INPUT_TICKS &&
                 (nav_confirms(nav) || nav_goes_back(nav) || nav->tapped);
    return skips || context->age >= SHOWN_TICKS
               ? REPLACE_PAGE(PAGE_NAME_ENTRY, .name_entry = {.leave_for = PAGE_TITLE})
               : STAY_ON_PAGE;
}

static void draw_failure(const void *memory, const struct page_context *context,
                         const struct canvas *canvas) {
    const struct failure *failure = memory;
    const struct playthrough *playthrough = failure->link->playthrough;
    link_art_draw(&(struct link_art){playthrough->options->game, _("LINK ENDED"),
                                     cabinet_link_name(failure->link->partner_name),
                                     playthrough->local_player, CABLE_BROKEN, context->age},
                  canvas);
    struct rect box = rect_inset(link_art_box(canvas->width), 10);
    double below = failure->is_refunded ? 40 : 0;
    text_draw_wrapped(canvas, _(link_failure_text(failure->cause)),
                      (struct rect){box.x, box.y, box.width, box.height - below},
                      (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
    if (failure->is_refunded) {
        text_draw(canvas, _("You have your credit back."),
                  (struct vec){canvas->width / 2, box.y + box.height - 22},
                  (struct text_style){
                      .size = TEXT_BODY, .colour = COLOUR_YELLOW, .max_width = box.width});
    }
    page_draw_footer_with_credits(context, canvas,
                                  (struct hint[]){{N_("OK"), CONTROL_BUTTON1}, {0}});
}

static struct page_status failure_status(const void *memory) {
    const struct failure *failure = memory;
    return (struct page_status){.row = link_failure_text(failure->cause)};
}

const struct page link_failure_page = {
    .screen = "game",
    .name = "link-failure",
    .fades_in = true,
    .memory_size = sizeof(struct failure),
    .open = open_failure,
    .step = step_failure,
    .draw = draw_failure,
    .status = failure_status,
};
