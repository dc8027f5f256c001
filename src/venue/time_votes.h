// Works out the time for a cabinet whose clock is not set, from what the others say.
#pragma once

#include "venue/message.h"

enum {
    // Every cabinet reports its status, and with it its time, this often.
    STATUS_SECONDS = 30,
};

// It starts as {0}, and time_votes_clear frees it.
struct time_votes {
    GHashTable *offsets; // Each voter's time less the monotonic clock, in seconds.
    int64_t closes_at;
};

// Takes a status or a message on the time topic. It must be live, and not retained. `now` is the
// monotonic time in microseconds.
void time_votes_add(struct time_votes *votes, const struct topic *topic, const char *bytes,
                    size_t size, int64_t now);

// Returns the seconds since 1970 to set the clock to, or 0 until everyone has had the time to vote.
int64_t time_votes_result(const struct time_votes *votes, int64_t now);

void time_votes_clear(struct time_votes *votes);
