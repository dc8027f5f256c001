// Runs the lobby of tanks, on which the players choose a map.
#pragma once

#include "engine/lobby.h"

extern const struct game_lobby tanks_lobby;
