// Awards points, and keeps the combo that multiplies them.
#pragma once

#include "games/rabbit/rules/step_context.h"

// Gives the player these points times their multiplier, and reports the event.
void rabbit_award(const struct step_context *context, enum rabbit_event kind, int player, int lane,
                  int points);

// Raises the player's combo as the reward for a risk.
void rabbit_add_combo(const struct step_context *context, int player, int combo);

// Scores a row that has missed the player, and drains the combo if they have stopped taking risks.
void rabbit_score_passed_row(const struct step_context *context, int player);
