// Runs the flag match. Each player guards a flag at their base, and wins by carrying the other's
// home.
#pragma once

#include "games/tanks/rules/state.h"

// Puts a flag back at its owner's base.
void tanks_return_flag(struct tanks_state *state, int owner);

// Drops the flag that this player's tank carries, if it carries one.
void tanks_drop_flag(const struct step_context *context, int carrier);

// Returns the ticks that a wreck waits on top of the usual ones. It is 0 outside a flag match.
int tanks_respawn_delay(const struct tanks_state *state, const struct tanks_tuning *tuning);

// Lets the tanks take, carry, capture and save the flags for one tick.
void tanks_update_flags(const struct step_context *context);
