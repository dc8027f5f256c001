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

static bool is_current(const struct game *game, struct score_table table) {
    for (const struct rule_set *const *rule_set = game->rule_sets; *rule_set; rule_set++) {
        if (strcmp(table.game, game->id) == 0 && strcmp(table.rules, (*rule_set)->name) == 0) {
            return table.rules_version == (*rule_set)->version;
        }
    }
    return false;
}

struct score_table high_scores_next_table(const struct store *store, const struct game *game,
                                          struct score_table table, int step) {
    const GPtrArray *all = store_scores(store);
    int count = (int)all->len;
    int from = 0;
    while (from < count &&
           !score_table_equal(((const struct score *)all->pdata[from])->table, table)) {
        from++;
    }
    // A table that is empty comes before the first and after the last.
    from -= from == count && step > 0;
    for (int i = 1; i <= count; i++) {
        const struct score *score = all->pdata[(from + count + i * step) % count];
        if (is_current(game, score->table) && !score_table_equal(score->table, table)) {
            return score->table;
        }
    }
    return table;
}

int high_scores_best(const struct store *store, struct score_table table) {
    const struct score *top[TOP_TEN];
    return store_top_ten(store, table, top) > 0 ? top[0]->points : 0;
}
