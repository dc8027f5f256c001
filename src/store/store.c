#include "store/store.h"

#include <string.h>

#include "base/language.h"
#include "base/log.h"
#include "store/merge.h"
#include "store/sqlite/writer.h"

enum {
    // A reader has no later chance, so it waits longer for a lock than the cabinet does.
    READER_BUSY_MS = 2000,
    // Another program that keeps changing the store must not hold up a flush for ever.
    FLUSH_ATTEMPTS = 4,
    // Each of these waits about a second at most for a lock. The supervisor waits ten seconds.
    CLOSE_ATTEMPTS = 4,
};

struct store {
    struct contents *contents;
    enum database_source source;
    int last_id;
    unsigned change_count;
    bool has_changes, has_reloaded;
    struct writer *writer;    // It is NULL if nothing is ever written.
    enum store_status status; // This is used only if there is no writer.
};

// Takes over new contents, and gives an id to each score that has none.
static void adopt(struct store *store, struct contents *contents) {
    contents_unref(store->contents);
    store->contents = contents;
    store->change_count++;
    for (guint i = 0; i < contents->scores->len; i++) {
        struct score *score = contents->scores->pdata[i];
        score->id = score->id ? score->id : ++store->last_id;
    }
}

// Merges whatever the writer has read from the disk. Returns true if there was anything.
static bool take_reload(struct store *store) {
    struct reload reload;
    if (!store->writer || !writer_take_reload(store->writer, &reload)) {
        return false;
    }
    adopt(store, merge_contents(reload.base, store->contents, reload.disk));
    contents_unref(reload.base);
    contents_unref(reload.disk);
    store->source = reload.source;
    store->has_changes = store->has_reloaded = true;
    return true;
}

static void read_once(struct store *store, const char *folder, bool is_read_only) {
    struct database *database = database_create(folder, READER_BUSY_MS);
    if (is_read_only) {
        database_set_read_only(database);
    }
    struct database_reading reading = database_read(database, true);
    database_destroy(database);
    store->source = reading.source;
    store->status = reading.status;
    if (reading.contents) {
        adopt(store, reading.contents);
    }
}

struct store *store_open(const char *folder, bool writing) {
    struct store *store = g_new0(struct store, 1);
    store->contents = contents_create();
    store->source = folder ? SOURCE_UNKNOWN : SOURCE_NO_STORE;
    if (folder && writing) {
        store->writer = writer_create(folder);
        take_reload(store);
        store->has_changes = store->has_reloaded = false;
    } else if (folder) {
        read_once(store, folder, false);
    }
    if (store_status(store) != STORE_OK) {
        log_line("%s: %s", folder, store_status_text(store_status(store)));
    }
    return store;
}

static void save_last_changes(struct store *store) {
    for (int attempt = 0; attempt < CLOSE_ATTEMPTS; attempt++) {
        if (store_flush(store) || !writer_has_unsaved(store->writer)) {
            return;
        }
        if (store_status(store) != STORE_IN_USE) {
            break;
        }
    }
    log_line("the store could not be saved, so its latest changes are lost");
}

struct store *store_inspect(const char *folder) {
    struct store *store = store_open(NULL, false);
    read_once(store, folder, true);
    return store;
}

void store_close(struct store *store) {
    if (!store) {
        return;
    }
    if (store->writer) {
        save_last_changes(store);
        writer_destroy(store->writer);
    }
    contents_unref(store->contents);
    g_free(store);
}

bool store_poll(struct store *store) {
    take_reload(store);
    bool has_reloaded = store->has_reloaded;
    store->has_reloaded = false;
    return has_reloaded;
}

void store_commit(struct store *store) {
    if (store->writer && store->has_changes) {
        writer_submit(store->writer, contents_copy(store->contents));
        store->has_changes = false;
    }
}

bool store_flush(struct store *store) {
    for (int attempt = 0; store->writer && attempt < FLUSH_ATTEMPTS; attempt++) {
        store_commit(store);
        writer_flush(store->writer);
        if (!take_reload(store)) {
            return !store_is_failing(store);
        }
    }
    return false;
}

bool store_is_saving(const struct store *store) {
    return store->writer && writer_is_saving(store->writer);
}

bool store_is_failing(const struct store *store) {
    enum store_status status = store_status(store);
    return status != STORE_OK && status != STORE_RESTORED && status != STORE_REPLACED;
}

bool store_is_unread(const struct store *store) {
    return store->source == SOURCE_UNKNOWN;
}

bool store_is_incomplete(const struct store *store) {
    return store->source != SOURCE_DATABASE && store_is_failing(store);
}

enum store_status store_status(const struct store *store) {
    return store->writer ? writer_status(store->writer) : store->status;
}

const char *store_status_text(enum store_status status) {
    static const char *const texts[] = {
        [STORE_RESTORED] = N_("The saved scores were damaged. The last good copy is in use."),
        [STORE_REPLACED] = N_("The saved scores were damaged, and have been set aside."),
        [STORE_NEWER] = N_("The saved scores are from a newer Marquee, so nothing is saved."),
        [STORE_IN_USE] = N_("The saved scores are in use by another program. Saving must wait."),
        [STORE_UNREADABLE] = N_("The saved scores are damaged or cannot be read."),
        [STORE_CANNOT_WRITE] = N_("Nothing can be saved: the disk is full, read-only or missing."),
    };
    return texts[status];
}

const struct contents *store_contents(const struct store *store) {
    return store->contents;
}

// Returns the contents for a change that the next commit must save.
static struct contents *edit(struct store *store) {
    store->has_changes = true;
    store->change_count++;
    return store->contents;
}

unsigned store_change_count(const struct store *store) {
    return store->change_count;
}

const char *store_get(const struct store *store, const char *kind, const char *key) {
    return contents_get(store->contents, kind, key);
}

void store_set(struct store *store, const char *kind, const char *key, const char *value) {
    if (g_strcmp0(store_get(store, kind, key), value) != 0) {
        contents_set(edit(store), kind, key, value);
    }
}

char **store_keys(const struct store *store, const char *kind) {
    return contents_keys(store->contents, kind);
}

void store_clear(struct store *store, const char *kind) {
    g_auto(GStrv) keys = store_keys(store, kind);
    for (char **key = keys; *key; key++) {
        store_set(store, kind, *key, NULL);
    }
}

int store_count(const struct store *store, const char *key) {
    return contents_count(store->contents, key);
}

void store_add_count(struct store *store, const char *key, int amount) {
    contents_set_count(edit(store), key, (int64_t)store_count(store, key) + amount);
}

void store_add_to_ledger(struct store *store, int day, const char *game, enum figure figure,
                         int amount) {
    ledger_add(edit(store)->ledger, day, game, figure, amount);
}

const char *store_cabinet_id(struct store *store) {
    if (!store_get(store, KIND_CABINET, CABINET_ID) && !store_is_incomplete(store)) {
        g_autofree char *id = g_uuid_string_random();
        store_set(store, KIND_CABINET, CABINET_ID, id);
    }
    return store_get(store, KIND_CABINET, CABINET_ID);
}

void store_append_log(struct store *store, const char *line) {
    contents_append_log(edit(store), line);
}

const GPtrArray *store_scores(const struct store *store) {
    return store->contents->scores;
}

int store_top_ten(const struct store *store, struct score_table table,
                  const struct score *top[TOP_TEN]) {
    return contents_top_ten(store->contents, table, top);
}

int store_rank(const struct store *store, const struct score *score) {
    return contents_rank(store->contents, score);
}

bool store_qualifies(const struct store *store, struct score_table table, int points) {
    return contents_qualifies(store->contents, table, points);
}

int store_add_score(struct store *store, struct score_table table, int points, const char *name,
                    const char *date, const char *replay) {
    struct score *score = score_create(table, points, name, date, replay);
    score->id = ++store->last_id;
    contents_add_score(edit(store), score);
    return score->id;
}

static struct score *find_score(const struct contents *contents, int id) {
    for (guint i = 0; i < contents->scores->len; i++) {
        struct score *score = contents->scores->pdata[i];
        if (score->id == id) {
            return score;
        }
    }
    return NULL;
}

const struct score *store_find_score(const struct store *store, int id) {
    return find_score(store->contents, id);
}

void store_set_medals(struct store *store, int id, unsigned medals) {
    struct score *score = find_score(edit(store), id);
    if (score) {
        score->medals = medals;
    }
}

void store_rename_score(struct store *store, int id, const char *name) {
    struct score *score = find_score(edit(store), id);
    if (score) {
        score_rename(score, name);
    }
}

void store_expire_score(struct store *store, int id) {
    struct score *score = find_score(store->contents, id);
    if (score) {
        g_ptr_array_remove(edit(store)->scores, score);
    }
}

// A copy of this store may have the same scores, and would bring them back to the venue.
static void remember_deletions(struct store *store, void *const *scores, guint count) {
    if (count == 0 || !store_get(store, KIND_CABINET, CABINET_FINGERPRINT)) {
        return;
    }
    g_autoptr(GString) marks = g_string_new(store_get(store, KIND_CABINET, CABINET_DELETED_SCORES));
    for (guint i = 0; i < count; i++) {
        const struct score *score = scores[i];
        g_autofree char *digest = score_digest_replay(score->replay, strlen(score->replay));
        g_autofree char *mark = score_mark(digest, score->points);
        g_string_append_printf(marks, "%s%s", marks->len ? " " : "", mark);
    }
    g_auto(GStrv) all = g_strsplit(marks->str, " ", -1);
    int excess = (int)g_strv_length(all) - DELETED_SCORES_LIMIT;
    g_autofree char *latest = g_strjoinv(" ", all + MAX(excess, 0));
    store_set(store, KIND_CABINET, CABINET_DELETED_SCORES, latest);
}

void store_delete_score(struct store *store, int id) {
    void *score = find_score(store->contents, id);
    remember_deletions(store, &score, score != NULL);
    store_expire_score(store, id);
}

void store_clear_scores(struct store *store) {
    remember_deletions(store, store->contents->scores->pdata, store->contents->scores->len);
    g_ptr_array_set_size(edit(store)->scores, 0);
}
