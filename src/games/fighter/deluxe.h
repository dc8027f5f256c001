// Describes the deluxe rule set of the fighter.
#pragma once

#include "engine/game.h"

extern const struct rule_set fighter_deluxe;
