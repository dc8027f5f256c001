// Tells the cabinet how far a deluxe ladder has come, and how to start it somewhere else.
#pragma once

#include "engine/game.h"

// These are the hooks of the same names in struct rule_set.
extern const char *const fighter_deluxe_features[];
struct game_progress fighter_deluxe_progress(const void *state, const void *content);
void fighter_deluxe_choose_stage(void *options, int stage);
bool fighter_deluxe_continue_options(const void *state, const void *content, void *options);
