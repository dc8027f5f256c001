// Reads a player's controls. Every device moves one target point, and the player chases it.
#pragma once

#include "base/controls.h"
#include "games/dodger/rules/state.h"

enum {
    DODGER_TAP_TICKS = 14 // A finger that is lifted and put back within this time fires.
};

// Moves the target as the controls say, and then moves the player towards it.
void dodger_steer(struct dodger *dodger, const struct dodger_tuning *tuning,
                  const struct controls *controls);

// Returns true if the button has just been pressed, or a finger has been lifted and put back.
bool dodger_read_trigger(struct dodger *dodger, const struct controls *controls);
