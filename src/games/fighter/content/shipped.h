// Gives the shipped fighters to the art of the menu and of attract mode, which has no library.
#pragma once

#include "games/fighter/content/library.h"

// Returns the newest roster of a rule set. The first call opens a library, which stays open.
const struct roster *fighter_shipped_roster(const char *rule_set);
