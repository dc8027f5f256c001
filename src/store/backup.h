// A copy of the store, its replays and the settings in effect, as a folder on a USB stick. Each
// backup gets a new folder, and none is ever overwritten.
#pragma once

#include "config/settings.h"
#include "store/store.h"

struct backup {
    struct store *store; // in memory
    char *ini;
};

// Quick, since it only copies memory.
struct backup backup_take(const struct store *store, const struct settings *settings);
void backup_finish(struct backup *backup);

// These two are slow, and for a thread. The second reads the latest on the stick.
bool backup_write(const struct backup *backup, const char *stick);
bool backup_read(struct backup *backup, const char *stick);

// Loses nothing: the scores join the tables, each counter takes the higher figure, and settings
// that differ are changed as if on the panel. Credits stay as they are. `fresh` are default
// settings for it to work in.
void backup_restore(const struct backup *backup, struct store *store, struct settings *settings,
                    struct settings *fresh);

// Writes a score's replay into a folder. Returns its path, or logs why not and returns NULL. The
// caller frees it.
char *backup_export_replay(const char *folder, const struct score *score, int rank);
