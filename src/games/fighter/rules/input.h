// Turns a joystick and buttons into the attack or dash that a player wants.
#pragma once

#include "games/fighter/rules/state.h"

enum {
    BUFFER_TICKS = 6 // A press that comes too early is kept for this long.
};

// Puts one tick's HELD_ bits into the player's input buffer.
void fighter_read_input(const struct step_context *context, int player, unsigned held);

// Returns 1 if the joystick has just been tapped twice towards the opponent, -1 if it has been
// tapped twice away, and otherwise 0.
int fighter_double_tap(const struct body *body);
