// Keeps the last lines of the log in the store for the service menu to show.
#pragma once

#include "store/store.h"

enum {
    LOG_HISTORY_LIMIT = 60,
};

// Starts to queue what any thread logs. Call it before there is a second thread.
void log_history_start(void);

// Returns true if lines are queued.
bool log_history_has_pending(void);

// Moves the queued lines into the store, each after `stamp` and a tab, and removes the oldest lines
// beyond the limit.
void log_history_save(struct store *store, const char *stamp);

// Returns the saved lines, the latest first. The caller frees them with g_strfreev.
char **log_history_lines(const struct store *store);
