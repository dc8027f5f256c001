// Says which top ten a match belongs to. A table's `difficulty` also tells the three kinds apart:
//
//     normal                    a standard table
//     normal-lives=5-stage=3    house rules, which are options that are off the standard
//     daily-2026-12-29          one day's challenge
#pragma once

#include "engine/match.h"
#include "store/store.h"

// Returns the top ten that a new match with these options would count for.
struct score_table high_scores_table_of_options(const struct game_options *options);

// Returns the top ten of this match, which may be a replay under an older version of the rules. A
// match that continues another belongs to that one's table instead.
struct score_table high_scores_table_of_match(const struct match *match);

// Returns the top ten of a day's challenge. The day is YYYY-MM-DD.
struct score_table high_scores_table_of_day(const struct game_options *options, const char *day);

bool high_scores_is_standard(struct score_table table);

// Returns the day of a daily challenge's table, or NULL for any other.
const char *high_scores_day_of(struct score_table table);

// Returns what the screen calls a table, after its game and rules. The caller frees it.
char *high_scores_label(struct score_table table);

// Returns how a table's house rules differ, such as "easy · 5 lives", or NULL if it has none. The
// caller frees it.
char *high_scores_house_rules(struct score_table table);

// Returns the game's rule set that a table names, or NULL if it has none of that name.
const struct rule_set *high_scores_rule_set(const struct game *game, struct score_table table);

// Returns the medals that a table's scores can have, or NULL if there are none.
const struct medal *high_scores_medals(const struct game *game, struct score_table table);

// Returns true if the table is the game's, under the newest version of its rule set.
bool high_scores_is_current(const struct game *game, struct score_table table);

// Returns the game's next table that has scores for a `step` of 1, or the one before for -1. That
// is `table` itself if there is no other. Tables of a rule set's earlier versions are left out.
struct score_table high_scores_next_table(const struct store *store, const struct game *game,
                                          struct score_table table, int step);

// Returns the points of the first score in a table, or 0 if it is empty.
int high_scores_best(const struct store *store, struct score_table table);
