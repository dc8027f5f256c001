#include "venue/time_votes.h"

#include <string.h>

enum {
    FIRST_YEAR = 2026,
    LAST_YEAR = 2099,
    VOTING_SECONDS = STATUS_SECONDS + 5,
};

// A card has no time zone, and its owner sets its clock to local time. So this takes the sender's
// local time, whichever zone the sender is in.
static int64_t parse_wall_time(const char *text) {
    g_autofree char *trimmed = g_strstrip(g_strdup(text ? text : ""));
    g_autoptr(GTimeZone) zone = g_time_zone_new_local();
    g_autoptr(GDateTime) theirs = g_date_time_new_from_iso8601(trimmed, zone);
    if (!theirs || g_date_time_get_year(theirs) < FIRST_YEAR ||
        g_date_time_get_year(theirs) > LAST_YEAR) {
        return 0;
    }
    g_autoptr(GDateTime) ours = g_date_time_to_local(theirs);
    GTimeSpan shift = g_date_time_get_utc_offset(theirs) - g_date_time_get_utc_offset(ours);
    return g_date_time_to_unix(theirs) + shift / G_TIME_SPAN_SECOND;
}

void time_votes_add(struct time_votes *votes, const struct topic *topic, const char *bytes,
                    size_t size, int64_t now) {
    g_autofree char *text = g_strndup(bytes, size);
    json_t *status = topic->kind == TOPIC_STATUS && text ? json_loads(text, 0, NULL) : NULL;
    int64_t seconds = parse_wall_time(
        topic->kind == TOPIC_STATUS ? json_string_value(json_object_get(status, "time")) : text);
    json_decref(status);
    if (seconds == 0) {
        return;
    }
    if (!votes->offsets) {
        votes->offsets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        votes->closes_at = now + VOTING_SECONDS * G_TIME_SPAN_SECOND;
    }
    // Ids can be made up, but a user has had to log in, so each user has one vote.
    const char *voter = strcmp(topic->user, ANONYMOUS_USER) == 0 ? topic->id : topic->user;
    int64_t offset = seconds - now / G_TIME_SPAN_SECOND;
    if (g_hash_table_size(votes->offsets) < CABINET_LIMIT) {
        g_hash_table_insert(votes->offsets, g_strdup(voter), g_memdup2(&offset, sizeof(offset)));
    }
}

static int compare_offsets(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

int64_t time_votes_result(const struct time_votes *votes, int64_t now) {
    if (!votes->offsets || now < votes->closes_at) {
        return 0;
    }
    // Of two middle votes the earlier wins. A day in the future would stay in the books, and make
    // the true time look wrong.
    g_autoptr(GList) offsets =
        g_list_sort(g_hash_table_get_values(votes->offsets), compare_offsets);
    const int64_t *median = g_list_nth_data(offsets, (g_list_length(offsets) - 1) / 2);
    return *median + now / G_TIME_SPAN_SECOND;
}

void time_votes_clear(struct time_votes *votes) {
    g_clear_pointer(&votes->offsets, g_hash_table_unref);
}
