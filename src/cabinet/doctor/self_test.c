#include "cabinet/doctor/self_test.h"

#include <math.h>

#include "base/language.h"
#include "base/percentile.h"
#include "cabinet/doctor/facts.h"

enum {
    SKIP_SPEED = 24,
    // A game's first frames paint its sprites, which the countdown hides in real play.
    WARM_UP_TICKS = 2 * TICKS_PER_SECOND,
    // A shorter test is too easily spoilt by one slow frame to be called a problem.
    SHORTEST_VERDICT_SECONDS = 2,
};

// A cabinet that shows less than this share of its frames looks jerky.
static const double smooth_share = 0.95;

void self_test_start(struct self_test *test, const struct demo_setup *demos, int ticks) {
    *test = (struct self_test){
        .ticks_left = ticks,
        .ticks = ticks,
        .warm_up_ticks = MIN(ticks, WARM_UP_TICKS),
        .frame_times = g_array_new(FALSE, FALSE, sizeof(double)),
        .screen_delays = g_array_new(FALSE, FALSE, sizeof(double)),
        .press_delays = g_array_new(FALSE, FALSE, sizeof(double)),
    };
    if (demos) {
        test->demo =
            demo_create(demos, demos->collection->games[0], DEMO_SILENT, DEMO_FROM_LATE_STAGE);
    }
}

void self_test_finish(struct self_test *test) {
    demo_destroy(test->demo);
    g_clear_pointer(&test->frame_times, g_array_unref);
    g_clear_pointer(&test->screen_delays, g_array_unref);
    g_clear_pointer(&test->press_delays, g_array_unref);
    *test = (struct self_test){0};
}

static void take_sample(struct self_test *test, const struct frame_sample *sample) {
    if (sample->frames > test->latest.frames) {
        g_array_append_val(test->frame_times, sample->frame_ms);
    }
    if (sample->frames > test->latest.frames && sample->has_blank) {
        g_array_append_val(test->screen_delays, sample->screen_delay_ms);
    }
    if (sample->presses > test->latest.presses && sample->is_on_screen) {
        g_array_append_val(test->press_delays, sample->press_delay_ms);
    }
    test->latest = *sample;
}

bool self_test_step(struct self_test *test, const struct frame_sample *sample) {
    if (test->ticks_left == 0) {
        return true;
    }
    if (test->demo && !test->is_at_start) {
        test->is_at_start = demo_skip_ahead(test->demo, SKIP_SPEED);
        return false;
    }
    if (test->demo) {
        demo_step(test->demo);
    }
    const struct frame_sample *now = sample ? sample : &test->latest;
    if (test->warm_up_ticks > 0) {
        test->warm_up_ticks--;
        test->first = *now;
        test->latest = test->first;
        return false;
    }
    // One slow frame can play all the ticks of a short test, which would leave nothing to measure.
    if (sample && test->ticks_left == 1 && sample->microseconds == test->first.microseconds) {
        return false;
    }
    take_sample(test, now);
    test->halfway = test->ticks_left >= test->ticks / 2 ? *now : test->halfway;
    return --test->ticks_left == 0;
}

void self_test_draw(const struct self_test *test, const struct canvas *canvas) {
    match_view_draw(test->demo->view, canvas);
}

static double seconds_of(const struct self_test *test) {
    return (double)(test->latest.microseconds - test->first.microseconds) / G_USEC_PER_SEC;
}

static double frame_rate_of(const struct self_test *test) {
    return (double)(test->latest.frames - test->first.frames) / seconds_of(test);
}

static json_t *rounded(double value) {
    return json_real(round(value * 100) / 100);
}

static json_t *percentile_of(GArray *values, double share) {
    return values && values->len > 0
               ? rounded(percentile(&g_array_index(values, double, 0), (int)values->len, share))
               : json_null();
}

static const char *describe_method(const struct self_test *test) {
    if (seconds_of(test) <= 0) {
        return test->frame_times && test->ticks_left == 0
                   ? _("Nothing is measured in a simulation.")
                   : _("The self-test was skipped.");
    }
    if (test->frame_times->len == 0) {
        return _("There was no screen, so nothing was drawn or measured.");
    }
    if (!test->latest.is_on_screen) {
        return _("It ran on an off-screen frame, so no delay was measured.");
    }
    return test->press_delays->len > 0
               ? _("It ran on the screen. The delays leave out the screen's own.")
               : _("It ran on the screen. No button was pressed, so the delay of a press was not "
                   "measured.");
}

json_t *self_test_describe(const struct self_test *test) {
    bool has_frames = seconds_of(test) > 0 && test->frame_times->len > 0;
    const struct frame_sample *latest = &test->latest;
    json_t *results = json_pack("{s:s, s:s?}", "method", describe_method(test), "reason",
                                test->remark ? _(test->remark) : NULL);
    json_object_set_new(results, "off_screen",
                        has_frames ? json_boolean(!latest->is_on_screen) : json_null());
    json_object_set_new(results, "size",
                        has_frames ? json_sprintf("%dx%d", latest->width, latest->height)
                                   : json_null());
    json_object_set_new(results, "game",
                        facts_text(has_frames && test->demo ? test->demo->game->id : NULL));
    json_object_set_new(results, "seconds", has_frames ? rounded(seconds_of(test)) : json_null());
    json_object_set_new(results, "frame_rate",
                        has_frames ? rounded(frame_rate_of(test)) : json_null());
    json_object_set_new(results, "late_frames",
                        has_frames ? json_integer(latest->late_frames - test->first.late_frames)
                                   : json_null());
    json_object_set_new(results, "frame_median_ms", percentile_of(test->frame_times, 0.5));
    json_object_set_new(results, "frame_p99_ms", percentile_of(test->frame_times, 0.99));
    json_object_set_new(results, "screen_delay_ms", percentile_of(test->screen_delays, 0.5));
    json_object_set_new(results, "presses",
                        has_frames ? json_integer(test->press_delays->len) : json_null());
    json_object_set_new(results, "delay_median_ms", percentile_of(test->press_delays, 0.5));
    return results;
}

void self_test_add_problems(const struct self_test *test, json_t *problems) {
    double hertz = test->latest.hertz;
    double wanted = hertz > 0 ? fmin(hertz, TICKS_PER_SECOND) : TICKS_PER_SECOND;
    // Only the second half counts, since a slow machine is still painting sprites in the first.
    double seconds =
        (double)(test->latest.microseconds - test->halfway.microseconds) / G_USEC_PER_SEC;
    double frames = (double)(test->latest.frames - test->halfway.frames);
    if (seconds_of(test) >= SHORTEST_VERDICT_SECONDS && test->frame_times->len > 0 &&
        frames < smooth_share * wanted * seconds) {
        facts_add_problem(problems, _("Self-test"),
                          _("The machine does not keep up with the game."),
                          _("Stop other programs, or set a smaller max_size under [display]."));
    }
}
