// Flies the carrots that the rabbits throw. One smashes every hammer that it passes, and then hits
// the tiger if he is over its lane.
#pragma once

#include "games/rabbit/rules/deluxe/events.h"

// Returns a shot's height, from 0 at the burrows to 1 at the tiger.
static inline double rabbit_shot_height(const struct rabbit_shot *shot) {
    return 1 - (double)shot->ticks_left / SHOT_TICKS;
}

void rabbit_move_shots(const struct deluxe_tick *tick, int board_index);
