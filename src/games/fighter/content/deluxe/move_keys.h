// Reads the KEY=VALUE words of a deluxe fighter's body and moves, and checks a finished move.
#pragma once

#include "config/problems.h"
#include "games/fighter/rules/deluxe/moves.h"

// These return false, with a problem reported, if the key or its value is wrong.
bool fighter_deluxe_set_body_key(struct move_list *list, const char *key, const char *value,
                                 const struct problem_site *site);
bool fighter_deluxe_set_move_key(struct deluxe_move *move, const char *key, const char *value,
                                 const struct problem_site *site);

// Returns why the rules could not play this move of the list, or NULL if they can.
const char *fighter_deluxe_check_move(const struct move_list *list, const struct deluxe_move *move);
