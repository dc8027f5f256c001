// The frame clock says when to start a frame, and how many ticks it plays: 60 a second, whatever
// the screen does. Times are in microseconds, on any clock that the caller likes.
//
// With a vertical blank, a frame starts as late before the blank that shows it as recent frames
// allow, so that the controls are fresh. Without one, it starts when a tick is due.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FRAME_CLOCK_MEMORY = 90, // In frames.
};

struct frame_clock {
    double next_tick;
    // These are the latest blank and the time between two. Both are 0 if there are no blanks.
    double blank, period;

    // A frame starts `lead` before its blank. That is what recent frames took, plus `margin` for
    // the driver.
    double lead, margin;
    // The caller may say how long this machine needs for the heaviest frames of a game, and how
    // long the screen's blank lasts.
    double heavy_frame, blank_length;
    double recent[FRAME_CLOCK_MEMORY];
    int next_recent;

    // These describe the frame that is under way.
    double due_at, target_blank, presented_at;
    int ticks;
    bool in_flight;
};

// Returns a clock whose first frame is due at once.
struct frame_clock frame_clock_start(int64_t now);

// Returns when the next frame should start.
int64_t frame_clock_deadline(const struct frame_clock *clock);

// Returns how many ticks to play now, or 0 if it is too early. After a long stall the missed time
// is dropped, not raced through.
int frame_clock_take_ticks(struct frame_clock *clock, int64_t now);

// Notes that the picture has been handed to the screen. It is in flight until it is shown.
void frame_clock_presented(struct frame_clock *clock, int64_t now);

// Forgets how long the frames so far took, when they say nothing of those to come.
void frame_clock_forget(struct frame_clock *clock);

// Notes that the picture is on the screen. `blank` is the time of the vertical blank that showed
// it, or 0 if there was none. Returns whether it was late, which means that it missed the blank
// that it aimed for or, with no blank, stood for more than one tick.
bool frame_clock_shown(struct frame_clock *clock, int64_t blank, double screen_hertz);
