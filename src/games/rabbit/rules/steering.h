// Turns a player's controls into a change of burrow.
#pragma once

#include "games/rabbit/rules/tick.h"

// Moves the player's rabbit, and notes a late escape from a hammer, which may become a close dodge.
void rabbit_steer(const struct rabbit_tick *tick, int player, const struct controls *controls);
