// This is the computer player, which decides each tick whether to dodge, to shoot or to drive
// somewhere. opponent.h runs it inside the state, so a change to what it does needs a new rules
// version.
#pragma once

#include "engine/rules.h"

extern const struct game_bot tanks_bot;
