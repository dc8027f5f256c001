// These are the rules of the deluxe fighter. Their state is a struct deluxe_fighter_state, and
// their content a struct deluxe_content.
#pragma once

#include "engine/rules.h"

extern const struct game_rules fighter_deluxe_rules;
