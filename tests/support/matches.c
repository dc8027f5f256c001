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
