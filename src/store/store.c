#include "store/store.h"

#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/language.h"
#include "base/log.h"
#include "store/writer.h"

struct store {
    struct writer *writer; // NULL if nothing is written
    int folder_lock;
    enum store_trouble trouble;
    GTree *facts; // by "KIND KEY"
    GPtrArray *scores;
    int last_id;
};

static void score_destroy(void *data) {
    struct score *score = data;
    g_free(score->game);
    g_free(score->rules);
    g_free(score->difficulty);
    g_free(score->name);
    g_free(score->date);
    g_free(score->replay);
    g_free(score);
}

static int compare_scores(const void *first, const void *second) {
    const struct score *a = *(const struct score *const *)first;
    const struct score *b = *(const struct score *const *)second;
    int order = strcmp(a->game, b->game);
    order = order ? order : strcmp(a->rules, b->rules);
    order = order ? order : strcmp(a->difficulty, b->difficulty);
    order = order ? order : (a->points < b->points) - (a->points > b->points);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

static int compare_keys(const void *a, const void *b, void *unused) {
    (void)unused;
    return strcmp(a, b);
}

static char *column(sqlite3_stmt *row, int index) {
    const char *text = (const char *)sqlite3_column_text(row, index);
    return g_utf8_make_valid(text ? text : "", -1);
}

static void read_all(struct store *store, sqlite3 *database) {
    sqlite3_stmt *row = NULL;
    sqlite3_prepare_v2(database, "SELECT kind || ' ' || key, value FROM facts", -1, &row, NULL);
    while (sqlite3_step(row) == SQLITE_ROW) {
        g_tree_insert(store->facts, column(row, 0), column(row, 1));
    }
    sqlite3_finalize(row);
    sqlite3_prepare_v2(database,
                       "SELECT id, game, rules, difficulty, name, score, date, replay FROM scores",
                       -1, &row, NULL);
    while (sqlite3_step(row) == SQLITE_ROW) {
        bool dated = sqlite3_column_type(row, 6) != SQLITE_NULL;
        struct score score = {sqlite3_column_int(row, 0),
                              column(row, 1),
                              column(row, 2),
                              column(row, 3),
                              column(row, 4),
                              sqlite3_column_int(row, 5),
                              dated ? column(row, 6) : NULL,
                              column(row, 7)};
        store->last_id = MAX(store->last_id, score.id);
        g_ptr_array_add(store->scores, g_memdup2(&score, sizeof(score)));
    }
    sqlite3_finalize(row);
    g_ptr_array_sort(store->scores, compare_scores);
}

// Two cabinets would overwrite each other's scores.
static bool is_in_use(struct store *store, const char *folder) {
    g_mkdir_with_parents(folder, 0755);
    store->folder_lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return store->folder_lock >= 0 && flock(store->folder_lock, LOCK_EX | LOCK_NB) != 0;
}

struct store *store_open(const char *folder, bool writing) {
    struct store *store = g_new0(struct store, 1);
    store->folder_lock = -1;
    store->facts = g_tree_new_full(compare_keys, NULL, g_free, g_free);
    store->scores = g_ptr_array_new_with_free_func(score_destroy);
    if (!folder) {
        return store;
    }
    bool in_use = writing && is_in_use(store, folder);
    sqlite3 *database = database_open(folder, writing && !in_use, &store->trouble);
    store->trouble = in_use ? STORE_IN_USE : store->trouble;
    if (store->trouble != STORE_FINE) {
        log_line("%s: %s", folder, store_trouble_text(store->trouble));
    }
    if (database) {
        read_all(store, database);
    }
    if (database && writing && !in_use && store->trouble != STORE_CANNOT_WRITE) {
        store->writer = writer_create(database, folder);
    } else {
        sqlite3_close(database);
    }
    return store;
}

void store_close(struct store *store) {
    if (store) {
        writer_destroy(store->writer);
        if (store->folder_lock >= 0) {
            close(store->folder_lock);
        }
        g_tree_unref(store->facts);
        g_ptr_array_unref(store->scores);
        g_free(store);
    }
}

void store_commit(struct store *store) {
    if (store->writer) {
        writer_commit(store->writer);
    }
}

bool store_is_saving(const struct store *store) {
    return store->writer && !writer_is_idle(store->writer);
}

enum store_trouble store_trouble(const struct store *store) {
    return store->writer && writer_is_failing(store->writer) ? STORE_CANNOT_WRITE : store->trouble;
}

const char *store_trouble_text(enum store_trouble trouble) {
    static const char *const texts[] = {
        [STORE_RESTORED] = N_("The saved scores were damaged. The last good copy is in use."),
        [STORE_REPLACED] = N_("The saved scores were damaged, and have been set aside."),
        [STORE_NEWER] = N_("The saved scores are from a newer Marquee, so nothing is saved."),
        [STORE_IN_USE] = N_("Another Marquee is using the saved scores, so nothing is saved."),
        [STORE_DAMAGED] = N_("The saved scores are damaged or cannot be read."),
        [STORE_CANNOT_WRITE] = N_("Nothing can be saved: the disk is full, read-only or missing."),
    };
    return texts[trouble];
}

const char *store_fact(const struct store *store, const char *kind, const char *key) {
    g_autofree char *subject = g_strjoin(" ", kind, key, NULL);
    return g_tree_lookup(store->facts, subject);
}

void store_set_fact(struct store *store, const char *kind, const char *key, const char *value) {
    if (g_strcmp0(store_fact(store, kind, key), value) == 0) {
        return;
    }
    g_autofree char *subject = g_strjoin(" ", kind, key, NULL);
    if (store->writer) {
        writer_add(store->writer, subject,
                   value ? "REPLACE INTO facts (kind, key, value) VALUES (?, ?, ?)"
                         : "DELETE FROM facts WHERE kind = ? AND key = ?",
                   value ? 3 : 2, (const char *[]){kind, key, value});
    }
    if (value) {
        g_tree_insert(store->facts, g_steal_pointer(&subject), g_strdup(value));
    } else {
        g_tree_remove(store->facts, subject);
    }
}

char **store_fact_keys(const struct store *store, const char *kind) {
    g_autofree char *prefix = g_strconcat(kind, " ", NULL);
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    for (GTreeNode *node = g_tree_lower_bound(store->facts, prefix);
         node && g_str_has_prefix(g_tree_node_key(node), prefix); node = g_tree_node_next(node)) {
        g_strv_builder_add(keys, (const char *)g_tree_node_key(node) + strlen(prefix));
    }
    return g_strv_builder_end(keys);
}

void store_clear_facts(struct store *store, const char *kind) {
    g_auto(GStrv) keys = store_fact_keys(store, kind);
    for (char **key = keys; *key; key++) {
        store_set_fact(store, kind, *key, NULL);
    }
}

int store_count(const struct store *store, const char *key) {
    const char *text = store_fact(store, FACT_COUNT, key);
    gint64 count = text ? g_ascii_strtoll(text, NULL, 10) : 0;
    return (int)CLAMP(count, 0, INT_MAX / 2);
}

void store_add_count(struct store *store, const char *key, int amount) {
    g_autofree char *text = g_strdup_printf("%d", store_count(store, key) + amount);
    store_set_fact(store, FACT_COUNT, key, text);
}

const GPtrArray *store_scores(const struct store *store) {
    return store->scores;
}

struct table store_table_of(const struct score *score) {
    return (struct table){score->game, score->rules, score->difficulty};
}

bool store_is_in_table(const struct score *score, struct table table) {
    return strcmp(score->game, table.game) == 0 && strcmp(score->rules, table.rules) == 0 &&
           strcmp(score->difficulty, table.difficulty) == 0;
}

int store_top_ten(const struct store *store, struct table table, const struct score *top[TOP_TEN]) {
    int count = 0;
    for (guint i = 0; i < store->scores->len && count < TOP_TEN; i++) {
        if (store_is_in_table(store->scores->pdata[i], table)) {
            top[count++] = store->scores->pdata[i];
        }
    }
    return count;
}

int store_rank(const struct store *store, const struct score *score) {
    int rank = 1;
    for (guint i = 0; store->scores->pdata[i] != score; i++) {
        rank += store_is_in_table(store->scores->pdata[i], store_table_of(score));
    }
    return rank;
}

bool store_qualifies(const struct store *store, struct table table, int points) {
    const struct score *top[TOP_TEN];
    return points > 0 &&
           (store_top_ten(store, table, top) < TOP_TEN || points > top[TOP_TEN - 1]->points);
}

static struct score *score_with_id(const struct store *store, int id) {
    for (guint i = 0; i < store->scores->len; i++) {
        if (((struct score *)store->scores->pdata[i])->id == id) {
            return store->scores->pdata[i];
        }
    }
    return NULL;
}

// Makes the database agree with memory about one score, there or gone.
static void write_score(struct store *store, int id) {
    const struct score *score = score_with_id(store, id);
    g_autofree char *number = g_strdup_printf("%d", id);
    g_autofree char *subject = g_strconcat("score ", number, NULL);
    if (store->writer && score) {
        g_autofree char *points = g_strdup_printf("%d", score->points);
        writer_add(store->writer, subject,
                   "REPLACE INTO scores (id, game, rules, difficulty, name, score, date, replay)"
                   " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                   8,
                   (const char *[]){number, score->game, score->rules, score->difficulty,
                                    score->name, points, score->date, score->replay});
    } else if (store->writer) {
        writer_add(store->writer, subject, "DELETE FROM scores WHERE id = ?", 1,
                   (const char *[]){number});
    }
}

static void remove_score(struct store *store, int id) {
    g_ptr_array_remove(store->scores, score_with_id(store, id));
    write_score(store, id);
}

int store_add_score(struct store *store, struct table table, int points, const char *name,
                    const char *date, const char *replay) {
    struct score score = {++store->last_id,      g_strdup(table.game),
                          g_strdup(table.rules), g_strdup(table.difficulty),
                          g_strdup(name),        points,
                          g_strdup(date),        g_strdup(replay)};
    const struct score *top[TOP_TEN];
    if (store_top_ten(store, table, top) == TOP_TEN) {
        remove_score(store, top[TOP_TEN - 1]->id);
    }
    g_ptr_array_add(store->scores, g_memdup2(&score, sizeof(score)));
    g_ptr_array_sort(store->scores, compare_scores);
    write_score(store, score.id);
    return score.id;
}

const struct score *store_find_score(const struct store *store, int id) {
    return score_with_id(store, id);
}

void store_rename_score(struct store *store, int id, const char *name) {
    struct score *score = score_with_id(store, id);
    if (score) {
        g_free(score->name);
        score->name = g_strdup(name);
        write_score(store, id);
    }
}

void store_clear_scores(struct store *store) {
    while (store->scores->len > 0) {
        remove_score(store, ((struct score *)store->scores->pdata[0])->id);
    }
}
