// Implements snake's rules, which classic and arcade play with different tunings.
#pragma once

#include "games/snake/rules/state.h"

extern const struct game_rules snake_rules;
