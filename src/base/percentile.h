// Computes percentiles of measurements, such as frame times.
#pragma once

// Sorts the values in place, and returns the smallest one that at least `share` of them do not
// exceed (the nearest rank). A share of 0.5 gives the median. Returns 0 if there are no values.
double percentile(double *values, int count, double share);
