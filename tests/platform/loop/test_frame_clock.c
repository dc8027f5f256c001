// Tests the pacing of frames, on a fake clock and a fake screen. Times are in microseconds.
#include <math.h>

#include "base/common.h"
#include "base/rng.h"
#include "platform/loop/frame_clock.h"
#include "platform/timing.h"
#include "support/testing.h"

enum {
    SECOND = 1000 * 1000,
    SLOW_TIME_STARTS = 20 * SECOND,
    MINUTE = 60 * SECOND,
};

struct machine {
    double hertz; // This is 0 for a card with no vertical blank.
    int drawing;  // Drawing takes this long, and up to 500 more.
    int driver;   // The driver needs the picture this long before a blank.
    // For `slow_time`, drawing takes `slow_drawing` instead.
    int slow_time, slow_drawing;
    int heavy_frame; // The clock is told that the heaviest frames take this long.
    bool is_load;    // The clock is told to forget the slow time as that ends.
    int blank_length;
};

struct results {
    int ticks;
    struct timing timing;
    // After the first two frames, these count frames of several ticks, and blanks that got no new
    // picture.
    int doubles, repeats;
};

static int64_t blank_after(double hertz, int64_t time) {
    return (int64_t)(ceil((double)time * hertz / SECOND) * SECOND / hertz);
}

// Runs for a minute, with a press every 37 ms.
static const struct results *run_on(struct machine machine) {
    static struct results results;
    results = (struct results){0};
    struct rng rng = rng_seeded(1, 0);
    struct frame_clock clock = frame_clock_start(0);
    clock.heavy_frame = machine.heavy_frame;
    clock.blank_length = machine.blank_length;
    int64_t shown_at = 0;
    int64_t press = 3 * SECOND;
    bool was_slow = false;
    for (int64_t now = 0; now < MINUTE;) {
        int64_t deadline = frame_clock_deadline(&clock);
        now = MAX(now, clock.in_flight ? MIN(deadline, shown_at) : deadline) + rng_below(&rng, 200);
        if (clock.in_flight && now >= shown_at) {
            bool late = frame_clock_shown(&clock, machine.hertz ? shown_at : 0, machine.hertz);
            timing_shown(&results.timing, shown_at, late);
        }
        int ticks = frame_clock_take_ticks(&clock, now);
        results.ticks += ticks;
        if (ticks == 0 || clock.in_flight) {
            continue;
        }
        for (; press <= now; press += 37003) {
            timing_pressed(&results.timing, press);
        }
        bool is_slow = now >= SLOW_TIME_STARTS && now < SLOW_TIME_STARTS + machine.slow_time;
        int took = (is_slow ? machine.slow_drawing : machine.drawing) + rng_below(&rng, 500);
        if (machine.is_load && was_slow && !is_slow) {
            frame_clock_forget(&clock);
        }
        was_slow = is_slow;
        now += took;
        frame_clock_presented(&clock, now);
        timing_presented(&results.timing, took);
        int64_t before = shown_at;
        shown_at = machine.hertz ? blank_after(machine.hertz, now + machine.driver) : now;
        if (results.timing.frames > 2) {
            results.doubles += ticks > 1;
            results.repeats += (double)(shown_at - before) * machine.hertz > 1.5 * SECOND;
        }
    }
    return &results;
}

static double median_delay(const struct results *results) {
    return timing_percentile(&results->timing.delays, TIMING_MEMORY, 0.5);
}

static const double rates[] = {0, 30, 50, 59.94, 60, 75, 120, 144};

TEST(the_speed_is_60_ticks_a_second_at_any_rate_and_no_frame_is_late) {
    for (int i = 0; i < COUNT_OF(rates); i++) {
        const struct results *results = run_on((struct machine){rates[i], 3000, 800});
        assert_in_range(results->ticks, 3595, 3604);
        assert_float_equal(results->timing.frames, 60 * (rates[i] > 0 ? fmin(rates[i], 60) : 60),
                           6);
        assert_int_equal(results->timing.late_frames, 0);
    }
}

TEST(close_to_60_hz_every_tick_gets_one_frame) {
    static const struct machine machines[] = {
        {59.94, 1000}, {59.94, 14000}, {60, 9000}, {60.3, 3000}};
    for (int i = 0; i < COUNT_OF(machines); i++) {
        const struct results *results = run_on(machines[i]);
        assert_int_equal(results->doubles, 0);
        assert_int_equal(results->repeats, 0);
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
    struct machine machine = {60, 1000, 800, .slow_time = 5 * SECOND, .slow_drawing = 9000};
    const struct results *results = run_on(machine);
    assert_int_equal(results->timing.late_frames, 1);
    assert_int_equal(results->repeats, 1);
    assert_int_equal(results->doubles, 1);
    assert_true(timing_percentile(&results->timing.delays, 800, 0.5) < 12);
}

TEST(a_lone_long_frame_is_soon_forgotten) {
    struct machine machine = {60, 1000, 800, .slow_time = SECOND / 60, .slow_drawing = 9000};
    const struct results *results = run_on(machine);
    assert_int_equal(results->timing.late_frames, 1);
    // The last 40 seconds have 1,081 presses, so this leaves out the longest 10.
    assert_true(timing_percentile(&results->timing.delays, 1081, 0.99) < 20.5);
}

TEST(the_long_frames_of_a_load_are_forgotten_as_it_ends) {
    struct machine machine = {60, 1000, 800, .slow_time = SECOND / 10, .slow_drawing = 9000};
    assert_true(timing_percentile(&run_on(machine)->timing.delays, TIMING_MEMORY, 0.99) > 20.5);
    machine.is_load = true;
    assert_true(timing_percentile(&run_on(machine)->timing.delays, TIMING_MEMORY, 0.99) < 20.5);
}

TEST(a_slow_machine_is_always_in_time_for_a_heavy_frame) {
    struct machine machine = {60, 2000, 800, .slow_time = SECOND / 6, .slow_drawing = 12000};
    assert_int_equal(run_on(machine)->timing.late_frames, 1);
    machine.heavy_frame = 12500;
    assert_int_equal(run_on(machine)->timing.late_frames, 0);
}

TEST(a_fast_machine_keeps_its_short_delay_and_still_has_some_time_in_hand) {
    struct machine machine = {60, 100, 400, .slow_time = SECOND / 6, .slow_drawing = 1300};
    machine.heavy_frame = 4700; // This is the estimate in `make latency SPEED=4`.
    const struct results *results = run_on(machine);
    assert_int_equal(results->timing.late_frames, 0);
    assert_true(median_delay(results) < 11);
}

TEST(it_learns_that_a_driver_needs_the_picture_early) {
    const struct results *results = run_on((struct machine){60, 1000, .driver = 3000});
    assert_in_range(results->timing.late_frames, 1, 6);
    assert_int_equal(results->timing.late_frames, results->repeats);
    assert_true(median_delay(results) < 14);
}

TEST(the_long_blank_of_a_tube_costs_no_frame) {
    struct machine machine = {60, 1500, .driver = 1530};
    assert_true(run_on(machine)->timing.late_frames > 0);
    machine.blank_length = 1430;
    assert_int_equal(run_on(machine)->timing.late_frames, 0);
}

TEST(a_slow_machine_keeps_the_speed_and_drops_pictures) {
    for (int i = 0; i < COUNT_OF(rates); i++) {
        const struct results *results = run_on((struct machine){rates[i], 48000});
        assert_in_range(results->ticks, 3592, 3604);
        assert_in_range(results->timing.frames, 890, 1250);
        assert_in_range(results->timing.frames - results->timing.late_frames, 0, 3);
    }
}

TEST(the_game_goes_on_while_a_flip_is_stuck) {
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
          T(the_long_frames_of_a_load_are_forgotten_as_it_ends),
          T(a_slow_machine_is_always_in_time_for_a_heavy_frame),
          T(a_fast_machine_keeps_its_short_delay_and_still_has_some_time_in_hand),
          T(it_learns_that_a_driver_needs_the_picture_early),
          T(the_long_blank_of_a_tube_costs_no_frame),
          T(a_slow_machine_keeps_the_speed_and_drops_pictures),
          T(the_game_goes_on_while_a_flip_is_stuck), T(a_long_stall_is_not_raced_through))
