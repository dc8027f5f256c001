// Lets a friend join a match that is in progress, and a player who is out buy back in.
#pragma once

#include "cabinet/playthrough.h"

// Returns a bit for each player whose start button asks to join the match in this tick.
unsigned joining_who_asks(const struct playthrough *playthrough, const struct player_input *input);

// Charges a player who joins. Returns false, with a sound and no change, if there is no credit.
bool joining_admit(struct playthrough *playthrough, int player);
