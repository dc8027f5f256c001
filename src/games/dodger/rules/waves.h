// Runs arcade's waves. Each turns the wind, sends its formation, and pays whoever survives it.
#pragma once

#include "engine/rules.h"
#include "games/dodger/rules/state.h"

// Plays one tick of the wave, and starts the next when its time is up.
void dodger_step_wave(struct dodger_state *state, const struct dodger_tuning *tuning,
                      struct events *events);
