// Implements the rules of classic and arcade, as the engine calls them. rules.c has the order of
// one tick.
#pragma once

#include "engine/rules.h"

extern const struct game_rules fighter_game_rules;
