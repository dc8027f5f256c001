// Runs the players: how they join, steer and fire, and the beam between them.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

enum {
    FINGER_OFFSET = 42, // The spark is held this far left of and above a finger.
    SHIELD_REACH = 26,
};

// Puts a player on the field, with a score of 0.
void dodger_join(const struct deluxe_tick *tick, int player, struct vec at);

// Plays one tick of a player who is in play. Returns true if they pressed the button.
bool dodger_move_spark(const struct deluxe_tick *tick, int player, const struct controls *controls);

void dodger_fire_nova(const struct deluxe_tick *tick, int player);

void dodger_run_beam(const struct deluxe_tick *tick);
