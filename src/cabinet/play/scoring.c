#include "cabinet/play/scoring.h"

#include "cabinet/clock.h"
#include "cabinet/high_scores.h"
#include "engine/replay_file.h"

// All the scores are of one top ten, so a place is free once the new score has been added to it.
static void note_unnamed_score(struct playthrough *playthrough, int player, int id) {
    int *place = playthrough->unnamed_scores[player];
    for (int i = 1; i < TOP_TEN && store_find_score(playthrough->setup.store, *place); i++) {
        place++;
    }
    *place = id;
}

void scoring_enter(struct playthrough *playthrough, int player) {
    const struct match *match = playthrough->match;
    struct store *store = playthrough->setup.store;
    struct game_status status = match_status(match);
    struct score_table table = high_scores_table_of_match(match);
    int points = status.scores[player];
    bool was_entered = playthrough->is_entered[player];
    playthrough->is_entered[player] = true;
    if (was_entered || status.unranked || playthrough->mode->practice ||
        match_has_owner_content(match) || !store_qualifies(store, table, points)) {
        return;
    }
    replay_finish(playthrough->recording, match);
    g_autofree char *date = clock_date(playthrough->setup.host, store);
    g_autofree char *replay = replay_format(playthrough->recording);
    playthrough->has_new_best |= points > high_scores_best(store, table);
    note_unnamed_score(playthrough, player,
                       store_add_score(store, table, points, "???", date, replay));
}

// A score needs no name once it has been cleared or pushed out of its table.
int scoring_best_unnamed(const struct playthrough *playthrough, int player) {
    const struct score *best = NULL;
    for (int i = 0; i < TOP_TEN; i++) {
        const struct score *score =
            store_find_score(playthrough->setup.store, playthrough->unnamed_scores[player][i]);
        best = score && (!best || score_compare(score, best) < 0) ? score : best;
    }
    return best ? best->id : 0;
}

int scoring_unnamed_player(const struct playthrough *playthrough) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (scoring_best_unnamed(playthrough, player)) {
            return player;
        }
    }
    return -1;
}

void scoring_name(struct playthrough *playthrough, int player, const char *name) {
    int *ids = playthrough->unnamed_scores[player];
    for (int i = 0; i < TOP_TEN; i++) {
        if (store_find_score(playthrough->setup.store, ids[i])) {
            store_rename_score(playthrough->setup.store, ids[i], name);
        }
        ids[i] = 0;
    }
}
