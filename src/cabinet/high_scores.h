// Says which top ten a match belongs to.
#pragma once

#include "engine/match.h"
#include "store/store.h"

// Returns the top ten that a new match with these options would count for.
struct score_table high_scores_table_of_options(const struct game_options *options);

// Returns the top ten of this match, which may be a replay under an older version of the rules.
struct score_table high_scores_table_of_match(const struct match *match);

// Returns true if a table is this game's, and is for the version of its rules that is played now.
bool high_scores_is_current(const struct game *game, struct score_table table);

// Returns the points of the first score in a table, or 0 if it is empty.
int high_scores_best(const struct store *store, struct score_table table);
