#include "cabinet/demo.h"

#include "cabinet/high_scores.h"

static void start_match(struct demo *demo, const struct game *game) {
    const struct demo_setup *setup = demo->setup;
    bool on_card = demo->kind == DEMO_ON_CARD;
    demo->match = match_create_or_default(&(struct match_setup){
        .options = collection_options(setup->collection, game),
        .library = collection_library(setup->collection, game),
        .players = setup->for_two && !on_card ? 2 : game->default_players,
        .seed = rng_next(setup->rng),
        .computer = {true, true},
        .skill = SKILL_BEST,
    });
    struct match_view_setup view = {
        .mixer = demo->kind == DEMO_WITH_SOUND ? setup->mixer : NULL,
        .calm = !setup->collection->settings->display.flashes,
        .preview = on_card,
        .best = high_scores_best(setup->store, high_scores_table_of_match(demo->match)),
    };
    demo->view = match_view_create(demo->match, view);
}

static void end_match(struct demo *demo) {
    match_view_destroy(demo->view);
    match_destroy(demo->match);
}

struct demo *demo_create(const struct demo_setup *setup, const struct game *game,
                         enum demo_kind kind) {
    struct demo *demo = g_new(struct demo, 1);
    *demo = (struct demo){.setup = setup, .kind = kind};
    start_match(demo, game);
    return demo;
}

void demo_destroy(struct demo *demo) {
    if (demo) {
        end_match(demo);
        g_free(demo);
    }
}

void demo_step(struct demo *demo) {
    struct controls controls[MAX_PLAYERS] = {0};
    struct events events;
    match_play_bots(demo->match, controls);
    match_step(demo->match, controls, &events);
    match_view_update(demo->view, &events);
    if (match_finished(demo->match)) {
        const struct game *game = demo->match->game;
        end_match(demo);
        start_match(demo, game);
    }
}
