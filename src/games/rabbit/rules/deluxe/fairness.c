#include "games/rabbit/rules/deluxe/fairness.h"

#include <string.h>

#include "games/rabbit/rules/deluxe/drops.h"

enum {
    // A seeker's lane is not known when it is thrown, so the plan has this bit for it.
    SOME_LANE = ALL_LANES + 1,
    // Two pushes in one beat are asked for only with this much time to spare.
    SPARE_TICKS = 3,
};

int rabbit_pushes_out_of(int lanes, int lane) {
    if (!(lanes & 1 << lane)) {
        return 0;
    }
    int neighbours = (1 << lane << 1 | 1 << lane >> 1) & ALL_LANES;
    return neighbours & ~lanes ? 1 : 2;
}

static bool can_follow(int before, int after, int beat) {
    if (after >= ALL_LANES) {
        // One push escapes a seeker, wherever it goes, as long as it comes alone.
        return after == SOME_LANE;
    }
    int pushes = beat >= STRIKE_TICKS + FAIR_REACTION_TICKS + FAIR_PUSH_TICKS + SPARE_TICKS ? 2 : 1;
    for (int lane = 0; before && lane < RABBIT_LANES; lane++) {
        if (!(before & 1 << lane) && rabbit_pushes_out_of(after, lane) > pushes) {
            return false;
        }
    }
    return true;
}

bool rabbit_plan_drops(int planned[PLANNED_BEATS], const struct rabbit_drop *drops, int count,
                       int beat) {
    int trial[PLANNED_BEATS];
    memcpy(trial, planned, sizeof(trial));
    for (int at = 1; at < PLANNED_BEATS; at++) {
        for (int i = 0; i < count; i++) {
            int lanes = rabbit_drop_lanes(&drops[i], at - 1);
            if (lanes && drops[i].kind == DROP_SEEKER) {
                lanes = trial[at] ? ALL_LANES : SOME_LANE;
            }
            trial[at] |= lanes;
        }
        if (!can_follow(trial[at - 1], trial[at], beat)) {
            return false;
        }
    }
    memcpy(planned, trial, sizeof(trial));
    return true;
}
