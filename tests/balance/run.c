#include "balance/run.h"

#include <glib.h>

#include "support/matches.h"

enum {
    SEARCH_SEEDS = 4,
    FIRST_SEARCH_SEED = 1001,
};

struct run run_play(struct match_setup setup, const struct blind_script *script) {
    setup.computer[0] = !script;
    struct match *match = matches_create(setup);
    struct run run = {0};
    int last_news = 0;
    int banked = 0;
    for (bool over = false; !over && run.ticks < RUN_TICK_LIMIT;) {
        struct controls controls[MAX_PLAYERS] = {
            {.held = script ? blind_held(script, setup.seed, run.ticks) : 0}};
        struct events events;
        match_play_bots(match, controls);
        match_step(match, controls, &events);
        struct game_status status = match_status(match);
        over = status.over;
        run.ticks++;
        run.score = status.scores[0];
        run.progress = match_game_progress(match);

        if (run.progress.stage - 1 + run.progress.cleared > run.stages_cleared &&
            run.stages_cleared < RUN_STAGE_LIMIT) {
            run.stage_points[run.stages_cleared++] = run.score - banked;
            banked = run.score;
        }
        if (run.ticks - last_news > run.dull_ticks) {
            run.dull_ticks = run.ticks - last_news;
            run.dull_stage = run.progress.stage;
        }
        last_news = run.progress.features & ~run.features ? run.ticks : last_news;
        run.features |= run.progress.features;
    }
    run.progress.boss = run.progress.advice = NULL;
    match_destroy(match);
    return run;
}

// A stage outweighs any score, and the score leads the search from one stage to the next.
static double fitness(struct match_setup setup, const struct blind_script *loop) {
    double sum = 0;
    for (int i = 0; i < SEARCH_SEEDS; i++) {
        setup.seed = FIRST_SEARCH_SEED + i;
        struct run run = run_play(setup, loop);
        sum += run.stages_cleared + log1p(run.score) / 20;
    }
    return sum;
}

struct blind_script run_search(struct match_setup setup, struct blind_script start, int rounds) {
    unsigned buttons = blind_buttons_of(game_rule_set(setup.options));
    struct rng rng = rng_seeded(1, 'S');
    struct blind_script best = start;
    double best_fitness = fitness(setup, &best);
    for (int round = 0; round < rounds; round++) {
        struct blind_script tried = best;
        do {
            tried = blind_mutate(tried, buttons, &rng);
        } while (rng_chance(&rng, 0.5));
        double tried_fitness = fitness(setup, &tried);
        if (tried_fitness >= best_fitness) {
            best = tried;
            best_fitness = tried_fitness;
        }
    }
    return best;
}
