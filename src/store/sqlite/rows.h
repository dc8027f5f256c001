// Converts between a store's contents and the rows of a database that has the latest schema.
#pragma once

#include "store/contents.h"
#include "store/sqlite/sql.h"

// Returns all of the contents, or NULL. It never returns a part of them.
struct contents *rows_read(struct sql *sql);

// Makes the database agree with `contents` about each struct difference in `differences`. The
// caller begins and commits the transaction.
bool rows_write(struct sql *sql, const struct contents *contents, const GArray *differences);
