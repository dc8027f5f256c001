// Snake's computer player takes the shortest way to the fruit that leaves it room to live.
#pragma once

#include "engine/rules.h"

extern const struct game_bot snake_bot;
