// Which matches count for the top tens.
#pragma once

#include "cabinet/host.h"
#include "cabinet/playthrough.h"
#include "store/store.h"

// Returns the top ten that a new match with these options counts for.
struct score_table ranking_table(const struct game_options *options);

// Returns true if a table is this game's, and is for the version of its rules that is played now.
bool ranking_is_current(const struct game *game, struct score_table table);

// The first of that table, or 0.
int ranking_best(const struct store *store, const struct game_options *options);

// Ends the recording of the visit's match, and enters each person's score that earns a place. They
// are saved at once and named later, so that the wall switch cannot lose one in between.
void ranking_enter(struct store *store, struct visit *visit, const struct host *host);
