// Decides what happens as drops reach the burrows: strikes, close dodges and catches.
#pragma once

#include "games/rabbit/rules/deluxe/events.h"

void rabbit_land_drops(const struct deluxe_tick *tick, int board_index);
