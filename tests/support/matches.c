#include "support/matches.h"

#include "config/text_file.h"
#include "support/testing.h"

const char *const matches_rule_sets[] = {"arcade", "classic", NULL};

const struct collection *matches_collection(void) {
    static struct collection *collection;
    if (!collection) {
        collection = collection_open(games, NULL);
    }
    return collection;
}

void *matches_options(const struct game *game, const char *text) {
    struct game_options *options = game_options_create(game);
    options->rules = 0;
    g_auto(GStrv) pairs = text_file_words(text);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) parts = g_strsplit(*pair, "=", 2);
        const struct setting *row = setting_find(game->options, parts[0]);
        if (!row || !setting_parse(row, parts[1], options, NULL)) {
            fail_msg("%s does not take %s", game->id, *pair);
        }
    }
    return options;
}

struct match *matches_start(const struct game *game, struct match_setup setup,
                            const char *options) {
    g_autofree struct game_options *chosen = matches_options(game, options);
    setup.options = chosen;
    setup.library = collection_library(matches_collection(), game);
    return matches_create(setup);
}

struct match *matches_create(struct match_setup setup) {
    struct problems problems = {0};
    struct match *match = match_create(&setup, &problems);
    g_autofree char *causes = testing_take_problems(&problems);
    assert_string_equal(causes, "");
    return match;
}

static void for_each_mode_of(const struct game *game, void (*check)(struct match_setup setup)) {
    for (unsigned rules = 0; game->rule_sets[rules]; rules++) {
        for (const struct game_mode *mode = game->rule_sets[rules]->modes; mode->label; mode++) {
            g_autofree struct game_options *options = game_options_create(game);
            options->rules = rules;
            if (mode->set_options) {
                mode->set_options(options);
            }
            check((struct match_setup){options, collection_library(matches_collection(), game),
                                       .players = mode->people + mode->against_computer, .seed = 1,
                                       .skill = SKILL_BEST});
        }
    }
}

void matches_for_each_mode(const struct game *game, void (*check)(struct match_setup setup)) {
    for (int i = 0; i < game_count; i++) {
        if (!game || games[i] == game) {
            for_each_mode_of(games[i], check);
        }
    }
}

void matches_for_each_campaign(void (*check)(struct match_setup setup)) {
    const char *only = g_getenv("GAME");
    for (int i = 0; i < game_count; i++) {
        for (unsigned rules = 0; games[i]->rule_sets[rules]; rules++) {
            g_autofree struct game_options *options = game_options_create(games[i]);
            options->rules = rules;
            if (game_rule_set(options)->progress && (!only || g_str_equal(only, games[i]->id))) {
                check((struct match_setup){
                    options, collection_library(matches_collection(), games[i]), .players = 1,
                    .seed = 1, .computer = {true}, .skill = SKILL_BEST});
            }
        }
    }
}

struct match *matches_start_at_stage(struct match_setup setup, int stage) {
    if (stage == 0) {
        struct match *first = matches_create(setup);
        stage = match_game_progress(first).stages;
        match_destroy(first);
    }
    g_autofree struct game_options *options = game_options_copy(setup.options);
    game_rule_set(options)->choose_stage(options, stage);
    setup.options = options;
    struct match *match = matches_create(setup);
    assert_int_equal(match_game_progress(match).stage, stage);
    return match;
}

struct match *matches_try_again(struct match *finished) {
    struct game_progress progress = match_game_progress(finished);
    struct match_setup setup = finished->setup;
    struct match *next = NULL;
    // The seed counts the tries.
    if (++setup.seed > 40) {
        fail_msg("the best bot never clears %s", finished->game->id);
    } else if (!progress.cleared && setup.seed % 2 && progress.stage < progress.stages) {
        next = matches_start_at_stage(setup, progress.stage + 1);
    } else if (!progress.cleared) {
        g_autofree struct game_options *options = match_continue_options(finished);
        assert_non_null(options);
        setup.options = options;
        next = matches_create(setup);
        assert_int_equal(match_game_progress(next).stage, progress.stage);
        assert_int_equal(match_status(next).scores[0], 0);
    }
    match_destroy(finished);
    return next;
}

void matches_random_joins(const struct match *match, struct rng *rng,
                          struct controls controls[MAX_PLAYERS]) {
    struct game_status status = match_status(match);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        controls[player].held &= ~HELD_START;
        if (status.can_join[player] && rng_chance(rng, 0.004)) {
            controls[player].held |= HELD_START;
        }
    }
}

void *matches_state(struct match *match) {
    return match->states[match->progress.turn];
}

void matches_hold(struct match *match, int ticks, unsigned first, unsigned second) {
    for (int tick = 0; tick < ticks; tick++) {
        struct controls controls[MAX_PLAYERS] = {{.held = first}, {.held = second}};
        struct events events;
        match_play_bots(match, controls);
        match_step(match, controls, &events);
    }
}

void matches_random_controls(struct rng *rng, struct controls *controls) {
    if (!rng_chance(rng, 0.12)) {
        return;
    }
    *controls = (struct controls){.held = rng_below(rng, HELD_START)};
    int device = rng_below(rng, 8);
    if (device == 0) {
        controls->axis_x = rng_below(rng, 2 * AXIS_FULL + 1) - AXIS_FULL;
        controls->axis_y = rng_below(rng, 2 * AXIS_FULL + 1) - AXIS_FULL;
    } else if (device == 1) {
        int reach = rng_chance(rng, 0.05) ? MOVE_LIMIT : 12;
        controls->move_x = rng_below(rng, 2 * reach + 1) - reach;
        controls->move_y = rng_below(rng, 2 * reach + 1) - reach;
    } else if (device == 2) {
        controls->touching = true;
        controls->touch_x = rng_below(rng, TOUCH_FULL + 1);
        controls->touch_y = rng_below(rng, TOUCH_FULL + 1);
    }
}
