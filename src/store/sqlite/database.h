// Manages the files in a data folder: marquee.db and its good copy. This module reads them in
// whatever state they are, and locks, repairs, migrates and writes them. All of it waits for the
// disk.
#pragma once

#include "store/contents.h"
#include "store/status.h"

#define DATABASE_NAME "marquee.db"

// Says where contents came from, from the least trustworthy to the most.
enum database_source {
    SOURCE_UNKNOWN, // There is a store, but nothing could be read.
    SOURCE_GOOD_COPY,
    SOURCE_NO_STORE, // There is no store, so the contents are empty.
    SOURCE_DATABASE,
};

struct database_reading {
    struct contents *contents; // It is NULL for SOURCE_UNKNOWN. The caller releases it.
    enum database_source source;
    enum store_status status;
};

struct database;

// This touches no file yet. A call waits for another program's lock for up to `busy_ms`.
struct database *database_create(const char *folder, int busy_ms);
void database_destroy(struct database *database);
void database_set_busy_ms(struct database *database, int busy_ms);

// Keeps database_read from rolling back a write that a power cut interrupted. It then fails.
void database_set_read_only(struct database *database);

// Reads the store without changing it, whichever schema it has. If marquee.db cannot be read and
// `try_copy` is set, the contents are the good copy's and the status says what is wrong.
struct database_reading database_read(struct database *database, bool try_copy);

// Opens the store for writing, and creates, repairs or migrates it as needed. Returns everything
// that it holds, or NULL. Sets `*rebuilt` if marquee.db has been replaced by the good copy or a
// fresh file since the last success.
struct contents *database_connect(struct database *database, bool *rebuilt);
bool database_is_connected(const struct database *database);

// Returns true if the last connection failed because another cabinet is saving into the folder.
bool database_has_other_cabinet(const struct database *database);

// Returns why the last connection or write failed, or else how the store was repaired.
enum store_status database_status(const struct database *database);

// Writes the parts of `contents` that `differences` lists, in one transaction. It fails if another
// program has changed the file. A failure disconnects, so nothing more is written until the store
// has been read again. It sets `*is_uncertain` if the commit may have taken effect all the same.
bool database_write(struct database *database, const struct contents *contents,
                    const GArray *differences, bool *is_uncertain);

// Replaces the good copy with the database as it is now. It disconnects if it finds damage.
bool database_renew_copy(struct database *database);
