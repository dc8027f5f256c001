// Runs what the players collect: the shards that raise a multiplier, and the pick-ups.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

enum {
    PICKUP_TICKS = 8 * TICKS_PER_SECOND,
    PICKUP_REACH = 34,
};

void dodger_drop_shards(const struct deluxe_tick *tick, struct vec at, int count);

// Leaves a pick-up, if a twist has brought them into the game and none is in play.
void dodger_drop_pickup(const struct deluxe_tick *tick, struct vec at);

// Moves the shards and the pick-up, and gives each to a player who reaches it.
void dodger_collect(const struct deluxe_tick *tick);
