// Answers questions about the rows of hammers, for the rules, the bot and the renderer.
#pragma once

#include "games/rabbit/rules/state.h"
#include "games/rabbit/rules/tuning.h"

// Returns the lowest row that can still hit, or NULL.
const struct row *rabbit_next_row(const struct rabbit_state *state,
                                  const struct rabbit_tuning *tuning);

// Returns how many pushes of the joystick lead from this lane to one without a hammer.
int rabbit_pushes_to_safety(int pattern, int lane);
