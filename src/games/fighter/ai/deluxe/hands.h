// Performs a route of moves through the controls, with the motions that a player would make.
#pragma once

#include "games/fighter/ai/deluxe/forecast.h"

struct hands {
    struct route route;
    int step;        // This is the move that is being asked for, or will be next.
    int tick;        // The ticks for which it has been asked for. This is 0 while the hands wait.
    int waited;      // The ticks for which they have waited to ask.
    int shortcuts;   // They use the Special button where they can.
    int confirm;     // They wait this long after a touch for a further press, to see if it hit.
    int contact_ago; // The ticks since the route first touched the opponent.
};

// Returns the ticks from the start of a move's motion to its button.
int fighter_deluxe_motion_ticks(const struct deluxe_move *move, bool shortcuts);

static inline bool hands_are_busy(const struct hands *hands) {
    return hands->step < hands->route.count;
}

// Returns the HELD_ bits for this tick. The hands give up the route when it cannot go on.
unsigned fighter_deluxe_work_hands(struct hands *hands, const struct deluxe_fighter_state *state,
                                   const struct deluxe_content *content, int player,
                                   const struct deluxe_observation *foe);
