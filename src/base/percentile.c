#include "base/percentile.h"

#include <stdlib.h>

#include "base/geometry.h"

static int compare(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

double percentile(double *values, int count, double share) {
    if (count <= 0) {
        return 0;
    }
    qsort(values, count, sizeof(*values), compare);
    // The margin keeps a product such as 100 * 0.07, a hair over 7, from rounding up to 8.
    int rank = (int)ceil(count * share - 1e-9);
    return values[clamp_int(rank, 1, count) - 1];
}
