#include "platform/frame_clock.h"

#include "base/common.h"
#include "base/geometry.h"

enum {
    CATCH_UP_LIMIT = TICKS_PER_SECOND / 2,
    AFTER_BLANK = 1500, // leaves most of a frame for drawing, and room for jitter
    NUDGE_LIMIT = 200,
};

static const double period = 1e6 / TICKS_PER_SECOND;

struct frame_clock frame_clock_start(int64_t now) {
    return (struct frame_clock){(double)now};
}

int frame_clock_take_ticks(struct frame_clock *clock, int64_t now) {
    double due = fmax(floor(((double)now - clock->next_tick) / period) + 1, 0);
    clock->next_tick += due * period;
    return due > CATCH_UP_LIMIT ? 1 : (int)due;
}

int64_t frame_clock_deadline(const struct frame_clock *clock) {
    return (int64_t)ceil(clock->next_tick);
}

void frame_clock_follow(struct frame_clock *clock, int64_t blank, double screen_hertz) {
    if (fabs(screen_hertz - TICKS_PER_SECOND) <= 0.5) {
        double error = remainder((double)blank + AFTER_BLANK - clock->next_tick, period);
        clock->next_tick += clamp(error, -NUDGE_LIMIT, NUDGE_LIMIT);
    }
}
