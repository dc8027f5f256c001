// Decides where power-ups appear, and what they do.
#pragma once

#include "games/tanks/rules/state.h"

void tanks_give_power(struct tank *tank, const struct tanks_tuning *tuning, enum power power);

// Gives the power-up to any tank that touches it, and replaces it when its time is up.
void tanks_update_powerups(const struct step_context *context);
