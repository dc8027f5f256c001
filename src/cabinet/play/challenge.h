// Turns a lone player's match into one for two, when the other start button challenges them.
#pragma once

#include "cabinet/playthrough.h"

// Returns true if the match in progress can be challenged.
bool challenge_is_open(const struct playthrough *playthrough);

// Returns true if the other panel's start button challenges a lone player in this tick.
bool challenge_is_made(const struct playthrough *playthrough, const struct player_input *input);

// Ends the lone player's match, and reserves their credit for the match against the challenger.
void challenge_interrupt(struct playthrough *playthrough);

// Does that for a challenger at this cabinet. Returns false, with a sound and no change, if they
// have no credit.
bool challenge_accept(struct playthrough *playthrough);

// Returns the mode for two that matches one of a rule set's modes for one, or NULL if it has none.
// A rule set with stages lists that after the mode for one, and the others use their first.
const struct game_mode *challenge_mode_for_two(const struct rule_set *rule_set,
                                               const struct game_mode *alone);

// Changes to the game's mode for two, once the interrupted player has named any score.
void challenge_seat(struct playthrough *playthrough);
