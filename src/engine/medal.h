// A medal marks a feat in one game. Medals only watch the rules, so they can be retuned without a
// new version. A score keeps a bit for each, in the order of its rule set's list, so a new medal
// goes at the end of that list.
#pragma once

#include "engine/rules.h"

enum {
    MEDAL_LIMIT = 5 // The pages have room for this many.
};

enum medal_grade {
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
};

// This is one player's part in the tick that has just been played.
struct medal_tick {
    const void *state, *content;
    const struct events *events;
    int player;
};

struct medal {
    const char *id;          // This is its name in state lines and in `marquee scores`.
    const char *name, *feat; // These are marked with N_.
    enum medal_grade grade;
    bool (*is_won)(const struct medal_tick *tick);
    // This is SVG path data for path_svg, within 20 units of the origin. Where shapes overlap, they
    // cut holes in each other.
    const char *emblem;
};

// Returns true if the player has an event of this kind, with at least this value.
static inline bool medal_has_event(const struct medal_tick *tick, int kind, int least_value) {
    for (int i = 0; i < tick->events->count; i++) {
        const struct event *event = &tick->events->list[i];
        if (event->kind == kind && event->player == tick->player && event->value >= least_value) {
            return true;
        }
    }
    return false;
}

// Every game's last medal, for clearing it without a continue, has this crown.
#define MEDAL_CROWN                                                                                \
    "M -17 -10 L -8 -1 L 0 -16 L 8 -1 L 17 -10 L 13 8 L -13 8 Z M -13 11 L 13 11 L 13 15 L -13 "   \
    "15 Z"
