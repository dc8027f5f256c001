#include "store/contents.h"

#include <limits.h>
#include <string.h>

static int compare_names(const void *a, const void *b, void *unused) {
    (void)unused;
    return strcmp(a, b);
}

static int compare_scores(const void *a, const void *b) {
    return score_compare(*(const struct score *const *)a, *(const struct score *const *)b);
}

struct contents *contents_create(void) {
    struct contents *contents = g_atomic_rc_box_new(struct contents);
    contents->values = g_tree_new_full(compare_names, NULL, g_free, g_free);
    contents->scores = g_ptr_array_new_with_free_func((GDestroyNotify)score_destroy);
    contents->ledger = ledger_create();
    return contents;
}

static gboolean copy_value(void *name, void *value, void *values) {
    g_tree_insert(values, g_strdup(name), g_strdup(value));
    return FALSE;
}

struct contents *contents_copy(const struct contents *contents) {
    struct contents *copy = contents_create();
    g_tree_foreach(contents->values, copy_value, copy->values);
    g_array_append_vals(copy->ledger, contents->ledger->data, contents->ledger->len);
    for (guint i = 0; i < contents->scores->len; i++) {
        g_ptr_array_add(copy->scores, score_copy(contents->scores->pdata[i]));
    }
    return copy;
}

struct contents *contents_ref(struct contents *contents) {
    return g_atomic_rc_box_acquire(contents);
}

static void finish(void *data) {
    struct contents *contents = data;
    g_tree_unref(contents->values);
    g_ptr_array_unref(contents->scores);
    g_array_unref(contents->ledger);
}

void contents_unref(struct contents *contents) {
    if (contents) {
        g_atomic_rc_box_release_full(contents, finish);
    }
}

const char *contents_get(const struct contents *contents, const char *kind, const char *key) {
    g_autofree char *name = g_strjoin(" ", kind, key, NULL);
    return g_tree_lookup(contents->values, name);
}

void contents_set(struct contents *contents, const char *kind, const char *key, const char *value) {
    g_autofree char *name = g_strjoin(" ", kind, key, NULL);
    if (value) {
        g_tree_insert(contents->values, g_steal_pointer(&name), g_strdup(value));
    } else {
        g_tree_remove(contents->values, name);
    }
}

char **contents_keys(const struct contents *contents, const char *kind) {
    g_autofree char *prefix = g_strconcat(kind, " ", NULL);
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    for (GTreeNode *node = g_tree_lower_bound(contents->values, prefix);
         node && g_str_has_prefix(g_tree_node_key(node), prefix); node = g_tree_node_next(node)) {
        g_strv_builder_add(keys, (const char *)g_tree_node_key(node) + strlen(prefix));
    }
    return g_strv_builder_end(keys);
}

static int clamp_count(int64_t count) {
    return (int)CLAMP(count, 0, INT_MAX / 2);
}

int contents_count(const struct contents *contents, const char *key) {
    const char *text = contents_get(contents, KIND_COUNT, key);
    return text ? clamp_count(g_ascii_strtoll(text, NULL, 10)) : 0;
}

void contents_set_count(struct contents *contents, const char *key, int64_t count) {
    g_autofree char *text = g_strdup_printf("%d", clamp_count(count));
    contents_set(contents, KIND_COUNT, key, text);
}

void contents_drop_credits(struct contents *contents) {
    contents_set(contents, KIND_COUNT, COUNT_CREDITS, NULL);
    contents_set(contents, KIND_COUNT, COUNT_ODD_COINS, NULL);
    contents_set(contents, KIND_COUNT, COUNT_METER_OWED, NULL);
    contents_set(contents, KIND_COUNT, COUNT_RESERVED_CREDITS, NULL);
    g_auto(GStrv) keys = contents_keys(contents, KIND_COUNT);
    for (char **key = keys; *key; key++) {
        if (g_str_has_prefix(*key, COUNT_UNSPENT_COINS)) {
            contents_set(contents, KIND_COUNT, *key, NULL);
        }
    }
}

void contents_append_log(struct contents *contents, const char *line) {
    g_auto(GStrv) keys = contents_keys(contents, KIND_LOG);
    guint count = g_strv_length(keys);
    guint64 number = count > 0 ? g_ascii_strtoull(keys[count - 1], NULL, 10) + 1 : 0;
    g_autofree char *key = g_strdup_printf("%010" G_GUINT64_FORMAT, number);
    contents_set(contents, KIND_LOG, key, line);
}

int contents_top_ten(const struct contents *contents, struct score_table table,
                     const struct score *top[TOP_TEN]) {
    int count = 0;
    for (guint i = 0; i < contents->scores->len && count < TOP_TEN; i++) {
        const struct score *score = contents->scores->pdata[i];
        if (score_table_equal(score->table, table)) {
            top[count++] = score;
        }
    }
    return count;
}

int contents_rank(const struct contents *contents, const struct score *score) {
    int rank = 1;
    for (guint i = 0; contents->scores->pdata[i] != score; i++) {
        const struct score *earlier = contents->scores->pdata[i];
        rank += score_table_equal(earlier->table, score->table);
    }
    return rank;
}

bool contents_qualifies(const struct contents *contents, struct score_table table, int points) {
    const struct score *top[TOP_TEN];
    return points > 0 &&
           (contents_top_ten(contents, table, top) < TOP_TEN || points > top[TOP_TEN - 1]->points);
}

void contents_add_score(struct contents *contents, struct score *score) {
    score->row = 1;
    for (guint i = 0; i < contents->scores->len; i++) {
        const struct score *other = contents->scores->pdata[i];
        score->row = MAX(score->row, other->row + 1);
    }
    const struct score *top[TOP_TEN];
    if (contents_top_ten(contents, score->table, top) == TOP_TEN) {
        g_ptr_array_remove(contents->scores, contents_find_row(contents, top[TOP_TEN - 1]->row));
    }
    g_ptr_array_add(contents->scores, score);
    contents_sort_scores(contents);
}

void contents_sort_scores(struct contents *contents) {
    g_ptr_array_sort(contents->scores, compare_scores);
}

struct score *contents_find_row(const struct contents *contents, int64_t row) {
    for (guint i = 0; i < contents->scores->len; i++) {
        struct score *score = contents->scores->pdata[i];
        if (score->row == row) {
            return score;
        }
    }
    return NULL;
}

static void finish_difference(void *data) {
    struct difference *difference = data;
    g_free(difference->kind);
    g_free(difference->key);
}

// Lists the values and scores of `one` that `other` lacks and, with `changed_too`, those that it
// holds in another form.
static void list_differences(const struct contents *one, const struct contents *other,
                             bool changed_too, GArray *differences) {
    for (GTreeNode *node = g_tree_node_first(one->values); node; node = g_tree_node_next(node)) {
        const char *name = g_tree_node_key(node);
        const char *value = g_tree_lookup(other->values, name);
        if (!value || (changed_too && strcmp(value, g_tree_node_value(node)) != 0)) {
            size_t length = strcspn(name, " ");
            struct difference difference = {.kind = g_strndup(name, length),
                                            .key = g_strdup(name + length + 1)};
            g_array_append_val(differences, difference);
        }
    }
    for (guint i = 0; i < one->scores->len; i++) {
        const struct score *score = one->scores->pdata[i];
        const struct score *counterpart = contents_find_row(other, score->row);
        if (!counterpart || (changed_too && (!score_same_result(score, counterpart) ||
                                             strcmp(score->name, counterpart->name) != 0 ||
                                             g_strcmp0(score->date, counterpart->date) != 0))) {
            struct difference difference = {.row = score->row};
            g_array_append_val(differences, difference);
        }
    }
}

GArray *contents_compare(const struct contents *before, const struct contents *after) {
    GArray *differences = g_array_new(FALSE, FALSE, sizeof(struct difference));
    g_array_set_clear_func(differences, finish_difference);
    list_differences(before, after, false, differences);
    list_differences(after, before, true, differences);
    g_autoptr(GArray) changes = ledger_subtract(after->ledger, before->ledger);
    for (guint i = 0; i < changes->len; i++) {
        const struct ledger_entry *change = &g_array_index(changes, struct ledger_entry, i);
        struct difference difference = {g_strdup(KIND_LEDGER), g_strdup(change->game), change->day};
        g_array_append_val(differences, difference);
    }
    return differences;
}
