// Takes a game through its waves: the opening of each, its sends and twist, its end and its tally.
#pragma once

#include "games/dodger/rules/deluxe/tick.h"

enum bonus {
    BONUS_GATES,
    BONUS_HERD,
    BONUS_SHARDS,
    BONUS_NO_HIT,
    BONUS_TIME, // Only a boss's wave has this.
    BONUS_KINDS,
};

struct bonus_row {
    int count, points;
};

// Returns one row of a player's tally for the wave that has just been cleared.
struct bonus_row dodger_bonus(const struct deluxe_state *state,
                              const struct deluxe_content *content, int player, enum bonus bonus);

// Starts the wave with this number, and points `tick` at it.
void dodger_begin_wave(struct deluxe_tick *tick, int number);

// Plays one tick of the wave. A press of the button skips a tally.
void dodger_run_wave(struct deluxe_tick *tick, bool pressed);
