// A model of a person who plays the deluxe rules. It is also the computer in a duel or a flag
// match.
#pragma once

#include "engine/rules.h"

extern const struct game_bot battle_bot;
