#pragma once

#include <glib.h>
#include <stdlib.h>

static inline double timing_now_ms(void) {
    return (double)g_get_monotonic_time() / 1000;
}

static inline int timing_compare(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static inline double timing_median(double *times, int count) {
    qsort(times, count, sizeof(*times), timing_compare);
    return times[count / 2];
}
