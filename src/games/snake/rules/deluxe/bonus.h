// Works out the bonuses of a cleared stage, which the rules award and the tally shows.
#pragma once

#include "games/snake/rules/deluxe/state.h"

enum bonus {
    BONUS_BEETLES,
    BONUS_CHAIN,
    BONUS_LENGTH,
    BONUS_TIME,
    BONUS_PERFECT,
    BONUS_KINDS,
};

// Returns how many of the thing that the bonus counts the player has.
static inline int maze_bonus_count(const struct maze_state *state, int player, enum bonus bonus) {
    const struct maze_snake *snake = &state->snakes[player];
    const int counts[] = {snake->record.beetles, snake->record.best_chain, snake->length,
                          state->clock / TICKS_PER_SECOND, snake->record.crashes == 0};
    return snake->lives > 0 && !snake->record.came_late ? counts[bonus] : 0;
}

static inline int maze_bonus_points(const struct maze_state *state, int player, enum bonus bonus) {
    static const int points[] = {100, 10, 100, 50, 3000};
    return maze_bonus_count(state, player, bonus) * points[bonus];
}
