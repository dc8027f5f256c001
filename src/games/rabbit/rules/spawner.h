// Chooses which rows come, and when.
#pragma once

#include "games/rabbit/rules/state.h"
#include "games/rabbit/rules/tuning.h"

// Every sequence of rows can be survived by a player who does nothing about a row until
// FAIR_REACTION ticks after the row before is harmless, and then pushes once every FAIR_PUSH ticks.
enum {
    FAIR_REACTION = 15,
    FAIR_PUSH = 9,
};

// Starts the stage with this number, counted from 1.
void rabbit_begin_stage(struct rabbit_state *state, const struct rabbit_tuning *tuning, int stage);

// Adds a row if one is due. It is called once a tick.
void rabbit_spawn_row(struct rabbit_state *state, const struct rabbit_tuning *tuning);
