#include "games/rabbit/rules/invariants.h"

#include <stddef.h>

#include "games/rabbit/rules/rows.h"

static const char *check_row(const struct row *row, const struct row *lower) {
    if (row->pattern < 1 || row->pattern > 6) {
        return "a row is empty or full";
    }
    if (row->y < 0 || row->y >= RABBIT_HEIGHT) {
        return "a row is off the field";
    }
    if (lower && lower->y - row->y <= TREAT_LEAD + TREAT_REACH) {
        return "two rows leave no room between them";
    }
    if (row->treat != TREAT_NONE && rabbit_pushes_to_safety(row->pattern, row->treat_lane) != 1) {
        return "a treat is not one push from safety";
    }
    return NULL;
}

const char *rabbit_check_invariants(const void *memory, const void *content) {
    const struct rabbit_state *state = memory;
    const struct rabbit_tuning *tuning = content;
    bool anyone_left = false;
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        if (rabbit->lane < 0 || rabbit->lane >= RABBIT_LANES) {
            return "a rabbit is in no burrow";
        }
        if (rabbit->lives < 0 || rabbit->lives > tuning->lives) {
            return "a rabbit has too few or too many lives";
        }
        if (rabbit->combo < 0 || rabbit_multiplier(rabbit) > tuning->top_multiplier) {
            return "a multiplier is out of range";
        }
        anyone_left |= rabbit->lives > 0;
    }
    const char *fault = anyone_left == state->over ? "the game's end and the lives disagree" : NULL;
    for (int i = 0; !fault && i < state->row_count; i++) {
        fault = check_row(&state->rows[i], i > 0 ? &state->rows[i - 1] : NULL);
    }
    return fault;
}
