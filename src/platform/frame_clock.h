// Says when ticks are due: 60 a second, whatever the screen does. Times are in microseconds, on
// any clock that the caller likes.
#pragma once

#include <stdint.h>

struct frame_clock {
    double next_tick;
};

// The first tick is due at once.
struct frame_clock frame_clock_start(int64_t now);

// How many ticks to play now. After a long stall the missed time is dropped, not raced through.
int frame_clock_take_ticks(struct frame_clock *clock, int64_t now);

int64_t frame_clock_deadline(const struct frame_clock *clock);

// Tells it of a real vertical blank. If the screen runs close to 60 Hz, ticks are nudged into step
// with it, so that each gets exactly one frame.
void frame_clock_follow(struct frame_clock *clock, int64_t blank, double screen_hertz);
