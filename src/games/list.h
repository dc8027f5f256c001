// Lists the games that the program holds.
#pragma once

#include "engine/game.h"

// The games are in the menu's order, and the list ends with NULL.
extern const struct game *const games[];
extern const int game_count;
