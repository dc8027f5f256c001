// The deluxe rules: base defence for one or two, and duels and flag matches on the same ground.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

extern const struct game_rules battle_rules;
