// Describes dodger's deluxe rule set to the rest of the program.
#pragma once

#include "engine/game.h"

extern const struct rule_set dodger_deluxe;
