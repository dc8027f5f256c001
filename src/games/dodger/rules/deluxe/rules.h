// These are the rules of deluxe. Their state is a struct deluxe_state, and their content a struct
// deluxe_content.
#pragma once

#include "engine/rules.h"

extern const struct game_rules dodger_deluxe_rules;
