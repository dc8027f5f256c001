// A backup is a copy of the store, its replays and the settings in effect, as a folder on a USB
// drive. Each backup gets a new folder, and none is ever overwritten.
#pragma once

#include "config/settings.h"
#include "store/store.h"

// This is a backup in memory. It starts as {0}.
struct backup {
    struct contents *contents;
    char *ini;
};

// This is quick enough for a frame, since it only copies memory.
struct backup backup_take(const struct store *store, const struct settings *settings);
void backup_finish(struct backup *backup);

// These two wait for the drive, so they belong on a thread. `drive` is where it is mounted.
// backup_read reads the latest complete backup, whichever schema it has, and does not change it.
bool backup_write(const struct backup *backup, const char *drive);
bool backup_read(struct backup *backup, const char *drive);

// Restores a backup without losing anything. Its scores join the tables, each count in the books
// takes the higher figure, and settings that differ are changed as if in the service menu. Credits
// stay as they are. `scratch` must be default settings, and is overwritten.
void backup_restore(const struct backup *backup, struct store *store, struct settings *settings,
                    struct settings *scratch);
