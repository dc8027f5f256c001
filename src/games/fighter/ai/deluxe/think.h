// Plays a deluxe fighter through the controls. It sees the opponent a reaction time late, answers
// what it sees, and otherwise follows the fighter's plan.
#pragma once

#include "games/fighter/ai/deluxe/mind.h"

// Returns the HELD_ bits for this tick. The caller fills in the first part of the outlook.
unsigned fighter_deluxe_think(struct outlook *outlook);
