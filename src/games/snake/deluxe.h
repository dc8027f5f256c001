// Describes snake's deluxe rule set to the cabinet.
#pragma once

#include "engine/game.h"

extern const struct rule_set snake_deluxe;
