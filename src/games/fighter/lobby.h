// Runs character select, and for two people the versus page after it. render/select_page.h draws
// them.
#pragma once

#include "engine/lobby.h"

extern const struct game_lobby fighter_lobby;
