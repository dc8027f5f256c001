// Which matches count for the top tens.
#pragma once

#include "cabinet/host.h"
#include "cabinet/playthrough.h"
#include "store/store.h"

// For a game's section of the settings, which must outlive it.
struct table ranking_table(const struct game_options *options);

// The first of that table, or 0.
int ranking_best(const struct store *store, const struct game_options *options);

// Ends the recording of the visit's match, and enters each person's score that earns a place. They
// are saved at once and named later, so that the wall switch cannot lose one in between.
void ranking_enter(struct store *store, struct visit *visit, const struct host *host);
