// This page puts another cabinet's invitation to whoever is at this one, or walking past it.
#include "cabinet/link/cabinet_link.h"
#include "cabinet/link/link_art.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    RING_TICKS = 4 * TICKS_PER_SECOND,
};

struct invitation {
    struct cabinet_link *link;
    enum page_id return_to;

    // These are kept here, because the session may end in the tick before the page does.
    const struct game *game;
    const char *mode;
    char name[LINK_NAME_SIZE];
};

static struct transition open_invitation(void *memory, const struct page_setup *setup) {
    struct invitation *invitation = memory;
    const struct session *session = &setup->link->session;
    enum page_id from = setup->args.link.from;
    *invitation = (struct invitation){
        .link = setup->link,
        .return_to = from == PAGE_MENU || from == PAGE_ATTRACT ? from : PAGE_TITLE,
        .game = session->options->game,
        .mode = cabinet_link_continues(setup->link)
                    ? N_("Continue")
                    : game_rule_set(session->options)->modes[session->mode].label,
    };
    message_set_text(invitation->name, session->other_name);
    mixer_play_tune(setup->mixer, invitation->game->title_tune);
    return STAY_ON_PAGE;
}

static struct transition step_invitation(void *memory, const struct page_context *context) {
    struct invitation *invitation = memory;
    const struct nav *nav = &context->input->nav;
    if (!invitation->link->is_asking) {
        return REPLACE_PAGE(invitation->return_to);
    }
    if (context->age % RING_TICKS == 0) {
        page_play_sound(context->mixer, "cabinet/link");
    }
    // The page comes unasked, so a press in its first moment was meant for the page before.
    if (context->age < IGNORE_INPUT_TICKS) {
        return STAY_ON_PAGE;
    }
    if (nav_goes_back(nav)) {
        page_play_sound(context->mixer, "cabinet/back");
        cabinet_link_decline(invitation->link);
        return REPLACE_PAGE(invitation->return_to);
    }
    if ((nav_confirms(nav) || nav->tapped) &&
        cabinet_link_accept(invitation->link, context->input)) {
        page_play_sound(context->mixer, "cabinet/choose");
        return REPLACE_PAGE(PAGE_LINK_WAIT, .link = {.has_accepted = true});
    }
    return STAY_ON_PAGE;
}

static void draw_invitation(const void *memory, const struct page_context *context,
                            const struct canvas *canvas) {
    const struct invitation *invitation = memory;
    link_art_draw(&(struct link_art){invitation->game, _("NEW CHALLENGER!"),
                                     cabinet_link_name(invitation->name), 1, CABLE_CALLED,
                                     context->age},
                  canvas);
    struct rect box = rect_inset(link_art_box(canvas->width), 14);
    double middle = canvas->width / 2;
    text_draw(canvas, _(invitation->game->title), (struct vec){middle, box.y + 26},
              (struct text_style){.size = 56,
                                  .colour = invitation->game->colour,
                                  .max_width = box.width,
                                  .display = true});
    text_draw(
        canvas, _(invitation->mode), (struct vec){middle, box.y + 88},
        (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT, .max_width = box.width});
    widget_meter(canvas, (struct rect){box.x, box.y + box.height - 16, box.width, 16},
                 1 - (double)context->age / INVITATION_TICKS, COLOUR_YELLOW);
    page_draw_footer_with_credits(
        context, canvas,
        (struct hint[]){{N_("Play"), CONTROL_BUTTON1}, {N_("No thanks"), CONTROL_BUTTON2}, {0}});
}

const struct page link_invitation_page = {
    .screen = "game",
    .name = "link-invitation",
    .fades_in = true,
    .memory_size = sizeof(struct invitation),
    .open = open_invitation,
    .step = step_invitation,
    .draw = draw_invitation,
};
