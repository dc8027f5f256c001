// Finds out whether a deluxe fighter's move or shot touches the opponent, and how it is met.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

enum {
    JUGGLE_LIMIT = 2,     // This many moves can hit someone who is already falling.
    COMBO_MOVE_LIMIT = 8, // This move of a combo knocks down, and nothing can follow it.
    ROLL_SAFE_TICKS = 22, // Blows and shots miss a roll for this long.
    NO_SHOT = -1,
};

enum outcome {
    OUTCOME_MISSED,
    OUTCOME_HIT,
    OUTCOME_BLOCKED,
    OUTCOME_GRABBED,
    OUTCOME_ABSORBED,
    OUTCOME_CAUGHT,
};

// This is all that is needed to apply a blow, even if its owner is hit on the same tick.
struct blow {
    int outcome;
    int move, slot; // The slot is that of a shot, or NO_SHOT.
    int hit;        // This says which of the move's hits it is, from 0.
    int way;        // The victim is pushed this way.
    bool first;     // Nothing of this move has hit before.
    bool shortcut;
    bool counters, punishes; // The victim was attacking, or recovering.
    struct vec at;
};

struct blow fighter_deluxe_find_blow(const struct deluxe_context *context, int player);

bool fighter_deluxe_can_be_grabbed(const struct deluxe_body *body, const struct deluxe_move *grab);
