// Plays a deluxe fighter through the controls. It sees the opponent a reaction time late, answers
// what it sees, and otherwise follows the fighter's plan.
#pragma once

#include "games/fighter/ai/deluxe/context.h"

// Returns the HELD_ bits for this tick. The caller fills in the first part of `ai`.
unsigned fighter_deluxe_think(struct deluxe_ai *ai);
