// Hosts a game's own page of choices.
#include <glib.h>

#include "cabinet/widgets/hints.h"

static void open_lobby(struct cabinet *cabinet) {
    const struct game *game = games[cabinet->chosen];
    struct visit *visit = &cabinet->visit;
    g_free(visit->lobby.memory);
    visit->lobby = (struct lobby){
        .memory = g_malloc0(game_rule_set(cabinet->visit.options)->lobby->memory_size),
        .library = collection_library(cabinet->setup.collection, game),
        .options = visit->options,
        .people = visit->mode->people,
        .mixer = cabinet->setup.mixer,
        .rng = rng_seeded(rng_next(&cabinet->rng), 'l'),
    };
    // A first step lets it fill its memory before it is drawn, or say that it has nothing to ask.
    if (game_rule_set(cabinet->visit.options)
            ->lobby->step(&visit->lobby, (struct nav[MAX_PLAYERS]){0}, cabinet->width) ==
        LOBBY_READY) {
        page_open(cabinet, &help_page);
    }
}

static void step_lobby(struct cabinet *cabinet) {
    struct visit *visit = &cabinet->visit;
    struct nav navs[MAX_PLAYERS];
    visit_route_navs(visit, cabinet->navs, navs);
    visit->lobby.age++;
    enum lobby_result result =
        game_rule_set(cabinet->visit.options)->lobby->step(&visit->lobby, navs, cabinet->width);
    if (result == LOBBY_LEFT && visit->prepaid) {
        page_open(cabinet, &lobby_page);
    } else if (result != LOBBY_OPEN) {
        page_open(cabinet, result == LOBBY_READY ? &help_page : &title_page);
    }
}

static void draw_lobby(const struct cabinet *cabinet, const struct canvas *canvas) {
    game_rule_set(cabinet->visit.options)->lobby->draw(&cabinet->visit.lobby, canvas);
    hints_draw_footer(cabinet, canvas, hints_for_lists, false);
}

const struct page lobby_page = {
    "game", "lobby", true, .open = open_lobby, .step = step_lobby, .draw = draw_lobby};
