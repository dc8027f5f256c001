// Implements the deluxe rules: base defence for one or two players, duels and flag matches.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

extern const struct game_rules battle_rules;
