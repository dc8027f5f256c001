#include "cabinet/ranking.h"

#include <string.h>

struct score_table ranking_table(const struct game_options *options) {
    return (struct score_table){options->game->id, game_rule_set(options)->name,
                                game_rule_set(options)->version,
                                difficulty_names[options->difficulty]};
}

bool ranking_is_current(const struct game *game, struct score_table table) {
    for (const struct rule_set *const *rule_set = game->rule_sets; *rule_set; rule_set++) {
        if (strcmp(table.game, game->id) == 0 && strcmp(table.rules, (*rule_set)->name) == 0) {
            return table.rules_version == (*rule_set)->version;
        }
    }
    return false;
}

int ranking_best(const struct store *store, const struct game_options *options) {
    const struct score *top[TOP_TEN];
    return store_top_ten(store, ranking_table(options), top) > 0 ? top[0]->points : 0;
}

void ranking_enter(struct store *store, struct visit *visit, const struct host *host) {
    const struct match *match = visit->show->match;
    const struct game_options *options = match->options;
    struct game_status status = match_status(match);
    bool counts = !status.unranked && !visit->mode->practice && !match_has_owner_content(match);
    g_autoptr(GDateTime) now = host->now() ? g_date_time_new_from_unix_local(host->now()) : NULL;
    g_autofree char *date = now ? g_date_time_format(now, "%F") : NULL;
    g_autofree char *replay = NULL;
    int best = ranking_best(store, options);
    replay_finish(visit->replay, match);
    visit->new_best = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int points = status.scores[player];
        visit->entries[player] = 0;
        if (counts && player < visit->mode->people &&
            store_qualifies(store, ranking_table(options), points)) {
            replay = replay ? replay : replay_format(visit->replay);
            visit->entries[player] =
                store_add_score(store, ranking_table(options), points, "???", date, replay);
            visit->new_best |= points > best;
        }
    }
    g_clear_pointer(&visit->replay, replay_destroy);
}
