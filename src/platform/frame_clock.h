// Says when to start a frame, and how many ticks it plays: 60 a second, whatever the screen does.
// Times are in microseconds, on any clock that the caller likes.
//
// With a vertical blank, a frame starts as late before the blank that shows it as recent frames
// allow, so that the controls are fresh. Without one, it starts when a tick is due.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FRAME_CLOCK_MEMORY = 90, // frames
};

struct frame_clock {
    double next_tick;
    double blank, period; // the latest blank and the time between two; 0 where there are none

    // How long before its blank a frame starts: what recent ones took, and room for the driver.
    double lead, room;
    double recent[FRAME_CLOCK_MEMORY];
    int next_recent;

    // The frame under way.
    double due_at, meant_for, presented_at;
    int ticks;
    bool in_flight;
};

// The first frame is due at once.
struct frame_clock frame_clock_start(int64_t now);

// When the next frame is to start.
int64_t frame_clock_deadline(const struct frame_clock *clock);

// How many ticks to play now, or 0 if it is too early. After a long stall the missed time is
// dropped, not raced through.
int frame_clock_take_ticks(struct frame_clock *clock, int64_t now);

// Their picture has been handed to the screen, and is in flight until it is shown.
void frame_clock_presented(struct frame_clock *clock, int64_t now);

// It has come on show: at a real vertical blank, or else `blank` is 0. Returns whether it was late:
// it missed the blank that it was meant for or, with no blank, stood for more than one tick.
bool frame_clock_shown(struct frame_clock *clock, int64_t blank, double screen_hertz);
