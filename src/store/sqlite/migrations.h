// Defines the database's schema, as the ordered list of steps that build it. A fresh store takes
// every step, and an older store takes those that it lacks, so both end up the same.
#pragma once

#include "store/sqlite/sql.h"

// Returns the version of the schema that this program writes.
int migrations_latest_version(void);

// Gets the version of a database's schema, which is 0 if it has no tables.
bool migrations_find_version(struct sql *sql, int *version);

// Brings a database from `version` up to date. Each step is one transaction that also records its
// number, so a power cut leaves the database at one version or the next.
bool migrations_run(struct sql *sql, int version);
