// Keeps the figures that the owner reads: coins, and each game's plays and play time.
#pragma once

#include "store/store.h"

void bookkeeping_add_coin(struct store *store);
void bookkeeping_add_play(struct store *store, const char *game_id);
void bookkeeping_add_seconds(struct store *store, const char *game_id, int seconds);

int bookkeeping_coins(const struct store *store);
int bookkeeping_plays(const struct store *store, const char *game_id);
int bookkeeping_seconds(const struct store *store, const char *game_id);
