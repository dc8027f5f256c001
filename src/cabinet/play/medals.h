// Awards the rule set's medals as a match is played.
#pragma once

#include "cabinet/playthrough.h"

enum {
    MEDAL_SHOWN_TICKS = 4 * TICKS_PER_SECOND,
};

// Call this after each tick of the match, with its events.
void medals_award(struct playthrough *playthrough, const struct events *events);

// Returns the ids of the medals that have these bits. The list may be NULL. The caller releases the
// result.
json_t *medals_describe(const struct medal *list, unsigned bits);
