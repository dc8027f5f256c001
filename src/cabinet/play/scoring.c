#include "cabinet/play/scoring.h"

#include <string.h>

#include "cabinet/high_scores.h"
#include "cabinet/machine/clock.h"
#include "cabinet/play/daily.h"
#include "engine/replay/replay_file.h"

// All the scores are of one top ten, so a place is free once the new score has been added to it.
static void note_unnamed_score(struct playthrough *playthrough, int player, int id) {
    int *place = playthrough->unnamed_scores[player];
    for (int i = 1; i < TOP_TEN && store_find_score(playthrough->setup.store, *place); i++) {
        place++;
    }
    *place = id;
}

bool scoring_is_ranked(const struct playthrough *playthrough) {
    return !match_status(playthrough->match).unranked && !playthrough->mode->practice &&
           !match_has_owner_content(playthrough->match);
}

void scoring_note_moves(struct playthrough *playthrough,
                        const struct controls controls[MAX_PLAYERS]) {
    const struct match *match = playthrough->match;
    unsigned moves = match->rule_set->buttons_move ? ~HELD_START : HELD_DIRECTIONS;
    for (int player = 0; player < MAX_PLAYERS && !match_status(match).over; player++) {
        const struct controls *given = &controls[player];
        bool has_turn = match->turns == 1 || match->progress.turn == player;
        playthrough->records[player].has_moved |=
            has_turn && (given->held & moves || given->axis_x || given->axis_y || given->move_x ||
                         given->move_y || given->touching);
    }
}

void scoring_enter(struct playthrough *playthrough, int player) {
    const struct match *match = playthrough->match;
    struct store *store = playthrough->setup.store;
    struct player_record *record = &playthrough->records[player];
    struct score_table table = playthrough->table;
    int points = match_status(match).scores[player];
    bool was_entered = record->is_entered;
    record->is_entered = true;
    // The rule sets without stages have always ranked a player who never moved, and still do.
    bool has_played = record->has_moved || !match->rule_set->progress;
    if (was_entered || !has_played || !scoring_is_ranked(playthrough) ||
        !store_qualifies(store, table, points)) {
        return;
    }
    replay_finish(playthrough->recording, match);
    g_autofree char *date = clock_date(playthrough->setup.host, store);
    g_autofree char *replay = replay_format(playthrough->recording);
    playthrough->has_new_best |= record->has_moved && points > high_scores_best(store, table);
    int id = store_add_score(store, table, points, "???", date, replay);
    store_set_medals(store, id, record->medals);
    note_unnamed_score(playthrough, player, id);
    if (playthrough->day[0]) {
        daily_prune(store, table);
    }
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

void scoring_save_draft(struct playthrough *playthrough, int player, const char *name) {
    const int *ids = playthrough->unnamed_scores[player];
    for (int i = 0; i < TOP_TEN; i++) {
        if (store_find_score(playthrough->setup.store, ids[i])) {
            store_rename_score(playthrough->setup.store, ids[i], name);
        }
    }
}

void scoring_name(struct playthrough *playthrough, int player, const char *name) {
    scoring_save_draft(playthrough, player, name);
    memset(playthrough->unnamed_scores[player], 0, sizeof(playthrough->unnamed_scores[player]));
}
