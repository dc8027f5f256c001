// Applies the blows of one tick: damage, stun, blocks, grabs, armour and counters.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

void fighter_deluxe_resolve_hits(const struct deluxe_context *context);
