#include "games/fighter/ai/deluxe/habits.h"

#include <stdlib.h>

enum {
    CHOICE_MEMORY = 12, // A share follows about this many choices.
    TIME_MEMORY = 240,
    EXCHANGE_TICKS = 45, // An exchange is over this long after the last blow.
    BODY_REACH = 130,    // A blow that ends this far short of the middle of a body is out of reach.
};

static void blend(int *share, bool happened, int full, int memory) {
    *share += ((happened ? full : 0) - *share) / memory;
}

static bool is_out_of_reach(const struct deluxe_move *move, int gap) {
    int travel = move->travel.x * (move->travelling.to - move->travelling.from);
    return gap > (move->box.x + move->box.width + BODY_REACH) * SUBUNITS + travel && !move->dive.x;
}

// Returns 0 for a value up to `low`, and 100 from `high` on.
static int ramp(int value, int low, int high) {
    return clamp_int((value - low) * 100 / (high - low), 0, 100);
}

static int predictability(const struct habits *habits) {
    int favourite = 0;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        favourite = max_int(favourite, habits->choices[i]);
    }
    int repeating = ramp(favourite, 360, 540);
    int looping = ramp(habits->foreseen, 230, 460);
    int mashing = ramp(habits->attacking, 4600, 6600);
    int flailing = ramp(habits->wild, 200, 420);
    return min_int(max_int(repeating, looping) + mashing + flailing, 100);
}

// Returns the choice that the opponent has just made, or -1.
static int choice_of(const struct deluxe_observation *seen, const struct deluxe_move *move) {
    if (move) {
        return move->button == PRESS_NONE || move->stance == STANCE_AIR ? -1 : seen->move;
    }
    return seen->action == BODY_JUMP || seen->action == BODY_HOP ? CHOICE_JUMP
           : seen->action == BODY_ROLL                           ? CHOICE_ROLL
                                                                 : -1;
}

static void note_choice(struct habits *habits, int choice) {
    for (int i = 0; i < CHOICE_COUNT; i++) {
        blend(&habits->choices[i], i == choice, 1000, CHOICE_MEMORY);
    }
    blend(&habits->foreseen, habits->sequels[habits->last_choice] == choice, 1000, CHOICE_MEMORY);
    habits->sequels[habits->last_choice] = choice;
    habits->last_choice = choice;
}

void fighter_deluxe_learn(struct habits *habits, const struct deluxe_observation *seen,
                          const struct move_list *list, const struct deluxe_body *own) {
    const struct deluxe_move *move = seen->move == NO_MOVE ? NULL : &list->moves[seen->move];
    bool guarding = seen->action == BODY_BLOCK || seen->action == BODY_LOW_BLOCK ||
                    seen->action == BODY_CROUCH || seen->action == BODY_BACK;
    if (seen->action < BODY_HIT && own->action < BODY_BLOCK && own->rested > EXCHANGE_TICKS) {
        blend(&habits->attacking, move != NULL, 10000, TIME_MEMORY);
        blend(&habits->blocking, guarding, 10000, TIME_MEMORY);
    }
    int choice = seen->serial == habits->serial || seen->chained ? -1 : choice_of(seen, move);
    habits->serial = seen->serial;
    if (choice < 0) {
        return;
    }
    note_choice(habits, choice);
    blend(&habits->shots, move && move->traits & TRAIT_SHOOTS, 1000, CHOICE_MEMORY);
    if (move && move->damage > 0 && !(move->traits & TRAIT_SHOOTS)) {
        blend(&habits->wild, is_out_of_reach(move, abs(seen->x - own->x)), 1000, CHOICE_MEMORY);
    }
    habits->predictability = predictability(habits);
}
