// Lets a test run the event loop until another thread has done something.
#pragma once

#include "platform/loop/loop.h"
#include "support/testing.h"

// Runs the loop until the condition holds. The limit only keeps a broken test from hanging.
#define RUN_LOOP_UNTIL(loop, condition)                                                            \
    for (int64_t limit = g_get_monotonic_time() + 60L * G_USEC_PER_SEC; !(condition);) {           \
        assert_true(g_get_monotonic_time() < limit);                                               \
        loop_wait(loop, g_get_monotonic_time() + 1000);                                            \
    }
