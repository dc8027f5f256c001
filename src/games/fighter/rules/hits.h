// Lands blows, shots and throws: damage, blocking, stun, push-back, knock-downs and hit-stop.
#pragma once

#include "games/fighter/rules/state.h"

// Carries out this tick's contacts. Both fighters' are found before either is carried out, so that
// neither side has an advantage.
void fighter_resolve_hits(const struct step_context *context);
