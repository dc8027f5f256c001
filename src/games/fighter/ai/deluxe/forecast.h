// Works out whether a move would reach, as a player does by eye.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

// An observation is what can be seen of a fighter on one tick.
struct deluxe_observation {
    int x, y, vx, vy;
    int action, age, move;
    int chained; // The move cut another one short.
    int serial;  // This goes up with each new thing that the fighter does.
    int stun;    // A player knows how long each blow stuns.
    int clock;   // The age of the fight, which stands still while play is frozen.
    struct {
        int live, move, x, vx, age;
    } shots[SHOT_SLOTS];
};

struct deluxe_observation fighter_deluxe_observe(const struct deluxe_body *body);

// Returns where the fighter will be after `ticks`, if they go on as they are.
struct deluxe_observation fighter_deluxe_look_ahead(struct deluxe_observation seen,
                                                    const struct move_list *list, int ticks);

// Returns the age at which the move would touch the opponent if it were started after `wait` ticks,
// or -1 if it would miss. `foe` is where the opponent is thought to be now.
int fighter_deluxe_forecast(const struct deluxe_fighter_state *state,
                            const struct deluxe_content *content, int player,
                            const struct deluxe_move *move, const struct deluxe_observation *foe,
                            int wait);
