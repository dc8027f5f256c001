// Turns a player's controls into a change of burrow.
#pragma once

#include "games/rabbit/rules/step_context.h"

// Moves the player's rabbit, and notes a late escape from a hammer, which may become a close dodge.
void rabbit_steer(const struct step_context *context, int player, const struct controls *controls);
