// The games that the cabinet holds.
#pragma once

#include "config/settings.h"
#include "engine/game.h"

// In the menu's order, and ended by NULL.
extern const struct game *const games[];
extern const int game_count;

// Returns NULL if no game has this id.
const struct game *games_find(const char *id);

// The default settings, with a section for the menu and one for each game.
struct settings *games_create_settings(void);
