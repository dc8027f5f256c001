// Plays the deluxe rules: a run through the gardens for one or two, or a duel.
#pragma once

#include "engine/rules.h"

extern const struct game_rules snake_deluxe_rules;
