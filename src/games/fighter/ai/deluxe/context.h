// Holds what a computer player remembers, and all that it uses to decide on one tick.
#pragma once

#include "games/fighter/ai/deluxe/ability.h"
#include "games/fighter/ai/deluxe/habits.h"
#include "games/fighter/ai/deluxe/hands.h"

enum {
    DELUXE_OBSERVATION_COUNT = 32 // This is more than the longest reaction time.
};

// Each of these has a roll of its own, which is compared with the ability of that name.
enum {
    LUCK_GUARD,
    LUCK_ANSWER,
    LUCK_PUNISH,
    LUCK_COUNT,
};

struct deluxe_ai_memory {
    struct deluxe_observation observations[DELUXE_OBSERVATION_COUNT];
    int ticks, bout;
    struct habits habits;
    struct hands hands;

    // These belong to the line of its fighter's plan that it is following.
    int footwork, footwork_age, footwork_ticks;
    struct route route; // The hands take this over when the footwork has led up to it.
    int misjudgement;   // It takes the opponent to be this much nearer.

    int pause;
    int waiting;          // This pause is for a move that it expects.
    int guards;           // It holds a block during this pause.
    int luck[LUCK_COUNT]; // These are drawn from 0 to 99 for each new thing that the opponent does.
    int shot_luck;        // This is drawn for each shot.
    int serial, shot_seen;
    int answered; // It has already chosen its answer to what the opponent is doing.
    int own_action;
    int reflex; // It will escape this throw, or rise quickly from this fall.
    int rising_answered;
};

// The caller of fighter_deluxe_think makes one of these on each tick.
struct deluxe_ai {
    struct deluxe_ai_memory *memory;
    struct rng *rng;
    const struct deluxe_fighter_state *state;
    const struct deluxe_content *content;
    int player;
    struct ability ability;
    bool cautious;   // It leaves out whatever could be punished.
    int held_back;   // It leaves out the specials whose enum shortcut has a bit here.
    bool one_button; // It has only the Light button. A test checks that this is enough.

    // The rest is filled in by fighter_deluxe_think.
    const struct deluxe_body *body;
    const struct move_list *own, *other;
    // This is the last observation that it has taken in, carried forward to now.
    struct deluxe_observation foe;
    int gap; // The distance between the edges of the two bodies, in units.
};
static inline bool chance(const struct deluxe_ai *ai, int percent) {
    return rng_below(ai->rng, 100) < percent;
}
