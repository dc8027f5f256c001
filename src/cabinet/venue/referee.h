// Plays the replay of another cabinet's score, to see whether it earns that score in that table. It
// knows only the maps and fighters that the program ships, as no score counts with any others.
#pragma once

#include "engine/game.h"
#include "venue/venue.h"

enum {
    // A longer match is refused without being played.
    REFEREE_TICK_LIMIT = 60 * 60 * TICKS_PER_SECOND,
};

// The list of games ends with NULL. A referee shares nothing with the cabinet, so it can have a
// thread of its own.
struct referee *referee_create(const struct game *const *games);
void referee_destroy(struct referee *referee);
