// This is the deluxe rule set: eight stages, two bosses and an ending.
#pragma once

#include "engine/game.h"

extern const struct rule_set rabbit_deluxe;
