// Writes to the database on a thread of its own, so that no frame waits for the disk. What cannot
// be written is tried again every few seconds.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

struct writer;

// Takes over the database.
struct writer *writer_create(sqlite3 *database, const char *folder);

// Writes what is still waiting.
void writer_destroy(struct writer *writer);

// Queues a statement, whose parameters are the `count` values; NULL is SQL's NULL. It replaces any
// that is still waiting with the same `subject`. `sql` must be a literal.
void writer_add(struct writer *writer, const char *subject, const char *sql, int count,
                const char *const *values);

// Writes all that was added so far, in one transaction.
void writer_commit(struct writer *writer);

bool writer_is_failing(const struct writer *writer);

// Whether all that was committed is on the disk.
bool writer_is_idle(struct writer *writer);
