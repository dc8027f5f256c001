// Limits the messages that are read in any ten seconds, on each topic and in all.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    RATE_WINDOW_SECONDS = 10,
    RATE_TOPIC_MESSAGES = 30,
    RATE_ALL_MESSAGES = 4000,
    RATE_ALL_BYTES = 64 << 20,
};

// It starts as {0}, and rate_limit_reset frees it.
struct rate_limit {
    GHashTable *counts; // These are by topic.
    int64_t window_end;
    int messages;
    size_t bytes;
};

// Returns true if the message may be read. `now` is in microseconds.
bool rate_limit_admit(struct rate_limit *limit, const char *topic, size_t size, int64_t now);
void rate_limit_reset(struct rate_limit *limit);
