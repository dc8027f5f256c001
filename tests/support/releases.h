// Reads the fixtures in tests/released, which were recorded from each released program.
#pragma once

#include <stdbool.h>

#include "support/program.h"
#include "support/testing.h"

// Copies the files of one release, such as "0.1.0", into the suite's own folder in place of all
// others. `testing_path` and the @ of `program_run` find them there.
void releases_use(const char *version);

// Calls `check` once for each release, with that release's files in use.
void releases_for_each(void (*check)(void));

// Returns the contents of one of those JSON files, decompressed if its name ends in ".zst".
json_t *releases_read_json(const char *name);

// Returns the recorded matches, or those of one game if the environment variable GAME names it.
json_t *releases_read_matches(void);

// Returns true if `today` has every field of `released` with an equal value. It may have more
// fields. Otherwise this prints the first difference, after `context`.
bool releases_same_values(json_t *released, json_t *today, const char *context);

// Does the same, but compares only the types of the values.
bool releases_same_types(json_t *released, json_t *today, const char *context);

// Returns true if every line in the list `released` is a line of `today`, in the same order.
bool releases_same_lines(json_t *released, const char *today, const char *context);

// Returns the text of an object's field, or "" if it has none.
const char *releases_text(const json_t *object, const char *key);
