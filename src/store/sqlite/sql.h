// This is a thin layer over SQLite, and the only file that calls it. Every result is checked here:
// a function that fails logs why, sets `error` and returns false or NULL. A failure may leave a
// transaction open, and closing the connection rolls it back.
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>

#include "base/common.h"

struct sql {
    sqlite3 *handle;
    const char *name;   // Messages call the database by this name.
    GHashTable *logged; // This is the set of messages that are not to be logged again.
    int error;          // This is the extended result code of the last failure.
    bool is_read_only;  // Not even what a power cut left half written is rolled back.
};

// Logs a message unless `logged` holds it, and adds it there. Retries therefore do not fill the
// log.
void sql_log_once(GHashTable *logged, const char *format, ...) PRINTF_LIKE(2);

// The caller sets `name` and `logged` first, and calls sql_close even if this fails. A statement
// waits for another program's lock for up to `busy_ms`.
bool sql_open(struct sql *sql, const char *path, bool create, int busy_ms);
void sql_close(struct sql *sql);
bool sql_set_busy_ms(struct sql *sql, int busy_ms);

// Returns true unless the file could be opened only for reading.
bool sql_check_writable(struct sql *sql);

// Runs any number of statements.
bool sql_run(struct sql *sql, const char *statements);

// Runs one statement that has `count` parameters. A NULL value is SQL's NULL.
bool sql_run_with(struct sql *sql, const char *statement, int count, const char *const *values);

// Calls `on_row` with the columns of each row, as text. After a failure some rows may be missing.
bool sql_query(struct sql *sql, const char *query, void (*on_row)(void *data, char **columns),
               void *data);

// Runs a query whose result is one number.
bool sql_query_number(struct sql *sql, const char *query, int *number);

// Gets a number that changes whenever the file does. It is as of the last transaction.
bool sql_data_version(struct sql *sql, unsigned *version);

// Copies a whole database, page by page. A failure is reported on `from`.
bool sql_copy(struct sql *from, struct sql *to);

// Returns the bytes of a database that is in memory. It must not be used on a file, because SQLite
// would fill any page that it failed to read with zeros.
GBytes *sql_serialize(struct sql *sql);
