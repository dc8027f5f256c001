// Lists the books as the owner reads them: a row for each day and game.
#pragma once

#include <jansson.h>

#include "store/contents.h"

// Returns an array of objects with `date`, `game`, `coins`, `plays`, `continues` and `seconds`,
// the undated ones first. `game` is null for the coins that no game took. Every coin is in exactly
// one row. The caller releases the array.
json_t *takings_list(const struct contents *contents);

// Returns the books as one ledger, in which the undated figures have NO_DAY. The caller releases
// it.
GArray *takings_ledger(const struct contents *contents);

// Lists such a ledger as takings_list does.
json_t *takings_list_ledger(const GArray *ledger);

// Returns the same rows, each as an array of its six values, which takes a third of the room.
json_t *takings_pack(const GArray *ledger);

// Returns the ledger of packed rows, or NULL if they are anything else.
GArray *takings_unpack(const json_t *rows);

// Returns an empty table that maps ids to ledgers, and owns both.
GHashTable *takings_create_table(void);

// Subtracts every ledger of such a table.
void takings_take_away(GArray *ledger, GHashTable *table);

// These are the names of a row's fields, in a list that ends with NULL.
extern const char *const takings_columns[];

// Writes the rows as CSV into a new file in the folder, with a last column for the cabinet's name,
// which may be NULL. Returns the file's name, or NULL on failure. The caller frees it.
char *takings_write_csv(const struct contents *contents, const char *cabinet, const char *folder);
