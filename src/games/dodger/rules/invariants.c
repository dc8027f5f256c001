#include "games/dodger/rules/invariants.h"

#include <stddef.h>

#include "games/dodger/rules/state.h"

static const char *check_dodger(const struct dodger *dodger, const struct dodger_tuning *tuning) {
    if (dodger->lives < 0 || dodger->lives > tuning->lives) {
        return "a player has too many lives, or fewer than none";
    }
    if (dodger->lives > 0 && !dodger_in_field(dodger->at)) {
        return "a living player is outside the field";
    }
    if (!(dodger->score >= 0) || dodger->charge > tuning->nova_grazes) {
        return "a score or a charge is out of range";
    }
    for (int power = 0; power < POWER_COUNT; power++) {
        if (dodger->powers[power] < 0 || dodger->powers[power] > tuning->power_ticks[power]) {
            return "a power lasts too long";
        }
    }
    return NULL;
}

const char *dodger_check_invariants(const void *memory, const void *content) {
    const struct dodger_state *state = memory;
    if (state->dot_count < 0 || state->dot_count > DODGER_DOT_LIMIT) {
        return "the number of dots is out of range";
    }
    for (int i = 0; i < state->dot_count; i++) {
        const struct dot *dot = &state->dots[i];
        if (dot->radius <= 0 || !(vec_length(vec_sub(dot->at, dodger_middle)) < 5 * DODGER_WIDTH)) {
            return "a dot that has burst or strayed is still kept";
        }
    }
    for (int player = 0; player < state->players; player++) {
        const char *fault = check_dodger(&state->dodgers[player], content);
        if (fault) {
            return fault;
        }
    }
    return NULL;
}
