// Describes the deluxe rule set of tanks to the rest of the program.
#pragma once

#include "engine/game.h"

extern const struct rule_set tanks_deluxe;
