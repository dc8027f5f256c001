// Keeps the scores and the chains, and works out the tallies.
#pragma once

#include "games/rabbit/rules/deluxe/events.h"

enum tally_item {
    TALLY_CLOSE_DODGES,
    TALLY_TIGER_HITS,
    TALLY_BEST_CHAIN,
    TALLY_SECONDS_LEFT,
    TALLY_UNHURT,
    TALLY_COINS,
    TALLY_ENVELOPES,
    TALLY_INGOTS,
    TALLY_ALL_CAUGHT,
    TALLY_ITEMS,
};

struct tally_entry {
    bool shown;
    int count, points;
};

// Gives a player points times their multiplier, and twice that while the tiger rages. Returns what
// they won.
int rabbit_win_points(const struct deluxe_tick *tick, int player, int points);

// Adds one to a player's chain.
void rabbit_extend_chain(const struct deluxe_tick *tick, int player);

// Notes a row at which the player took no risk. Too many lower the multiplier.
void rabbit_note_safe_row(const struct deluxe_tick *tick, int player);

// Returns one line of the player's tally for the round that has just ended.
struct tally_entry rabbit_tally_entry(const struct rabbit_deluxe_state *state,
                                      const struct rabbit_deluxe_content *content, int player,
                                      enum tally_item item);
