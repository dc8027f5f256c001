// The self-test measures the frame rate and the delay for a while, with a game that plays itself
// as the load.
#pragma once

#include <jansson.h>

#include "cabinet/demo.h"
#include "cabinet/machine/health.h"

enum {
    SELF_TEST_TICKS = 10 * TICKS_PER_SECOND,
};

// It starts as {0}, which is a test that was skipped.
struct self_test {
    struct demo *demo;
    int ticks, ticks_left;
    int warm_up_ticks;
    bool is_at_start;   // The game has been played as far as a busy stage.
    const char *remark; // This English sentence says why the pictures went to no screen.
    struct frame_sample first, halfway, latest;
    GArray *frame_times, *screen_delays, *press_delays; // These hold milliseconds.
};

// With no `demos`, it measures whatever the cabinet is showing.
void self_test_start(struct self_test *test, const struct demo_setup *demos, int ticks);
void self_test_finish(struct self_test *test);

// Plays a tick. `sample` is NULL where nothing is measured. Returns true when the test is over.
bool self_test_step(struct self_test *test, const struct frame_sample *sample);

// Draws the game.
void self_test_draw(const struct self_test *test, const struct canvas *canvas);

// Returns the results, in which whatever was not measured is null. The caller releases them.
json_t *self_test_describe(const struct self_test *test);

void self_test_add_problems(const struct self_test *test, json_t *problems);
