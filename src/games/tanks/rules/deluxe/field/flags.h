// Moves the flags of a flag match.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

void battle_return_flag(struct battle_state *state, int owner);
void battle_update_flags(const struct battle *battle);
