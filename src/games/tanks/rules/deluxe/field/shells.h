// Flies the shells, and finds what they hit.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

void battle_update_shells(const struct battle *battle);
