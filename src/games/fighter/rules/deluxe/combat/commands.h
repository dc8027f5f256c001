// Turns a buffered press into a move, and says which moves can follow which.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

enum {
    CANCEL_TICKS = 8, // A move can be cancelled for this long after its active ticks.
};

// Returns true if the player has what the move needs: a stock of meter, a free slot for its shot,
// or the boss's second phase.
bool fighter_deluxe_has_means(const struct deluxe_fighter_state *state,
                              const struct deluxe_content *content, int player,
                              const struct deluxe_move *move);

// Returns true if `next` can cut `move` short once that has touched the opponent.
bool fighter_deluxe_cancels_into(const struct deluxe_move *move, const struct deluxe_move *next);

// Starts the move that the player's last press asks for, if one can start now. Returns true if so.
bool fighter_deluxe_try_move(const struct deluxe_context *context, int player);

// Starts a move whatever the body is doing.
void fighter_deluxe_begin_move(const struct deluxe_context *context, int player, int move);

// Returns the direction of the move's family on the Special button, or SHORTCUT_NONE.
int fighter_deluxe_family_shortcut(const struct move_list *list, const struct deluxe_move *move);
