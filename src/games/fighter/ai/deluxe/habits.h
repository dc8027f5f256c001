// Remembers what the opponent keeps doing.
#pragma once

#include "games/fighter/ai/deluxe/forecast.h"

// Each figure fades when the opponent stops doing the thing.
struct habits {
    int moves[MOVE_LIST_LIMIT]; // The share of recent actions that were this move, in thousandths.
    int jumps, shots;           // These are such shares too.
    int attacking, blocking; // These are shares of the time between exchanges, in ten-thousandths.
    int wild;                // The share of recent blows that were thrown out of reach.
    int predictability;      // This runs from 0 to 100. Mashing and repeating both raise it.
    int serial;
};

// Takes in one glimpse of the opponent, whose moves are `list`.
void fighter_deluxe_learn(struct habits *habits, const struct glimpse *seen,
                          const struct move_list *list, const struct deluxe_body *own);
