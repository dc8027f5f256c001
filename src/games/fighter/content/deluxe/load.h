// Loads the content of one deluxe match from the options and the version's roster.
#pragma once

#include "engine/game.h"

// Returns a struct deluxe_content, which g_free frees. Returns NULL, with problems added, if the
// version does not have a fighter whom the options name.
void *fighter_deluxe_load(const struct load_request *request, struct problems *problems);

// Returns true if a player has chosen a pack.
bool fighter_deluxe_has_owner_content(const void *content);
