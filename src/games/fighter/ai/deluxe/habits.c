#include "games/fighter/ai/deluxe/habits.h"

#include <glib.h>
#include <stdlib.h>

enum {
    ACTION_MEMORY = 10, // A share follows about this many actions.
    TIME_MEMORY = 240,
    EXCHANGE_TICKS = 45, // An exchange is over this long after the last blow.
    BODY_REACH = 130,    // A blow that ends this far short of the middle of a body is out of reach.
};

static void blend(int *share, bool happened, int full, int memory) {
    *share += ((happened ? full : 0) - *share) / memory;
}

static bool is_out_of_reach(const struct deluxe_move *move, int gap) {
    int travel = move->travel.x * (move->travelling.to - move->travelling.from);
    return gap > (move->box.x + move->box.width + BODY_REACH) * SUBUNITS + travel;
}

// Returns 0 for a value up to `low`, and 100 from `high` on.
static int ramp(int value, int low, int high) {
    return clamp_int((value - low) * 100 / (high - low), 0, 100);
}

static int predictability(const struct habits *habits) {
    int favourite = habits->jumps;
    for (int i = 0; i < MOVE_LIST_LIMIT; i++) {
        favourite = MAX(favourite, habits->moves[i]);
    }
    int repeating = ramp(favourite, 360, 540);
    int mashing = ramp(habits->attacking, 4200, 6400);
    int flailing = ramp(habits->wild, 200, 420);
    return MIN(repeating + mashing + flailing, 100);
}

void fighter_deluxe_learn(struct habits *habits, const struct glimpse *seen,
                          const struct move_list *list, const struct deluxe_body *own) {
    const struct deluxe_move *move = seen->move == NO_MOVE ? NULL : &list->moves[seen->move];
    bool guarding = seen->action == BODY_BLOCK || seen->action == BODY_LOW_BLOCK ||
                    seen->action == BODY_CROUCH || seen->action == BODY_BACK;
    if (seen->action < BODY_HIT && own->action < BODY_BLOCK && own->rested > EXCHANGE_TICKS) {
        blend(&habits->attacking, move != NULL, 10000, TIME_MEMORY);
        blend(&habits->blocking, guarding, 10000, TIME_MEMORY);
    }
    bool jumps = seen->action == BODY_JUMP || seen->action == BODY_HOP;
    bool acts = (move && move->button != PRESS_NONE) || jumps || seen->action == BODY_ROLL;
    if (seen->serial == habits->serial || !acts) {
        return;
    }
    habits->serial = seen->serial;
    for (int i = 0; i < list->move_count; i++) {
        blend(&habits->moves[i], i == seen->move, 1000, ACTION_MEMORY);
    }
    blend(&habits->jumps, jumps, 1000, ACTION_MEMORY);
    blend(&habits->shots, move && move->traits & TRAIT_SHOOTS, 1000, ACTION_MEMORY);
    if (move && move->damage > 0 && !(move->traits & TRAIT_SHOOTS) && seen->y == 0) {
        blend(&habits->wild, is_out_of_reach(move, abs(seen->x - own->x)), 1000, ACTION_MEMORY);
    }
    habits->predictability = predictability(habits);
}
