// Says what a game costs, in the cabinet's language. The owner's price always stands as typed.
#pragma once

#include "config/settings.h"

// Returns, for example, "50p", "£1 = 3 PLAYS", "£1 (2 COINS)", "2 COINS = 1 PLAY" or "FREE PLAY".
// The caller frees it.
char *price_describe(const struct cabinet_settings *settings);

// Returns "INSERT COIN", followed by the price unless that is just one coin for one play. The
// caller frees it.
char *price_prompt(const struct cabinet_settings *settings);
