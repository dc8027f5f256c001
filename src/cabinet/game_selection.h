// Says which games are on the menu, and which one is selected. The selected game is the one under
// the menu's cursor, and so the one that the pages after the menu are about.
#pragma once

#include "engine/collection.h"

struct game_selection {
    const struct collection *collection;
    int index; // An index into the collection's games.
};

const struct game *game_selection_game(const struct game_selection *selection);

// Returns the options that the settings give the selected game.
const struct game_options *game_selection_options(const struct game_selection *selection);

// Returns true if the game with this index is on the menu. If the owner hides every game, all are.
// On a single-game cabinet, only that game is.
bool game_selection_is_shown(const struct game_selection *selection, int index);

// Returns the index of the next game on the menu for a `step` of 1, and of the previous one for -1.
// For 0 it returns the selected game's, unless that is hidden. The menu wraps round at its ends.
int game_selection_neighbour(const struct game_selection *selection, int step);
