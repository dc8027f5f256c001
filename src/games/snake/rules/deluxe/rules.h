// Plays the deluxe rules: a run through the gardens for one or two, or a duel.
#pragma once

#include "games/snake/rules/deluxe/state.h"

extern const struct game_rules snake_deluxe_rules;

// Returns the index of the stage that follows this one, which after the last is their count.
int snake_next_stage(const struct maze_state *state, const struct maze_content *content);
