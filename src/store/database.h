// The store's SQLite file: opening it whatever state it is in, and keeping a good copy.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

#define DATABASE_NAME "marquee.db"

enum store_trouble {
    STORE_FINE,
    STORE_RESTORED,    // it was damaged, and the last good copy has taken its place
    STORE_REPLACED,    // it was damaged, and a fresh one has
    STORE_NEWER,       // a later release wrote it, so it is left alone
    STORE_IN_USE,      // by another cabinet
    STORE_DAMAGED,     // and it was only to be read
    STORE_CANNOT_WRITE // the disk is full, read-only or missing
};

// Returns NULL if there is nothing to read. With `writing`, it makes or repairs the file.
sqlite3 *database_open(const char *folder, bool writing, enum store_trouble *trouble);

// Replaces the last good copy with the database as it is now.
void database_keep_copy(sqlite3 *database, const char *folder);
