// Collects the mistakes in an owner's files, so that one reading reports all of them.
#pragma once

#include <stdbool.h>

#include "base/common.h"

// A file of noise would otherwise bury the first, useful problem.
enum {
    PROBLEMS_LIMIT = 50
};

enum problem_kind {
    PROBLEM_MISTAKE, // A line or a file was refused.
    PROBLEM_UNUSED,  // A file was meant to be used, but has the wrong name or place.
    PROBLEM_WARNING, // Something works, but perhaps not as the owner meant.
    PROBLEM_KINDS,
};

struct problem {
    char *file;
    int line; // This is 0 when the problem concerns the whole file.
    char *cause;
    enum problem_kind kind;
};

// A list of problems starts as {0}, and problems_finish frees it.
struct problems {
    struct problem list[PROBLEMS_LIMIT];
    int count;
    int unlisted;              // The number of mistakes past the limit.
    int totals[PROBLEM_KINDS]; // These count the problems of each kind, listed or not.
};

// Says where a piece of text came from, so that the parser of that text can report a mistake in it.
struct problem_site {
    struct problems *problems;
    const char *file;
    int line;
    const char *subject; // If this is set, it is written before the cause.
};

// Adds a mistake.
void problems_add(struct problems *problems, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4);

// Adds a mistake at `site`, unless `site` is NULL. Always returns false, for the parser to return.
bool problems_report(const struct problem_site *site, const char *format, ...) PRINTF_LIKE(2);

// Adds a problem of any kind at `site`, unless `site` is NULL.
void problems_note(enum problem_kind kind, const struct problem_site *site, const char *format, ...)
    PRINTF_LIKE(3);

// Returns true if a line or a file was refused. The other kinds stop no command.
bool problems_have_mistakes(const struct problems *problems);

// Writes `FILE:LINE: cause` lines to standard error.
void problems_print(const struct problems *problems);

void problems_finish(struct problems *problems);
