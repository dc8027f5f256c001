// Decides when a player is hit, and what that costs.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

// Tests the whole of the tick's motion, so that nothing can jump through a player.
void dodger_test_hits(const struct deluxe_tick *tick, int player);
