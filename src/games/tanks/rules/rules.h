// Starts a classic or arcade match, plays its ticks in order, and says who has won. These functions
// have the contracts of struct game_rules.
#pragma once

#include "engine/rules.h"

void tanks_start(void *state, const void *content, int players, uint64_t seed);

// Takes the controls of both tanks. For a lone player, ai/opponent.h supplies the second tank's.
void tanks_step(void *state, const void *content, const struct controls controls[MAX_PLAYERS],
                struct events *events);

struct game_status tanks_status(const void *state);
