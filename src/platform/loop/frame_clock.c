#include "platform/loop/frame_clock.h"

#include <string.h>

#include "base/common.h"
#include "base/geometry.h"

enum {
    CATCH_UP_LIMIT = TICKS_PER_SECOND / 2,
    // A blank's time is that of its end, but a driver needs the picture before it begins. A flat
    // panel's blank lasts about 700, and a tube's twice as long.
    MIN_MARGIN = 1200,
    BEFORE_BLANK = 500,
    MAX_MARGIN = 8000,
    MARGIN_STEP = 400,
    BACK_OFF = 2000,
    FAST_RESERVE = 1200,
    SHORT_MEMORY = 12, // In frames.
    // The game goes on without pictures if the screen has not shown the last one after this long.
    FLIP_TIMEOUT = 100 * 1000,
};

static const double tick_period = 1e6 / TICKS_PER_SECOND;
// The driver's margin shrinks by this much in each frame, so one step lasts about four minutes.
static const double margin_decay = 0.03;

struct frame_clock frame_clock_start(int64_t now) {
    // Nothing is known of this machine yet, so the first frames start early.
    return (struct frame_clock){.next_tick = (double)now,
                                .margin = MIN_MARGIN,
                                .recent[FRAME_CLOCK_MEMORY - 1] = tick_period};
}

// Returns the first blank at or after that time, and after the latest one that was seen.
static double blank_after(const struct frame_clock *clock, double time) {
    return clock->blank + fmax(ceil((time - clock->blank) / clock->period), 1) * clock->period;
}

// Returns the blank that the next frame aims for, which is the first after the next tick. A fast
// screen has more blanks before the following tick, and one of those is taken if the last picture
// leaves too little time.
static double next_blank(const struct frame_clock *clock) {
    double blank = blank_after(clock, clock->next_tick);
    while (blank - clock->lead < clock->blank &&
           blank + clock->period < clock->next_tick + tick_period) {
        blank += clock->period;
    }
    return blank;
}

static double next_start(const struct frame_clock *clock) {
    if (clock->in_flight) {
        return fmax(clock->next_tick, clock->presented_at + FLIP_TIMEOUT);
    }
    if (clock->period == 0) {
        return clock->next_tick;
    }
    return fmax(next_blank(clock) - clock->lead, clock->blank);
}

int64_t frame_clock_deadline(const struct frame_clock *clock) {
    return (int64_t)ceil(next_start(clock));
}

int frame_clock_take_ticks(struct frame_clock *clock, int64_t now) {
    if (now < frame_clock_deadline(clock)) {
        return 0;
    }
    double until = (double)now;
    if (!clock->in_flight) {
        clock->due_at = next_start(clock);
        if (clock->period > 0) {
            // A picture shows the game as it is at its blank.
            clock->target_blank = next_blank(clock);
            until = fmax(blank_after(clock, until), fmax(clock->target_blank, clock->next_tick));
        }
    }
    double due = floor((until - clock->next_tick) / tick_period) + 1;
    clock->next_tick += due * tick_period;
    int ticks = due > CATCH_UP_LIMIT ? 1 : (int)due;
    clock->ticks = (int)due + (clock->in_flight ? clock->ticks : 0);
    return ticks;
}

void frame_clock_presented(struct frame_clock *clock, int64_t now) {
    clock->presented_at = (double)now;
    clock->in_flight = true;
}

void frame_clock_forget(struct frame_clock *clock) {
    memset(clock->recent, 0, sizeof(clock->recent));
}

// Returns how long the next frame may take. A long frame counts at once. It is soon forgotten
// unless two more come, since it was most likely a sprite's first use, and allowing for it would
// delay every press.
static double time_to_allow(const struct frame_clock *clock) {
    double latest = 0;
    double longest = 0;
    double second = 0;
    double third = 0;
    for (int age = 1; age <= FRAME_CLOCK_MEMORY; age++) {
        double took =
            clock->recent[(clock->next_recent + FRAME_CLOCK_MEMORY - age) % FRAME_CLOCK_MEMORY];
        latest = age <= SHORT_MEMORY ? fmax(latest, took) : latest;
        third = fmax(third, fmin(second, took));
        second = fmax(second, fmin(longest, took));
        longest = fmax(longest, took);
    }
    return fmax(latest, third);
}

// Returns the time to allow however quick the recent frames were, since a blast that shakes the
// whole screen gives no warning. A slow machine would drop a picture at each, so it always starts
// in time for one. A fast one misses few, and is left with the shorter delay.
static double least_time_to_allow(const struct frame_clock *clock) {
    bool is_slow = clock->heavy_frame > tick_period / 2;
    return is_slow ? clock->heavy_frame : fmin(clock->heavy_frame, FAST_RESERVE);
}

static void choose_lead(struct frame_clock *clock, bool missed) {
    // The time counts from when the frame was due, so that a slow wake-up counts too.
    double took = clock->presented_at - clock->due_at;
    bool drivers_fault = missed && clock->presented_at <= clock->target_blank - clock->margin;
    double least = clamp(clock->blank_length + BEFORE_BLANK, MIN_MARGIN, MAX_MARGIN);
    clock->margin =
        clamp(clock->margin + (drivers_fault ? MARGIN_STEP : -margin_decay), least, MAX_MARGIN);
    clock->recent[clock->next_recent] = missed ? fmax(took, clock->lead) + BACK_OFF : took;
    clock->next_recent = (clock->next_recent + 1) % FRAME_CLOCK_MEMORY;
    double allowed = fmax(time_to_allow(clock), least_time_to_allow(clock));
    clock->lead = fmin(allowed + clock->margin, fmax(clock->period, tick_period));
}

// On a screen close to 60 Hz or a multiple of it, ticks are kept midway between two blanks. Each
// then gets one frame, and the game's speed is off by less than 1%.
static void lock_to_screen(struct frame_clock *clock) {
    double blanks_a_tick = tick_period / clock->period;
    if (fabs(blanks_a_tick / fmax(round(blanks_a_tick), 1) - 1) < 0.009) {
        clock->next_tick +=
            remainder(clock->blank + clock->period / 2 - clock->next_tick, clock->period);
    }
}

bool frame_clock_shown(struct frame_clock *clock, int64_t blank, double screen_hertz) {
    bool was_aimed = clock->period > 0;
    clock->in_flight = false;
    clock->blank = (double)blank;
    clock->period = blank > 0 && screen_hertz > 0 ? 1e6 / screen_hertz : 0;
    if (clock->period == 0) {
        return clock->ticks > 1;
    }
    bool missed = was_aimed && clock->blank > clock->target_blank + clock->period / 2;
    choose_lead(clock, missed);
    lock_to_screen(clock);
    return missed;
}
