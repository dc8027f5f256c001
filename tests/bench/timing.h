// This is the clock that the benchmarks share.
#pragma once

#include <glib.h>

static inline double timing_now_ms(void) {
    return (double)g_get_monotonic_time() / 1000;
}
