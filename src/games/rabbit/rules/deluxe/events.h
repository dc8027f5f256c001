// Defines the events that the deluxe rules report, and what each part of a tick is handed.
#pragma once

#include "engine/rules.h"
#include "games/rabbit/rules/deluxe/state.h"

// An event's `at.x` is a lane, and `at.y` a height from 0 at the burrows to 1 at the tiger. Its
// `player` is a board where the event belongs to no player, and its `value` is the points that were
// won, unless a comment says otherwise.
enum rabbit_deluxe_event {
    ON_HOP,    // The value is the lane that the rabbit left.
    ON_DROP,   // The tiger threw a row. The value is the kind of drop.
    ON_LAND,   // A hazard came down without striking yet. The value is its kind.
    ON_LOCK,   // A seeker stopped following.
    ON_STRIKE, // A hazard struck a burrow. The value is its kind.
    ON_CLOSE_DODGE,
    ON_CARROT,
    ON_PEACH,
    ON_EXTRA_LIFE,
    ON_COIN,
    ON_ENVELOPE,
    ON_INGOT,
    ON_MULTIPLIER, // The value is the new multiplier.
    ON_LAPSE,      // The multiplier dropped.
    ON_SHIELD,     // The shield took a strike in a lesson.
    ON_HURT,
    ON_THROW,
    ON_EMPTY, // The rabbit tried to throw with no carrot.
    ON_SMASH,
    ON_TIGER_HIT,
    ON_GUARD,
    ON_TIGER_HOP, // The value is the lane that he left.
    ON_VOLLEY,    // The player sent hammers to the rival.
    ON_JOIN,
    ON_BOSS_PHASE,
    ON_BOSS_DEFEAT,
    DELUXE_EVENTS,
};

struct deluxe_tick {
    struct rabbit_deluxe_state *state;
    const struct rabbit_deluxe_content *content;
    struct events *events;
};

static inline void rabbit_emit(const struct deluxe_tick *tick, enum rabbit_deluxe_event kind,
                               int player, struct vec at, int value) {
    events_add(tick->events,
               (struct event){.kind = (int)kind, .player = player, .at = at, .value = value});
}
