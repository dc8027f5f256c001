// Sends a stage's enemies through its gates, wave by wave, and calls air raids.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

// Returns true if the enemies that come before the boss are gone, and it has yet to enter.
bool battle_boss_is_due(const struct battle *battle);

void battle_update_waves(const struct battle *battle);
