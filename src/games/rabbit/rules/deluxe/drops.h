// Says what each kind of drop does. A hazard is no more than the lanes that it strikes on each beat
// after it lands, so one test of fairness covers them all.
#pragma once

#include "games/rabbit/rules/deluxe/state.h"

enum {
    ALL_LANES = (1 << RABBIT_LANES) - 1, // A set of lanes has bit 0 for the left one.
    STRIKE_TICKS = 3,                    // A strike hurts for this long, starting on the beat.
    TIED_CARROT_LEAD = 15,               // A tied carrot lands this long before its hammer.
    CATCH_TICKS = 7, // A treat can be caught from this long before it lands to this long after.
};

struct drop_traits {
    const char *name;
    int wait_beats;   // It lies or hangs this long before its first strike.
    int strike_beats; // It then strikes on this many beats.
    bool smashable;   // A carrot breaks it as it falls.
};

extern const struct drop_traits rabbit_drop_traits[DROP_KINDS];

// A strike is everything that hits a board on one beat.
struct strike {
    int time;  // It is 0 if no strike is coming.
    int lanes; // A set of lanes.
    int kinds; // This has a bit for each kind of hazard that takes part.
};

static inline bool rabbit_is_hazard(enum drop_kind kind) {
    return kind != DROP_NONE && kind < DROP_CARROT;
}

// Returns the lanes that the drop strikes this many beats after it lands.
int rabbit_drop_lanes(const struct rabbit_drop *drop, int beats);

// Returns the first time at which the drop can no longer hurt or be caught.
int rabbit_drop_end(const struct rabbit_drop *drop, int beat);

// Returns the drop's height as it falls, from 1 at the tiger to 0 at the burrows.
double rabbit_drop_height(const struct rabbit_drop *drop, const struct rabbit_round *round,
                          int clock);

// Returns where the drop is as it falls, in lanes from the middle of the left one.
double rabbit_drop_across(const struct rabbit_drop *drop, int beat, int clock);

// Returns true while the drop is a seeker that has not chosen its lane.
bool rabbit_drop_is_seeking(const struct rabbit_drop *drop, int beat, int clock);

// Returns the strike that is hurting now, or else the next.
struct strike rabbit_next_strike(const struct rabbit_board *board, int beat, int clock);

// Returns that strike if the burrows show a warning of it, and otherwise no strike. They do for its
// last beat and a half, or for a seeker's last beat.
struct strike rabbit_warned_strike(const struct rabbit_board *board, int beat, int clock);

void rabbit_remove_drop(struct rabbit_board *board, int index);
