// Counts frames, and measures how long they take and how long a press takes to show. Times are in
// microseconds. A struct timing starts as {0}.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cabinet/machine/health.h"
#include "platform/display.h"

enum {
    TIMING_MEMORY = 4096,
};

// This holds the latest TIMING_MEMORY samples. `count` includes the older ones too.
struct timing_samples {
    int values[TIMING_MEMORY];
    int64_t count;
};

struct timing {
    int64_t ticks, frames, late_frames;
    int64_t loading_frames, late_loading_frames; // Of those, these showed a stage that was loading.
    bool is_loading;                             // Whoever draws a frame sets this.
    struct timing_samples frame_times, delays;
    int64_t unplayed_press, unshown_press; // Each is the time of the oldest such press, or 0.
    int64_t started_at;   // The frame loop sets this as a frame that will be presented starts.
    int64_t screen_delay; // This is how long after that the latest frame was shown.
};

// Notes that a button went down at this time.
void timing_pressed(struct timing *timing, int64_t at);

// Notes that a frame has been presented, and how long it took. It has played every press so far.
void timing_presented(struct timing *timing, int64_t took);

// Notes that the frame reached the screen at this time.
void timing_shown(struct timing *timing, int64_t at, bool late);

// Returns the value, in milliseconds, that `share` of the latest `count` samples do not exceed, or
// 0 if there are none.
double timing_percentile(const struct timing_samples *samples, int count, double share);

// Returns how the frames stand now. A display that is not on a screen draws only into memory.
struct frame_sample timing_sample(const struct timing *timing, const struct display *display,
                                  bool is_on_screen);
