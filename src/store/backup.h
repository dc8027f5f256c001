// A backup is a copy of the store, its replays, the settings in effect and the owner's files, as a
// folder on a USB drive. Each backup gets a new folder, and none is ever overwritten.
#pragma once

#include "config/settings.h"
#include "store/store.h"

// These keys of KIND_CABINET say whose backup it is and when it was made. Only backups have them.
#define BACKUP_NAME "backup_name"
#define BACKUP_TIME "backup_time"

// This is a backup in memory. It starts as {0}.
struct backup {
    struct contents *contents;
    char *ini;
    int number;       // This is the number of the folder that was read or written.
    int file_count;   // The folder that was read has so many of the owner's files.
    bool lacks_files; // Some of the owner's files could not be written.
};

// This is quick enough for a frame, since it only copies memory. `now` is NULL if the clock is
// unset. If the store is incomplete, the backup has no contents, and cannot be written.
struct backup backup_take(struct store *store, const struct settings *settings, GDateTime *now);
void backup_finish(struct backup *backup);

// The rest wait for the drive, so they belong on a thread. `drive` is where it is mounted.

// `owner_folder` is the folder of marquee.ini, or NULL.
bool backup_write(struct backup *backup, const char *drive, const char *owner_folder);

// These read the latest backup that is complete and sound, whichever schema it has, and do not
// change it. The second takes only backups with a lower number.
bool backup_read(struct backup *backup, const char *drive);
bool backup_read_older(struct backup *backup, const char *drive, int number);

// Returns the folder of a backup that was read earlier, or NULL if this drive does not have it.
// The caller frees it.
char *backup_find(const struct backup *backup, const char *drive);
