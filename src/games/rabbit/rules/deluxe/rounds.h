// Moves a game on through its waves, boss phases, tallies and rounds.
#pragma once

#include "games/rabbit/rules/deluxe/events.h"

void rabbit_begin_round(struct rabbit_deluxe_state *state,
                        const struct rabbit_deluxe_content *content, int index);

// Moves on to the next wave if this one has had all its beats. Call it on each beat of play.
// Returns false if the round has no more waves.
bool rabbit_count_beat(const struct deluxe_tick *tick);

// Ends the step of the round if its time has come. `skips` is true if a player pressed a button.
void rabbit_advance_round(const struct deluxe_tick *tick, bool skips);
