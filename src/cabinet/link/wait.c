// This page waits for the other cabinet: to become free, to accept, and later to finish choosing.
#include "cabinet/link/cabinet_link.h"
#include "cabinet/link/link_art.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

struct wait {
    struct cabinet_link *link;
    bool is_ready; // The player has been through the lobby and the help.
};

// Moves on once the session allows it.
static struct transition go_on(struct wait *wait) {
    struct session *session = &wait->link->session;
    const struct playthrough *playthrough = wait->link->playthrough;
    if (session->state == SESSION_CHOOSING && !session->has_chosen) {
        if (!wait->is_ready && !playthrough->continue_options) {
            return REPLACE_PAGE(PAGE_LOBBY);
        }
        session_choose(session, playthrough_next_options(playthrough));
    }
    return session->state == SESSION_PLAYING ? REPLACE_PAGE(PAGE_LINK_PLAY) : STAY_ON_PAGE;
}

static struct transition open_wait(void *memory, const struct page_setup *setup) {
    struct wait *wait = memory;
    *wait = (struct wait){setup->link, setup->args.link.is_ready};
    if (setup->args.link.has_accepted) {
        cabinet_link_seat_guest(wait->link, setup->input);
        mixer_play_tune(setup->mixer, setup->playthrough->options->game->title_tune);
    }
    return go_on(wait);
}

static struct transition step_wait(void *memory, const struct page_context *context) {
    struct wait *wait = memory;
    struct cabinet_link *link = wait->link;
    if (nav_goes_back(&context->input->nav) && !link->playthrough->has_challenger) {
        page_play_sound(context->mixer, "cabinet/back");
        return REPLACE_PAGE(PAGE_TITLE);
    }
    enum link_failure failure = link->is_engaged ? LINK_NO_FAILURE : cabinet_link_invite(link);
    if (failure && context->age > INVITATION_TICKS) {
        return REPLACE_PAGE(PAGE_LINK_FAILURE, .link = {.failure = failure});
    }
    return go_on(wait);
}

static void draw_wait(const void *memory, const struct page_context *context,
                      const struct canvas *canvas) {
    const struct wait *wait = memory;
    const struct cabinet_link *link = wait->link;
    const struct playthrough *playthrough = link->playthrough;
    bool is_joined = link->session.state == SESSION_CHOOSING;
    const char *text = is_joined          ? _("The other player is getting ready.")
                       : link->is_engaged ? _("Waiting for somebody to take up your challenge.")
                                          : _("Waiting for the other cabinet to become free.");
    link_art_draw(
        &(struct link_art){playthrough->options->game, is_joined ? _("LINKED!") : _("CALLING"),
                           cabinet_link_name(link->partner_name), playthrough->local_player,
                           is_joined ? CABLE_JOINED : CABLE_CALLING, context->age},
        canvas);
    struct rect box = rect_inset(link_art_box(canvas->width), 14);
    text_draw_wrapped(canvas, text, (struct rect){box.x, box.y, box.width, box.height - 24},
                      (struct text_style){.size = TEXT_BODY + 4, .colour = COLOUR_TEXT});
    if (!is_joined) {
        int waited = link->is_engaged ? link->session.state_ticks : context->age;
        widget_meter(canvas, (struct rect){box.x, box.y + box.height - 16, box.width, 16},
                     1 - (double)waited / INVITATION_TICKS, COLOUR_YELLOW);
    }
    const struct hint back[] = {{N_("Back"), CONTROL_BUTTON2}, {0}};
    page_draw_footer_with_credits(context, canvas, back + playthrough->has_challenger);
}

// The match may start at any moment, and could not wait for the owner.
static struct page_status wait_status(const void *memory) {
    const struct wait *wait = memory;
    return (struct page_status){.is_busy = wait->link->session.has_chosen};
}

const struct page link_wait_page = {
    .screen = "game",
    .name = "link-wait",
    .memory_size = sizeof(struct wait),
    .open = open_wait,
    .step = step_wait,
    .draw = draw_wait,
    .status = wait_status,
};
