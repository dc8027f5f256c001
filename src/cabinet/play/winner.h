// Says who won a match, and lets the winner of a duel stay on if the owner allows it.
#pragma once

#include "cabinet/playthrough.h"

// Returns the winner as struct game_status has it. Friends who have lost a game with stages
// together have none, whoever scored more.
int winner_of_match(const struct playthrough *playthrough);

// Returns the player who has beaten the other person, counting from 1, or 0.
int winner_of_duel(const struct playthrough *playthrough);

// Counts the wins in a row, as a match ends.
void winner_count_win(struct playthrough *playthrough);

// Returns true if the winner of the match that has ended plays the next one for nothing.
bool winner_stays_on(const struct playthrough *playthrough);

// Takes on the next challenger, who is charged when the match starts. Returns false, with a sound
// and no change, if they have no credit.
bool winner_accept_challenger(struct playthrough *playthrough);
