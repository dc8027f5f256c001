// Defines the read-only input of the rules for one match. content/load.c fills it in.
#pragma once

#include "games/fighter/rules/moves.h"

enum {
    BOUT_COUNT = 4,     // The length of the ladder.
    FIGHTER_LIMIT = 16, // In one match's content.
};

// The tuning is what makes one rule set differ from another. Each version has its own.
struct fighter_tuning {
    int rounds_to_win;
    int starts[MAX_PLAYERS]; // The middle of each body starts at this x.
    int wall;                // The walls are this far in from the sides of the field.
    int drop;                // The fighters drop in from this height.
    bool full_moves;         // Fighters have every arcade move and block, in place of one attack.
    bool solid_bodies;       // Bodies push each other, and turn only when they are free to act.
    bool round_calls;        // Rounds are announced, and a knock-out plays in slow motion.
    bool health_decides;     // The healthier fighter wins when time runs out.
    bool ladder;             // A lone player climbs the ladder.
};

struct fighter_entry {
    struct stats stats;
    int stage; // The ladder meets this fighter here.
};

struct fighter_content {
    struct fighter_tuning tuning;
    // The version's shipped fighters come first, and then any packs that the players chose.
    struct fighter_entry fighters[FIGHTER_LIMIT];
    int fighter_count, shipped;
    int chosen[MAX_PLAYERS], stage; // A value of -1 leaves the choice to the seed or the ladder.
    int first_bout, difficulty;     // Both count from 0.
    bool practice;
};
