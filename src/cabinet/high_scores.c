#include "cabinet/high_scores.h"

#include <string.h>

static struct score_table table_of(const struct game_options *options, int rules_version) {
    const struct rule_set *rule_set = game_rule_set(options);
    enum difficulty difficulty =
        rule_set->has_one_top_ten ? DIFFICULTY_NORMAL : options->difficulty;
    return (struct score_table){options->game->id, rule_set->name, rules_version,
                                difficulty_names[difficulty]};
}

struct score_table high_scores_table_of_options(const struct game_options *options) {
    return table_of(options, game_rule_set(options)->version);
}

struct score_table high_scores_table_of_match(const struct match *match) {
    return table_of(match->options, match->setup.rules_version);
}

bool high_scores_is_current(const struct game *game, struct score_table table) {
    for (const struct rule_set *const *rule_set = game->rule_sets; *rule_set; rule_set++) {
        if (strcmp(table.game, game->id) == 0 && strcmp(table.rules, (*rule_set)->name) == 0) {
            return table.rules_version == (*rule_set)->version;
        }
    }
    return false;
}

int high_scores_best(const struct store *store, struct score_table table) {
    const struct score *top[TOP_TEN];
    return store_top_ten(store, table, top) > 0 ? top[0]->points : 0;
}
