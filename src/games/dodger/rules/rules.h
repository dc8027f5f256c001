// Implements the rules of classic and arcade. Their state is a struct dodger_state, and their
// content is a struct dodger_tuning.
#pragma once

#include "engine/rules.h"

extern const struct game_rules dodger_rules;
