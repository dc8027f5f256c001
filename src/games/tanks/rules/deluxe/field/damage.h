// Deals with whatever is hit: a player, an enemy, the boss or the base.
#pragma once

#include "games/tanks/rules/deluxe/state.h"

struct hit {
    int owner, damage;
    bool point_blank; // A kill from this close scores double.
};

void battle_hit_player(const struct battle *battle, int player);
void battle_hit_enemy(const struct battle *battle, int slot, struct hit hit);
void battle_hit_boss(const struct battle *battle, struct hit hit, struct box at);
void battle_hit_base(const struct battle *battle);

// Adds to a player's chain, gives them these points times their multiplier, and returns the sum.
int battle_award(const struct battle *battle, int player, int points, struct box at);
