// The bot plays in a person's place, with the same decisions as the computer opponent.
#pragma once

#include "engine/rules.h"

extern const struct game_bot fighter_bot;
