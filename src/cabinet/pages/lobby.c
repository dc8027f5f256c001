// This page hosts a rule set's own page of choices, such as a map or a fighter.
#include "cabinet/page.h"
#include "cabinet/play/panels.h"
#include "cabinet/playthrough.h"

struct lobby_host {
    const struct playthrough *playthrough;
    const struct game_lobby *game_lobby;
    struct lobby lobby;
};

static struct transition open_lobby(void *memory, const struct page_setup *setup) {
    struct lobby_host *host = memory;
    struct game_options *options = setup->playthrough->options;
    host->playthrough = setup->playthrough;
    host->game_lobby = game_rule_set(options)->lobby;
    const struct playthrough *playthrough = setup->playthrough;
    // A linked cabinet's guest is asked only for what is theirs to choose.
    if (!host->game_lobby || (playthrough->local_player && !host->game_lobby->add_second_player)) {
        return REPLACE_PAGE(PAGE_HELP);
    }
    host->lobby = (struct lobby){
        .memory = g_malloc0(host->game_lobby->memory_size),
        .library = collection_library(setup->collection, options->game),
        .options = options,
        .people = playthrough->is_linked ? 1 : playthrough->mode->people,
        .first_player = playthrough->is_linked ? playthrough->local_player : 0,
        .mixer = setup->mixer,
        .rng = rng_seeded(rng_next(setup->rng), 'l'),
    };
    // A first step lets the lobby fill its memory before it is drawn, or say that it has nothing
    // to ask.
    static const struct nav no_presses[MAX_PLAYERS];
    enum lobby_result result =
        host->game_lobby->step(&host->lobby, no_presses, setup->input->canvas_width);
    return result == LOBBY_READY ? REPLACE_PAGE(PAGE_HELP) : STAY_ON_PAGE;
}

static void close_lobby(void *memory) {
    struct lobby_host *host = memory;
    g_free(host->lobby.memory);
}

// The page stays after the owner's pages only for a challenge, as nothing else is paid for yet.
static struct transition resume_lobby(void *memory, enum page_id popped) {
    (void)popped;
    const struct lobby_host *host = memory;
    return host->playthrough->has_challenger ? STAY_ON_PAGE : POP_PAGE;
}

static struct transition step_lobby(void *memory, const struct page_context *context) {
    struct lobby_host *host = memory;
    struct nav navs[MAX_PLAYERS];
    panels_route_navs(host->playthrough, context->input, navs);
    host->lobby.age++;
    enum lobby_result result =
        host->game_lobby->step(&host->lobby, navs, context->input->canvas_width);
    if (result == LOBBY_LEFT) {
        return REPLACE_PAGE(host->playthrough->has_challenger ? PAGE_LOBBY : PAGE_TITLE);
    }
    return result == LOBBY_READY ? REPLACE_PAGE(PAGE_HELP) : STAY_ON_PAGE;
}

static void draw_lobby(const void *memory, const struct page_context *context,
                       const struct canvas *canvas) {
    const struct lobby_host *host = memory;
    host->game_lobby->draw(&host->lobby, canvas);
    page_draw_footer(context, canvas, footer_list_hints);
}

const struct page lobby_page = {
    .screen = "game",
    .name = "lobby",
    .fades_in = true,
    .memory_size = sizeof(struct lobby_host),
    .open = open_lobby,
    .close = close_lobby,
    .resume = resume_lobby,
    .step = step_lobby,
    .draw = draw_lobby,
};
