// Defines the read-only input of the deluxe rules for one match.
#pragma once

#include "games/fighter/rules/deluxe/moves.h"

enum {
    DELUXE_BOUT_COUNT = 5, // These are three rivals, the player's double and the boss.
    DOUBLE_BOUT = 3,       // This counts from 0. The bonus round comes before it.
    BOSS_BOUT = 4,
    ROUNDS_TO_WIN = 2, // The option `lives` can change this.
    DELUXE_FIGHTER_LIMIT = 16,
};

// The first three are arcade's, in its order.
enum deluxe_stage {
    DELUXE_MARKET,
    DELUXE_HARBOUR,
    DELUXE_ROOFS,
    DELUXE_TEMPLE,
    DELUXE_TOWER,
    DELUXE_STAGE_COUNT,
};

struct character;

struct deluxe_content {
    // The fighters who can be chosen come first, then the boss, and then any packs that the players
    // chose. The library owns both lists. The rules never read `characters`.
    const struct move_list *fighters[DELUXE_FIGHTER_LIMIT];
    const struct character *characters[DELUXE_FIGHTER_LIMIT];
    int fighter_count, shipped, boss;
    int chosen[MAX_PLAYERS], stage; // A value of -1 leaves the choice to the seed or the ladder.
    int first_bout;                 // This counts from 0.
    int rounds_to_win;
    bool practice, starts_with_bonus;
};
