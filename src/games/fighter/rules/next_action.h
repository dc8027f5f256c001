// Decides what a body does next: when its action ends, and which one its input starts.
#pragma once

#include "games/fighter/rules/state.h"

// Ages the player's action by one tick, and starts another if it is time to.
void fighter_choose_action(const struct step_context *context, int player);
