// Implements the rules of classic and arcade. Their state is a struct rabbit_state, and their
// content is a struct rabbit_tuning.
#pragma once

#include "engine/rules.h"

extern const struct game_rules rabbit_rules;
