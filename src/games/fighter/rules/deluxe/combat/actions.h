// Decides what a deluxe fighter does next: it ends actions whose time is up, and starts those that
// the controls ask for.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

// Lets one tick pass for the player. The controls count only during the fight.
void fighter_deluxe_act(const struct deluxe_context *context, int player);

// Returns the ticks until the body is free again, or -1 if that depends on when it lands.
int fighter_deluxe_ticks_to_recover(const struct deluxe_body *body, const struct move_list *list);
