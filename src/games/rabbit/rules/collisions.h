// Decides what a falling row does to a rabbit: a hammer hits it, it eats a treat, or it dodges.
#pragma once

#include "games/rabbit/rules/step_context.h"

// Applies the row, which has just fallen from `previous_y`, to the rabbit of a living player.
void rabbit_collide(const struct step_context *context, int player, struct row *row,
                    double previous_y);

// Counts down the invulnerability that follows a hit. It never runs out under a hammer that has
// already come down.
void rabbit_step_invulnerability(const struct step_context *context);
