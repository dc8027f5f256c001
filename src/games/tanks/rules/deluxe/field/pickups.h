// Hands out power-ups and medals to the tanks that touch them, and drops power-ups in an arena.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

void battle_give(const struct battle *battle, int player, int kind);
void battle_update_pickups(const struct battle *battle);
