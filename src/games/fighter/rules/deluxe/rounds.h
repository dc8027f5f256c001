// Runs a deluxe match through its phases, rounds and bouts, and up the ladder.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

// Starts the state's bout, or the bonus round that comes before it.
void fighter_deluxe_begin_bout(const struct deluxe_context *context);
void fighter_deluxe_begin_bonus(const struct deluxe_context *context);

// Puts both fighters on their marks with full health. They keep their meters.
void fighter_deluxe_place_bodies(const struct deluxe_context *context);

// Judges the round after a knock-out or a time-out, and the bout too if that decides it.
void fighter_deluxe_end_round(const struct deluxe_context *context);

// Moves on from any phase but the fight when its time is up, or sooner if a player `presses`.
void fighter_deluxe_advance_phase(const struct deluxe_context *context, bool presses);

// Returns true if the ladder's player is facing the boss.
static inline bool deluxe_is_boss_bout(const struct deluxe_fighter_state *state,
                                       const struct deluxe_content *content) {
    return state->is_ladder && state->bout == BOSS_BOUT && state->fighters[1] == content->boss;
}
