#include "store/log_history.h"

#include "base/log.h"

enum {
    LINE_LIMIT = 200,
};

static GAsyncQueue *pending;

static void on_line(const char *line) {
    g_autofree char *start = g_strndup(line, LINE_LIMIT);
    g_async_queue_push(pending, g_utf8_make_valid(start, -1));
}

void log_history_start(void) {
    pending = pending ? pending : g_async_queue_new();
    log_listen(on_line);
}

bool log_history_has_pending(void) {
    return pending && g_async_queue_length(pending) > 0;
}

void log_history_save(struct store *store, const char *stamp) {
    while (log_history_has_pending()) {
        g_autofree char *text = g_async_queue_pop(pending);
        g_autofree char *line = g_strjoin("\t", stamp, text, NULL);
        store_append_log(store, line);
    }
    g_auto(GStrv) keys = store_keys(store, KIND_LOG);
    for (int i = 0; i < (int)g_strv_length(keys) - LOG_HISTORY_LIMIT; i++) {
        store_set(store, KIND_LOG, keys[i], NULL);
    }
}

char **log_history_lines(const struct store *store) {
    g_auto(GStrv) keys = store_keys(store, KIND_LOG);
    guint count = g_strv_length(keys);
    char **lines = g_new0(char *, count + 1);
    // A merge can leave more lines than the limit until the next one is saved.
    for (guint i = 0; i < MIN(count, LOG_HISTORY_LIMIT); i++) {
        lines[i] = g_strdup(store_get(store, KIND_LOG, keys[count - 1 - i]));
    }
    return lines;
}
