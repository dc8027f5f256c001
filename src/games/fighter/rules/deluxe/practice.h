// Runs practice: its menu, the dummy, frame advantage and the combo trials.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

enum {
    TRIAL_PASSED_TICKS = 2 * TICKS_PER_SECOND
};

// Works the menu with player 1's controls, and replaces `held` with what each body is to do.
// Returns false while the menu is open.
bool fighter_deluxe_control_practice(const struct deluxe_context *context,
                                     unsigned held[MAX_PLAYERS]);

// Measures the last exchange and refills health and meter. Call it after each tick of play.
void fighter_deluxe_step_practice(const struct deluxe_context *context);

// Tells the trial that one of the player's moves has hit for the first time.
void fighter_deluxe_note_trial_move(const struct deluxe_context *context, int player, int move);
