// The daily challenge is a game's deluxe mode for one, with the standard options and a seed that
// comes from the date alone. Every cabinet therefore has the same challenge on the same local date.
#pragma once

#include "cabinet/high_scores.h"
#include "cabinet/machine/host.h"

enum {
    DAILY_KEPT_DAYS = 7
};

// Returns true if the game, as the owner has set it, offers a challenge now, and sets `*table` to
// its top ten.
bool daily_table_of_today(const struct game_options *options, const struct host *host,
                          const struct store *store, struct score_table *table);

// Returns the options of the challenge, given the owner's. The caller frees them.
struct game_options *daily_options(const struct game_options *options);

uint64_t daily_seed(const char *day);

// Deletes the game's oldest daily tables, until DAILY_KEPT_DAYS are left. The table of `today` is
// always one of those, even if the clock has been set back.
void daily_prune(struct store *store, struct score_table today);
