// Snake's rules, and the figures of its two rule sets.
#pragma once

#include "games/snake/rules/state.h"

extern const struct snake_rules snake_classic, snake_arcade;
extern const struct game_rules snake_game_rules;
