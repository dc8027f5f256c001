#include "venue/cache.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"

// The first line has the top tens, the second the place and the verdicts, and each further one a
// list. A reader of the top tens therefore stops after two lines.

static void append_line(GString *text, json_t *value) {
    g_autofree char *line = json_dumps(value, JSON_COMPACT);
    g_string_append_printf(text, "%s\n", line);
    json_decref(value);
}

static json_t *format_top_tens(const GArray *top_tens) {
    json_t *rows = json_array();
    for (guint i = 0; i < top_tens->len; i++) {
        const struct venue_score *row = &g_array_index(top_tens, struct venue_score, i);
        json_array_append_new(rows,
                              json_pack("[o, i, s, s, b]", listed_score_format(&row->score),
                                        row->rank, row->cabinet, row->cabinet_id, row->is_own));
    }
    return rows;
}

// A failure is not saved, since a later release may be able to play that replay.
static json_t *format_passes(const struct ranking *ranking) {
    json_t *keys = json_array();
    GHashTableIter each;
    g_hash_table_iter_init(&each, ranking->verdicts);
    for (void *key, *verdict; g_hash_table_iter_next(&each, &key, &verdict);) {
        if (GPOINTER_TO_INT(verdict) == VERDICT_PASSED) {
            json_array_append_new(keys, json_string(key));
        }
    }
    return keys;
}

bool cache_save(const char *folder, const char *place, const struct ranking *ranking) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_line(text, format_top_tens(ranking->top_tens));
    append_line(text, json_pack("{s:s, s:o}", "place", place, "passed", format_passes(ranking)));
    g_autoptr(GPtrArray) lists = ranking_lists(ranking);
    for (guint i = 0; i < lists->len; i++) {
        const struct score_list *list = lists->pdata[i];
        if (list->message) {
            append_line(text, json_pack("[s, s, I]", list->topic, list->message,
                                        (json_int_t)list->seen_at));
        }
    }
    g_autofree char *path = g_build_filename(folder, VENUE_CACHE_NAME, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text->str, (gssize)text->len, &error)) {
        log_line("%s", error->message);
    }
    return !error;
}

static FILE *open_file(const char *folder) {
    g_autofree char *path = g_build_filename(folder, VENUE_CACHE_NAME, NULL);
    FILE *file = fopen(path, "re");
    if (!file && errno != ENOENT) {
        log_errno("cannot read %s", path);
    }
    return file;
}

static json_t *read_line(FILE *file) {
    g_autofree char *line = NULL;
    return getline(&line, &(size_t){0}, file) > 0 ? json_loads(line, 0, NULL) : NULL;
}

static void load_list(json_t *line, const char *root, struct ranking *ranking) {
    const char *text = NULL;
    const char *message = NULL;
    json_int_t seen_at = 0;
    struct topic topic;
    if (json_unpack(line, "[s, s, I]", &text, &message, &seen_at) == 0 &&
        topic_parse(root, text, strlen(message), &topic) && topic.kind == TOPIC_SCORES) {
        struct score_list *list = score_list_open(text, topic.id, message, strlen(message));
        if (list) {
            list->seen_at = MAX(seen_at, 0);
            ranking_add_list(ranking, list);
        }
    }
}

static bool names_place(const json_t *head, const char *place) {
    return g_strcmp0(json_string_value(json_object_get(head, "place")), place) == 0;
}

bool cache_load(const char *folder, const char *place, const char *root, struct ranking *ranking) {
    FILE *file = open_file(folder);
    if (!file) {
        return false;
    }
    json_decref(read_line(file));
    json_t *head = read_line(file);
    bool is_for_place = names_place(head, place);
    const json_t *passed = json_object_get(head, "passed");
    for (size_t i = 0; is_for_place && i < json_array_size(passed); i++) {
        const char *key = json_string_value(json_array_get(passed, i));
        g_hash_table_insert(ranking->verdicts, g_strdup(key ? key : ""),
                            GINT_TO_POINTER(VERDICT_PASSED));
    }
    json_decref(head);
    for (json_t *line; is_for_place && (line = read_line(file)); json_decref(line)) {
        load_list(line, root, ranking);
    }
    fclose(file);
    return is_for_place;
}

static bool parse_row(json_t *values, struct venue_score *row) {
    json_t *score = NULL;
    const char *cabinet = NULL;
    const char *id = NULL;
    int is_own = 0;
    bool is_valid =
        json_unpack(values, "[o, i, s, s, b]", &score, &row->rank, &cabinet, &id, &is_own) == 0 &&
        listed_score_parse(score, &row->score) &&
        g_strlcpy(row->cabinet, cabinet, sizeof(row->cabinet)) < sizeof(row->cabinet) &&
        g_strlcpy(row->cabinet_id, id, sizeof(row->cabinet_id)) < sizeof(row->cabinet_id);
    row->is_own = is_own;
    return is_valid;
}

GArray *cache_read_top_tens(const char *folder, const char *place) {
    FILE *file = open_file(folder);
    if (!file) {
        return NULL;
    }
    json_t *rows = read_line(file);
    json_t *head = read_line(file);
    bool is_for_place = !place || names_place(head, place);
    json_decref(head);
    fclose(file);
    g_autoptr(GArray) top_tens = g_array_new(FALSE, TRUE, sizeof(struct venue_score));
    g_array_set_size(top_tens, (guint)json_array_size(rows));
    bool is_valid = json_is_array(rows);
    for (guint i = 0; is_valid && i < top_tens->len; i++) {
        is_valid =
            parse_row(json_array_get(rows, i), &g_array_index(top_tens, struct venue_score, i));
    }
    json_decref(rows);
    if (!is_valid) {
        log_line("%s/" VENUE_CACHE_NAME " is damaged; the next sync makes it anew", folder);
    }
    return is_valid && is_for_place ? g_steal_pointer(&top_tens) : NULL;
}
