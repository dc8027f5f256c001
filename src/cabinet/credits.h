// Coins and the credits that they buy, shared by all games and kept in the store.
#pragma once

#include "config/settings.h"
#include "store/store.h"

struct credits {
    struct store *store;
    const struct cabinet_settings *prices;
    int shown, shown_odd_coins; // as they were when last on the disk
    int refused_ticks;          // counts down after someone wanted more than there is
};

void credits_step(struct credits *credits);

bool credits_are_free(const struct credits *credits);
int credits_count(const struct credits *credits);
// Those that have not yet bought anything.
int credits_odd_coins(const struct credits *credits);

void credits_add_coin(struct credits *credits);

// Turns odd coins into as many credits as they pay for. There can be enough without a new coin,
// when the store has merged the coins on the disk with those in memory.
void credits_convert_odd_coins(struct credits *credits);

// Whether there are enough.
bool credits_ask(struct credits *credits, int count);
void credits_spend(struct credits *credits, int count);

// Brings the label up to date once the store has caught up, so that a coin on the screen is one
// that the wall switch cannot lose.
void credits_show_saved(struct credits *credits);

// What the footer says. The caller frees it.
char *credits_label(const struct credits *credits);
