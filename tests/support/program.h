// Runs the real program, as a user would.
#pragma once

#include <jansson.h>

// It all lasts until the next run.
struct outcome {
    int status;
    char *out, *errors;
    json_t *last_line; // or NULL if that is not JSON
};

// The arguments are split at spaces. An @ that starts one stands for the suite's own folder.
const struct outcome *program_run(const char *arguments);
