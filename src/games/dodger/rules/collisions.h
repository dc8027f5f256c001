// Decides what happens when a player meets a dot or a pick-up: a hit, a graze, a burst or a power.
#pragma once

#include "engine/rules.h"
#include "games/dodger/rules/state.h"

// Applies everything that the players touched or passed in this tick. Each test covers the whole
// tick's motion of both the player and the dot, so neither can jump through the other. A dot that
// bursts is left with a radius of 0, for dodger_remove_dots.
void dodger_collide(struct dodger_state *state, const struct dodger_tuning *tuning,
                    struct events *events);
