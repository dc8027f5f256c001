// Loads the content of one classic or arcade match from the options and the version's roster.
#pragma once

#include "engine/game.h"
#include "games/fighter/content/library.h"
#include "games/fighter/rules/content.h"

struct loaded_content {
    struct fighter_content rules; // This is first, so that the rules can take the whole for it.
    const struct character *characters[FIGHTER_LIMIT]; // These are in the order of its fighters.
};

// Returns a struct loaded_content, which g_free frees. Returns NULL, with problems added, if the
// version does not have a fighter whom the options name.
void *fighter_load(const struct load_request *request, struct problems *problems);

// Returns the roster of the requested rule set and version, or NULL with a problem added.
const struct roster *fighter_request_roster(const struct load_request *request,
                                            struct problems *problems);

// Returns true if a name that is not in the roster is "auto". Any other is a problem.
bool fighter_accept_auto(const struct roster *roster, int player, const char *typed,
                         struct problems *problems);

// Returns true if a player has chosen a pack.
bool fighter_has_owner_content(const void *content);
