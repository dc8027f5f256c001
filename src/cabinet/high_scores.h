// Says which top ten a match belongs to.
#pragma once

#include "engine/match.h"
#include "store/store.h"

// Returns the top ten that a new match with these options would count for.
struct score_table high_scores_table_of_options(const struct game_options *options);

// Returns the top ten of this match, which may be a replay under an older version of the rules.
struct score_table high_scores_table_of_match(const struct match *match);

// Returns the game's next table that has scores for a `step` of 1, or the one before for -1. That
// is `table` itself if there is no other. Tables of a rule set's earlier versions are left out.
struct score_table high_scores_next_table(const struct store *store, const struct game *game,
                                          struct score_table table, int step);

// Returns the points of the first score in a table, or 0 if it is empty.
int high_scores_best(const struct store *store, struct score_table table);
