#include "venue/rate_limit.h"

void rate_limit_reset(struct rate_limit *limit) {
    g_clear_pointer(&limit->counts, g_hash_table_unref);
    *limit = (struct rate_limit){0};
}

bool rate_limit_admit(struct rate_limit *limit, const char *topic, size_t size, int64_t now) {
    if (!limit->counts || now >= limit->window_end) {
        rate_limit_reset(limit);
        limit->counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        limit->window_end = now + RATE_WINDOW_SECONDS * G_TIME_SPAN_SECOND;
    }
    // A flood on one topic is cut off before it can use up the allowance of all.
    int count = GPOINTER_TO_INT(g_hash_table_lookup(limit->counts, topic));
    if (count >= RATE_TOPIC_MESSAGES || limit->messages >= RATE_ALL_MESSAGES ||
        limit->bytes + size > RATE_ALL_BYTES) {
        return false;
    }
    g_hash_table_insert(limit->counts, g_strdup(topic), GINT_TO_POINTER(count + 1));
    limit->messages++;
    limit->bytes += size;
    return true;
}
