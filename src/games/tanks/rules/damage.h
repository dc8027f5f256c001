// Decides what a hit does to a tank: it loses a life or drops the flag, lies as a wreck, and
// respawns.
#pragma once

#include "games/tanks/rules/state.h"

void tanks_take_hit(const struct step_context *context, int player);

// Counts down a wreck's wait, and respawns the tank at the end of it.
void tanks_update_wreck(const struct step_context *context, int player);
