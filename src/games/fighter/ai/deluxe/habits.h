// Remembers what the opponent keeps doing.
#pragma once

#include "games/fighter/ai/deluxe/forecast.h"

// A choice is a move that is not part of a string, or one of these.
enum {
    CHOICE_JUMP = MOVE_LIST_LIMIT,
    CHOICE_ROLL,
    CHOICE_COUNT,
};

// Each share fades when the opponent stops doing the thing.
struct habits {
    // These are shares of recent choices, in thousandths.
    int choices[CHOICE_COUNT];
    int shots;
    int wild;     // These were blows thrown out of reach.
    int foreseen; // These followed the choice before them as they had the last time.
    // These are shares of the time between exchanges, in ten-thousandths.
    int attacking, blocking;
    int predictability; // This runs from 0 to 100. Mashing, repeating and looping all raise it.

    int sequels[CHOICE_COUNT]; // This came after each choice the last time.
    int last_choice;
    int serial;
};

// Takes in one observation of the opponent, whose moves are `list`.
void fighter_deluxe_learn(struct habits *habits, const struct deluxe_observation *seen,
                          const struct move_list *list, const struct deluxe_body *own);
