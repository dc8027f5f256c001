// Plays deluxe snake as a model of a person, with a reaction time and slips.
#pragma once

#include "engine/rules.h"

extern const struct game_bot snake_deluxe_bot;
