// Coins and the credits that they buy, shared by all games.
#pragma once

#include "config/settings.h"

struct credits {
    bool free_play;
    int coins_per_credit;
    int count, odd_coins;
    int refused_ticks; // counts down after someone wanted more than there is
};

void credits_init(struct credits *credits, const struct settings *settings);
void credits_step(struct credits *credits);
void credits_add_coin(struct credits *credits);

// Whether there are enough.
bool credits_ask(struct credits *credits, int count);
void credits_spend(struct credits *credits, int count);

// What the footer says. The caller frees it.
char *credits_label(const struct credits *credits);
