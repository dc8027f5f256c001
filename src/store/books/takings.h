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
