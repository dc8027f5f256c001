// Moves bodies and shots: speed, gravity, walls, pushing and turning round.
#pragma once

#include "games/fighter/rules/state.h"

// Moves both bodies by one tick. `slowness` is 1 at full speed, and more in slow motion.
void fighter_move_bodies(const struct step_context *context, int slowness);

// Fires the shots that are due, moves the others, and bursts two that meet.
void fighter_move_shots(const struct step_context *context);
