// Launches formations, which are the shapes of dots that waves send.
#pragma once

#include "games/dodger/rules/state.h"

// Sends a formation at the point `aim`. It starts outside the field, or as a harmless warning.
void dodger_launch(struct dodger_state *state, const struct dodger_tuning *tuning,
                   enum formation formation, struct vec aim);
