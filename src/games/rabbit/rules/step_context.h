// Holds what the parts of the rules share while they play one tick.
#pragma once

#include "engine/rules.h"
#include "games/rabbit/rules/events.h"
#include "games/rabbit/rules/state.h"
#include "games/rabbit/rules/tuning.h"

struct step_context {
    struct rabbit_state *state;
    const struct rabbit_tuning *tuning;
    struct events *events;
};

// Reports an event at the burrow of this lane.
static inline void rabbit_report(const struct step_context *context, enum rabbit_event kind,
                                 int player, int lane, int value) {
    events_add(context->events,
               (struct event){(int)kind, player, {lane_centre(lane), BURROW_Y}, .value = value});
}
