#include <math.h>

#include "base/rng.h"
#include "platform/frame_clock.h"
#include "support/testing.h"

struct tally {
    int ticks, frames;
    int stutters; // once settled: ticks that got no frame, and blanks that got none
};

// A minute of the run loop on a fake clock. A rate of 0 is a card whose flips are not paced.
static struct tally run_against(double hertz, int drawing_time) {
    struct tally tally = {0};
    struct rng rng = rng_seeded(1, 0);
    struct frame_clock clock = frame_clock_start(0);
    double period = hertz > 0 ? 1e6 / hertz : 0;
    int64_t flips_at = 0;
    bool busy = false;
    int undrawn = 0;
    for (int64_t now = 0; now < 60000000;) {
        int64_t deadline = frame_clock_deadline(&clock);
        now = MAX(now, busy ? MIN(deadline, flips_at) : deadline) + rng_below(&rng, 400);
        int ticks = frame_clock_take_ticks(&clock, now);
        tally.ticks += ticks;
        undrawn += ticks;
        if (busy && now >= flips_at) {
            busy = false;
            frame_clock_follow(&clock, flips_at, hertz);
        }
        if (busy || undrawn == 0) {
            continue;
        }
        bool settled = now > 3000000;
        tally.stutters += settled && undrawn > 1;
        undrawn = 0;
        busy = hertz > 0;
        now += drawing_time + rng_below(&rng, 3000);
        tally.frames++;
        if (hertz > 0) {
            int64_t next = (int64_t)(ceil((double)(now - 5000) / period) * period) + 5000;
            tally.stutters += settled && (double)(next - flips_at) > 1.5 * period;
            flips_at = next;
        }
    }
    return tally;
}

TEST(the_speed_is_60_ticks_a_second_at_any_rate) {
    static const double rates[] = {0, 30, 50, 59.94, 60, 75, 144};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        struct tally tally = run_against(rates[i], 3000);
        assert_in_range(tally.ticks, 3595, 3603);
        assert_float_equal(tally.frames, 60 * (rates[i] > 0 ? fmin(rates[i], 60) : 60), 30);
    }
}

TEST(close_to_60_hz_every_tick_gets_one_frame) {
    assert_int_equal(run_against(59.94, 3000).stutters, 0);
    assert_int_equal(run_against(60, 9000).stutters, 0);
    assert_int_equal(run_against(60.3, 3000).stutters, 0);
}

TEST(a_slow_machine_keeps_the_speed_and_drops_pictures) {
    struct tally tally = run_against(0, 48500);
    assert_in_range(tally.ticks, 3595, 3603);
    assert_in_range(tally.frames, 1150, 1250);
}

TEST(a_long_stall_is_not_raced_through) {
    struct frame_clock clock = frame_clock_start(0);
    assert_int_equal(frame_clock_take_ticks(&clock, 0), 1);
    assert_int_equal(frame_clock_take_ticks(&clock, 100), 0);
    assert_int_equal(frame_clock_take_ticks(&clock, 10005000), 1);
    assert_in_range(frame_clock_deadline(&clock), 10005001, 10021667);
}

RUN_TESTS(T(the_speed_is_60_ticks_a_second_at_any_rate),
          T(close_to_60_hz_every_tick_gets_one_frame),
          T(a_slow_machine_keeps_the_speed_and_drops_pictures),
          T(a_long_stall_is_not_raced_through))
