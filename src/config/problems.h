// What is wrong with a file, collected so that one reading reports everything.
#pragma once

#include <stdbool.h>

#include "base/common.h"

// A file of noise would otherwise bury the first, useful problem.
enum {
    PROBLEMS_LIMIT = 50
};

struct problem {
    char *file;
    int line; // 0 when it concerns the whole file
    char *cause;
};

// Starts as {0}.
struct problems {
    struct problem list[PROBLEMS_LIMIT];
    int count;
    int unlisted; // those past the limit
};

void problems_add(struct problems *problems, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4);

// Writes `FILE:LINE: cause` lines to standard error.
void problems_print(const struct problems *problems);

void problems_finish(struct problems *problems);
