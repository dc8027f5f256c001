#include "cabinet/ranking.h"

struct table ranking_table(const struct game_options *options) {
    return (struct table){options->game->id, game_rule_set(options)->name,
                          difficulty_names[options->difficulty]};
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
