// Hurts a boss. Each enemy that bursts in its wave flies at it as a strike.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

enum {
    BOSS_RADIUS = 68
};

// These two do nothing unless a boss is fighting.
void dodger_hurt_boss(const struct deluxe_tick *tick, int player, int damage);
void dodger_add_strike(const struct deluxe_tick *tick, struct vec at, int player);

void dodger_move_strikes(const struct deluxe_tick *tick);
