// Enters a playthrough's scores in the top ten, and gives them their names.
#pragma once

#include "cabinet/playthrough.h"

// Returns the id of the best of a player's scores that need a name, or 0.
int scoring_best_unnamed(const struct playthrough *playthrough, int player);

// Returns the first player whose score still needs a name, or -1.
int scoring_unnamed_player(const struct playthrough *playthrough);

// Gives the name to all of them.
void scoring_name(struct playthrough *playthrough, int player, const char *name);

// Saves the letters that have been picked so far, so that they outlast a power cut. The scores
// still need their name.
void scoring_save_draft(struct playthrough *playthrough, int player, const char *name);

// Returns true if the match is of a kind whose scores count.
bool scoring_is_ranked(const struct playthrough *playthrough);

// Notes which players have moved, from the controls that the match is given.
void scoring_note_moves(struct playthrough *playthrough,
                        const struct controls controls[MAX_PLAYERS]);

// Enters a player's score as it stands, with the replay so far, if it earns a place.
void scoring_enter(struct playthrough *playthrough, int player);
