// This is the opponent of a lone player. In classic and arcade its memory is part of the state and
// its hash, and replays do not record its controls. It calls the rules, and the rules never call
// it.
#pragma once

#include "engine/rules.h"

// Plays one tick as tanks_step does. With one player, the computer gives the second tank's
// controls.
void tanks_step_with_opponent(void *state, const void *content,
                              const struct controls controls[MAX_PLAYERS], struct events *events);
