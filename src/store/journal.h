// The last lines of the log, kept in the store for the service menu to show.
#pragma once

#include "store/store.h"

enum {
    JOURNAL_LIMIT = 60,
};

// From now on, what any thread logs is collected.
void journal_listen(void);

// Moves that into the store, each line after `stamp` and a tab, and forgets the oldest past the
// limit.
void journal_collect(struct store *store, const char *stamp);

bool journal_has_news(void);

// The latest first. Free them with g_strfreev.
char **journal_lines(const struct store *store);
