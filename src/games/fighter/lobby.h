// Runs character select, and for two people the versus page after it. Deluxe has its own picture of
// them, and the same controls.
#pragma once

#include "engine/lobby.h"

extern const struct game_lobby fighter_lobby;
extern const struct game_lobby fighter_deluxe_lobby;
