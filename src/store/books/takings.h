// Lists the books as the owner reads them: a row for each day and game.
#pragma once

#include <jansson.h>

#include "store/contents.h"

// Returns an array of objects with `date`, `game`, `coins`, `plays`, `continues` and `seconds`,
// the undated ones first. `game` is null for the coins that no game took. Every coin is in exactly
// one row. The caller releases the array.
json_t *takings_list(const struct contents *contents);

// These are the names of those fields, in a list that ends with NULL.
extern const char *const takings_columns[];

// Writes the rows as CSV into a new file in the folder, with a last column for the cabinet's name,
// which may be NULL. Returns the file's name, or NULL on failure. The caller frees it.
char *takings_write_csv(const struct contents *contents, const char *cabinet, const char *folder);
