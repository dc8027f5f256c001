// These are the deluxe rules. Their content is a struct rabbit_deluxe_content.
#pragma once

#include "engine/rules.h"

extern const struct game_rules rabbit_deluxe_rules;
