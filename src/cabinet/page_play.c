// The match itself.
#include "cabinet/page.h"

void page_begin_match(struct cabinet *cabinet, const struct section *options) {
    struct visit *visit = &cabinet->visit;
    if (!page_charge(cabinet, visit->mode->people - visit->prepaid)) {
        return;
    }
    visit->prepaid = 0;
    const struct collection *collection = cabinet->setup.collection;
    const struct game *game = games[cabinet->chosen];
    struct match_setup match = {
        .game = game,
        .options = options,
        .library = collection_library(collection, game),
        .players = visit->mode->people + visit->mode->against_computer,
        .seed = rng_next(&cabinet->rng),
        .computer = {false, visit->mode->against_computer},
        .skill = SKILL_GOOD,
    };
    struct show_setup show = {
        .mixer = cabinet->setup.mixer,
        .calm = section_is(collection->settings->display, "flashes", "no"),
        .best = cabinet->slots[cabinet->chosen].best,
    };
    show_destroy(visit->show);
    visit->show = show_create(match_create_or_default(&match), show);
    page_open(cabinet, game->counts_itself_in ? &play_page : &countdown_page);
}

static void open_play(struct cabinet *cabinet) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        cabinet->visit.stale[player] = cabinet->navs[player].pressed & ~HELD_DIRECTIONS;
    }
}

static void accept_challenge(struct cabinet *cabinet) {
    if (page_can_pay(cabinet, 1)) {
        page_keep_best(cabinet);
        page_begin_visit(cabinet,
                         game_mode_for_two(games[cabinet->chosen], cabinet->visit.options));
        cabinet->visit.prepaid = 1;
    }
}

static void step_play(struct cabinet *cabinet) {
    const struct visit *visit = &cabinet->visit;
    if (visit->mode->open_to_challenge && cabinet->navs[!visit->side].pressed & HELD_START) {
        accept_challenge(cabinet);
        return;
    }
    struct show *show = cabinet->visit.show;
    bool pressed_start = cabinet->nav.pressed & HELD_START;
    if (pressed_start && !match_status(show->match).over) {
        page_open(cabinet, &pause_page);
        return;
    }
    int turn = show->match->progress.turn;
    struct controls controls[MAX_PLAYERS];
    visit_route_controls(&cabinet->visit, &cabinet->panel, cabinet->width, controls);
    show_step(show, controls);
    if (show->match->progress.turn != turn) {
        page_open(cabinet, &countdown_page);
    } else if (match_finished(show->match) || pressed_start) {
        page_open(cabinet, &over_page);
    }
}

static void draw_play(const struct cabinet *cabinet, const struct canvas *canvas) {
    page_draw_match(cabinet, canvas, 0);
}

const struct page play_page = {"game", "play", false, open_play, step_play, draw_play};
