#include "store/journal.h"

#include "base/log.h"

enum {
    LINE_LIMIT = 200,
};

static GAsyncQueue *news;

static void hear(const char *line) {
    g_autofree char *start = g_strndup(line, LINE_LIMIT);
    g_async_queue_push(news, g_utf8_make_valid(start, -1));
}

void journal_listen(void) {
    news = news ? news : g_async_queue_new();
    log_listen(hear);
}

bool journal_has_news(void) {
    return news && g_async_queue_length(news) > 0;
}

void journal_collect(struct store *store, const char *stamp) {
    while (journal_has_news()) {
        g_autofree char *text = g_async_queue_pop(news);
        g_autofree char *line = g_strjoin("\t", stamp, text, NULL);
        int number = store_count(store, "log_lines");
        // Numbered so that they sort in order.
        g_autofree char *key = g_strdup_printf("%010d", number);
        g_autofree char *oldest = g_strdup_printf("%010d", number - JOURNAL_LIMIT);
        store_set_fact(store, FACT_LOG, key, line);
        store_set_fact(store, FACT_LOG, oldest, NULL);
        store_add_count(store, "log_lines", 1);
    }
}

char **journal_lines(const struct store *store) {
    g_auto(GStrv) keys = store_fact_keys(store, FACT_LOG);
    guint count = g_strv_length(keys);
    char **lines = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        lines[i] = g_strdup(store_fact(store, FACT_LOG, keys[count - 1 - i]));
    }
    return lines;
}
