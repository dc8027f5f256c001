#include "engine/game.h"

#include <glib.h>

#include "config/spelling.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};
const char *const deluxe_rules_names[] = {"arcade", "classic", "deluxe", NULL};
const char *const continues_names[] = {
    N_("unlimited"), "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", NULL};

const struct game *game_find(const struct game *const *games, const char *id) {
    while (*games && !spelling_same(id, (*games)->id)) {
        games++;
    }
    return *games;
}

struct game_options *game_options_create(const struct game *game) {
    struct game_options *options = g_malloc0(game->options_size);
    *options = (struct game_options){game, .difficulty = DIFFICULTY_NORMAL};
    setting_set_defaults(game->options, options);
    return options;
}

struct game_options *game_options_copy(const struct game_options *options) {
    return g_memdup2(options, options->game->options_size);
}

const struct rule_set *game_rule_set(const struct game_options *options) {
    return options->game->rule_sets[options->rules];
}

const struct game_mode *rule_set_mode_for_two(const struct rule_set *rule_set) {
    for (const struct game_mode *mode = rule_set->modes; mode->label; mode++) {
        if (mode->people == 2) {
            return mode;
        }
    }
    return NULL;
}

json_t *game_describe_winner(int winner) {
    return winner == WINNER_NONE ? json_null() : json_integer(winner);
}
