#include "games/rabbit/rules/rows.h"

#include <stdlib.h>

const struct row *rabbit_next_row(const struct rabbit_state *state,
                                  const struct rabbit_tuning *tuning) {
    for (int i = 0; i < state->row_count; i++) {
        if (state->rows[i].y < tuning->harmless_y) {
            return &state->rows[i];
        }
    }
    return NULL;
}

int rabbit_pushes_to_safety(int pattern, int lane) {
    int fewest = RABBIT_LANES;
    for (int other = 0; other < RABBIT_LANES; other++) {
        if (!pattern_has(pattern, other) && abs(other - lane) < fewest) {
            fewest = abs(other - lane);
        }
    }
    return fewest;
}
