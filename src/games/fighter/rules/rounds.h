// Runs a match through its phases, rounds, bouts and the ladder, and awards points for winning.
#pragma once

#include "games/fighter/rules/state.h"

// These are the lengths of the phases, in ticks.
enum {
    VERSUS_TICKS = 170,
    FIRST_CALL_TICKS = 30,
    CALL_TICKS = 70,
    FINISH_TICKS = 105,
    CHEER_TICKS = 70,
    RESULT_TICKS = 200,
    CHAMPION_TICKS = 240, // The ending then stays on show while the match closes.
};

// Returns the opponent whom this fighter meets in a bout of the ladder. Unless the options name
// one, these are the others in the roster's order, and last the player's own double.
int fighter_ladder_opponent(const struct fighter_content *content, int fighter, int bout);

// Starts the first round of the state's bout.
void fighter_begin_bout(const struct step_context *context);

// Judges the round after a knock-out or a time-out, and the bout too if that decides it.
void fighter_end_round(const struct step_context *context);

// Moves on from any phase but the fight when its time is up, or sooner if a player is `skipping`.
void fighter_advance_phase(const struct step_context *context, bool skipping);
