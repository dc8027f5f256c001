// Runs the real program, which the environment variable MARQUEE names, as a user would.
#pragma once

#include <jansson.h>

// This is what one run gave. All of it is freed by the next run.
struct outcome {
    int status;
    char *out, *errors;
    json_t *last_line; // This is NULL if the last line of output is not JSON.
};

// Runs the program to its end, and fails the test if it crashes. The arguments are split at spaces,
// and an @ at the start of one stands for the suite's temporary folder.
const struct outcome *program_run(const char *arguments);

// Runs the program twice at the same time, and returns both outcomes. They last until the next
// call.
const struct outcome *program_run_two(const char *first, const char *second);
