// The run loop's pacing, on a fake clock and a fake screen. Times are in microseconds.
#include <math.h>

#include "base/common.h"
#include "base/rng.h"
#include "platform/frame_clock.h"
#include "platform/timing.h"
#include "support/testing.h"

enum {
    SECOND = 1000 * 1000,
    SPELL_STARTS = 20 * SECOND,
    MINUTE = 60 * SECOND,
};

struct machine {
    double hertz; // 0 for a card with no vertical blank
    int drawing;  // and up to 500 more
    int driver;   // how long before a blank it needs the picture
    // For a spell, drawing takes this long instead.
    int spell, spell_drawing;
};

struct tally {
    int ticks;
    struct timing timing;
    // After the first two: frames of several ticks, and blanks that got no new picture.
    int doubles, repeats;
};

static int64_t blank_after(double hertz, int64_t time) {
    return (int64_t)(ceil((double)time * hertz / SECOND) * SECOND / hertz);
}

// A minute, with a press every 37 ms.
static const struct tally *run_on(struct machine machine) {
    static struct tally tally;
    tally = (struct tally){0};
    struct rng rng = rng_seeded(1, 0);
    struct frame_clock clock = frame_clock_start(0);
    int64_t shown_at = 0;
    int64_t press = 3 * SECOND;
    for (int64_t now = 0; now < MINUTE;) {
        int64_t deadline = frame_clock_deadline(&clock);
        now = MAX(now, clock.in_flight ? MIN(deadline, shown_at) : deadline) + rng_below(&rng, 200);
        if (clock.in_flight && now >= shown_at) {
            bool late = frame_clock_shown(&clock, machine.hertz ? shown_at : 0, machine.hertz);
            timing_shown(&tally.timing, shown_at, late);
        }
        int ticks = frame_clock_take_ticks(&clock, now);
        tally.ticks += ticks;
        if (ticks == 0 || clock.in_flight) {
            continue;
        }
        for (; press <= now; press += 37003) {
            timing_pressed(&tally.timing, press);
        }
        bool in_spell = now >= SPELL_STARTS && now < SPELL_STARTS + machine.spell;
        int took = (in_spell ? machine.spell_drawing : machine.drawing) + rng_below(&rng, 500);
        now += took;
        frame_clock_presented(&clock, now);
        timing_presented(&tally.timing, took);
        int64_t before = shown_at;
        shown_at = machine.hertz ? blank_after(machine.hertz, now + machine.driver) : now;
        if (tally.timing.frames > 2) {
            tally.doubles += ticks > 1;
            tally.repeats += (double)(shown_at - before) * machine.hertz > 1.5 * SECOND;
        }
    }
    return &tally;
}

static double median_delay(const struct tally *tally) {
    return timing_percentile(&tally->timing.delays, TIMING_MEMORY, 0.5);
}

static const double rates[] = {0, 30, 50, 59.94, 60, 75, 120, 144};

TEST(the_speed_is_60_ticks_a_second_at_any_rate_and_no_frame_is_late) {
    for (int i = 0; i < COUNT_OF(rates); i++) {
        const struct tally *tally = run_on((struct machine){rates[i], 3000, 800});
        assert_in_range(tally->ticks, 3595, 3604);
        assert_float_equal(tally->timing.frames, 60 * (rates[i] > 0 ? fmin(rates[i], 60) : 60), 6);
        assert_int_equal(tally->timing.late_frames, 0);
    }
}

TEST(close_to_60_hz_every_tick_gets_one_frame) {
    static const struct machine machines[] = {
        {59.94, 1000}, {59.94, 14000}, {60, 9000}, {60.3, 3000}};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        const struct tally *tally = run_on(machines[i]);
        assert_int_equal(tally->doubles, 0);
        assert_int_equal(tally->repeats, 0);
    }
}

TEST(a_press_waits_half_a_frame_and_little_more_than_the_drawing) {
    for (int i = 0; i < COUNT_OF(rates); i++) {
        for (int drawing = 1000; drawing <= 9000; drawing += 8000) {
            double least = 500 / (rates[i] > 0 ? fmin(rates[i], 60) : 60) + drawing / 1000.0;
            double delay = median_delay(run_on((struct machine){rates[i], drawing, 800}));
            assert_float_equal(delay, least + 1, 1.5);
        }
    }
}

TEST(it_backs_off_after_one_miss_and_closes_in_again) {
    struct machine machine = {60, 1000, 800, .spell = 5 * SECOND, .spell_drawing = 9000};
    const struct tally *tally = run_on(machine);
    assert_int_equal(tally->timing.late_frames, 1);
    assert_int_equal(tally->repeats, 1);
    assert_int_equal(tally->doubles, 1);
    assert_true(timing_percentile(&tally->timing.delays, 800, 0.5) < 12);
}

TEST(a_lone_long_frame_is_soon_forgotten) {
    struct machine machine = {60, 1000, 800, .spell = SECOND / 60, .spell_drawing = 9000};
    const struct tally *tally = run_on(machine);
    assert_int_equal(tally->timing.late_frames, 1);
    // The last 40 seconds have 1,081 presses, so this leaves out the longest 10.
    assert_true(timing_percentile(&tally->timing.delays, 1081, 0.99) < 20.5);
}

TEST(it_learns_that_a_driver_needs_the_picture_early) {
    const struct tally *tally = run_on((struct machine){60, 1000, .driver = 3000});
    assert_in_range(tally->timing.late_frames, 1, 6);
    assert_int_equal(tally->timing.late_frames, tally->repeats);
    assert_true(median_delay(tally) < 14);
}

TEST(a_slow_machine_keeps_the_speed_and_drops_pictures) {
    for (int i = 0; i < COUNT_OF(rates); i++) {
        const struct tally *tally = run_on((struct machine){rates[i], 48000});
        assert_in_range(tally->ticks, 3592, 3604);
        assert_in_range(tally->timing.frames, 890, 1250);
        assert_in_range(tally->timing.frames - tally->timing.late_frames, 0, 3);
    }
}

TEST(the_game_goes_on_while_the_screen_sits_on_a_picture) {
    struct frame_clock clock = frame_clock_start(0);
    int ticks = frame_clock_take_ticks(&clock, 0);
    frame_clock_presented(&clock, 1000);
    for (int64_t now = 0; now < SECOND; now = frame_clock_deadline(&clock)) {
        ticks += frame_clock_take_ticks(&clock, now);
    }
    assert_in_range(ticks, 60, 61);
}

TEST(a_long_stall_is_not_raced_through) {
    struct frame_clock clock = frame_clock_start(0);
    assert_int_equal(frame_clock_take_ticks(&clock, 0), 1);
    assert_int_equal(frame_clock_take_ticks(&clock, 100), 0);
    assert_int_equal(frame_clock_take_ticks(&clock, 10005000), 1);
    assert_in_range(frame_clock_deadline(&clock), 10005001, 10021667);
}

RUN_TESTS(T(the_speed_is_60_ticks_a_second_at_any_rate_and_no_frame_is_late),
          T(close_to_60_hz_every_tick_gets_one_frame),
          T(a_press_waits_half_a_frame_and_little_more_than_the_drawing),
          T(it_backs_off_after_one_miss_and_closes_in_again),
          T(a_lone_long_frame_is_soon_forgotten),
          T(it_learns_that_a_driver_needs_the_picture_early),
          T(a_slow_machine_keeps_the_speed_and_drops_pictures),
          T(the_game_goes_on_while_the_screen_sits_on_a_picture),
          T(a_long_stall_is_not_raced_through))
