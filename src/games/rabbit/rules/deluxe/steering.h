// Turns a player's controls into hops and throws.
#pragma once

#include "games/rabbit/rules/deluxe/events.h"

// `pressed` has the controls that were not held on the tick before.
void rabbit_hop_or_throw(const struct deluxe_tick *tick, int player,
                         const struct controls *controls, unsigned pressed);
