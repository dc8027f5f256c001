// The match itself.
#include "cabinet/page.h"

void page_begin_match(struct cabinet *cabinet) {
    struct visit *visit = &cabinet->visit;
    if (!page_charge(cabinet, visit->mode->people)) {
        return;
    }
    const struct collection *collection = cabinet->setup.collection;
    const struct game *game = games[cabinet->chosen];
    struct match_setup match = {
        .game = game,
        .options = visit->options,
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
    page_open(cabinet, &countdown_page);
}

static void open_play(struct cabinet *cabinet) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        cabinet->visit.stale[player] = cabinet->navs[player].pressed & ~HELD_DIRECTIONS;
    }
}

static void step_play(struct cabinet *cabinet) {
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
