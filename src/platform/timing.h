// Counts frames, and measures how long they take and how long a press takes to show. Times are in
// microseconds. It starts as {0}.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TIMING_MEMORY = 4096,
};

// The latest so many.
struct timing_samples {
    int values[TIMING_MEMORY];
    int64_t count;
};

struct timing {
    int64_t frames, late_frames;
    struct timing_samples frame_times, delays;
    int64_t unplayed_press, unshown_press; // the time of the oldest of each, or 0
};

// A button went down at this time.
void timing_pressed(struct timing *timing, int64_t at);

// A frame that took so long has been presented. It answers every press so far.
void timing_presented(struct timing *timing, int64_t took);

void timing_shown(struct timing *timing, int64_t at, bool late);

// The value in milliseconds that `share` of the latest `count` samples keep within, or 0.
double timing_percentile(const struct timing_samples *samples, int count, double share);
