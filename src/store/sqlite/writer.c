#include "store/sqlite/writer.h"

#include <string.h>

#include "base/log.h"

enum {
    BUSY_MS = 500,
    // The first attempt is made before the first picture, so it hardly waits for a lock.
    FIRST_BUSY_MS = 40,
    RETRY_SECONDS = 3,
    // Each look at a newer store reads all of it, and it seldom goes away.
    NEWER_RETRY_SECONDS = 60,
    // Counts and log lines alone are not worth a good copy each time, which would wear a card out.
    COPY_SECONDS = 10 * 60,
    // A copy that failed is tried again with the first write after this time.
    COPY_RETRY_SECONDS = 60,
};

// Only the thread uses this part of the writer.
struct worker {
    struct database *database;
    enum database_source source; // This is the best that has been read so far.
    bool has_connected;
    struct contents *saved;     // The disk is believed to hold this.
    struct contents *wanted;    // The disk should hold this.
    struct contents *uncertain; // A commit of this reported an error, but may have taken effect.
    bool copy_is_stale;
    int64_t copy_due;
    struct reload reload; // This is what the current attempt has found, if anything.
};

struct writer {
    char *folder;
    GThread *thread;
    struct worker worker;

    GMutex lock; // It guards all that follows.
    GCond changed;
    struct contents *submitted;
    struct reload reload;
    enum store_status status, status_after_reload;
    bool has_connected, has_unsaved;
    bool is_working, flush_requested, stopping;
};

static void replace(struct contents **slot, struct contents *contents) {
    struct contents *old = *slot;
    *slot = contents ? contents_ref(contents) : NULL;
    contents_unref(old);
}

static void start_reload(struct worker *worker, struct contents *disk,
                         enum database_source source) {
    worker->reload = (struct reload){contents_ref(worker->saved), contents_ref(disk), source};
    worker->source = source;
    replace(&worker->saved, disk);
    replace(&worker->wanted, disk);
}

// Reads what it can of a store that cannot be written, so that the cabinet has its settings.
static void read_without_connecting(struct worker *worker) {
    struct database_reading reading =
        database_read(worker->database, worker->source != SOURCE_GOOD_COPY);
    if (reading.source == SOURCE_GOOD_COPY ||
        (reading.contents && database_has_other_cabinet(worker->database))) {
        // The copy's credits may have been spent since it was made, and another cabinet may spend
        // its own at any time. The true number is added when the store opens.
        contents_drop_credits(reading.contents);
    }
    // A disk that was missing may come back with a store that cannot be read.
    if (reading.source != worker->source &&
        (reading.source != SOURCE_UNKNOWN || worker->source == SOURCE_NO_STORE)) {
        start_reload(worker, reading.contents ? reading.contents : worker->saved, reading.source);
    }
    contents_unref(reading.contents);
}

static bool same_item(const struct difference *a, const struct difference *b) {
    return g_strcmp0(a->kind, b->kind) == 0 && g_strcmp0(a->key, b->key) == 0 && a->row == b->row;
}

// Returns true if the disk holds every change of the commit that reported an error.
static bool uncertain_commit_took_effect(const struct worker *worker, const struct contents *disk) {
    g_autoptr(GArray) written = contents_compare(worker->saved, worker->uncertain);
    g_autoptr(GArray) missing = contents_compare(disk, worker->uncertain);
    for (guint i = 0; i < written->len; i++) {
        for (guint j = 0; j < missing->len; j++) {
            if (same_item(&g_array_index(written, struct difference, i),
                          &g_array_index(missing, struct difference, j))) {
                return false;
            }
        }
    }
    return true;
}

static void note_write(struct worker *worker, const GArray *differences) {
    worker->copy_is_stale = true;
    for (guint i = 0; i < differences->len; i++) {
        const char *kind = g_array_index(differences, struct difference, i).kind;
        if (g_strcmp0(kind, KIND_COUNT) != 0 && g_strcmp0(kind, KIND_LEDGER) != 0 &&
            g_strcmp0(kind, KIND_LOG) != 0) {
            worker->copy_due = 0;
        }
    }
}

// Returns true if the store is open and the wanted contents can be written without a merge.
static bool reconnect(struct worker *worker) {
    bool rebuilt = false;
    g_autoptr(contents_auto) disk = database_connect(worker->database, &rebuilt);
    if (!disk) {
        if (worker->source != SOURCE_DATABASE) {
            read_without_connecting(worker);
        }
        return false;
    }
    if (worker->has_connected && rebuilt) {
        // The contents in memory are more recent than the good copy, so they replace it.
        replace(&worker->saved, disk);
    } else if (worker->uncertain && uncertain_commit_took_effect(worker, disk)) {
        replace(&worker->saved, worker->uncertain);
        worker->copy_is_stale = true;
        worker->copy_due = 0;
    }
    replace(&worker->uncertain, NULL);
    g_autoptr(GArray) differences = contents_compare(worker->saved, disk);
    if (!worker->has_connected || differences->len > 0) {
        start_reload(worker, disk, SOURCE_DATABASE);
    }
    worker->has_connected = true;
    return !worker->reload.disk;
}

static bool write_wanted(struct worker *worker) {
    g_autoptr(GArray) differences = contents_compare(worker->saved, worker->wanted);
    if (differences->len > 0) {
        bool is_uncertain = false;
        if (!database_write(worker->database, worker->wanted, differences, &is_uncertain)) {
            replace(&worker->uncertain, is_uncertain ? worker->wanted : NULL);
            return false;
        }
        note_write(worker, differences);
    }
    replace(&worker->saved, worker->wanted);
    return true;
}

static void renew_copy(struct worker *worker) {
    if (worker->copy_is_stale && database_is_connected(worker->database)) {
        worker->copy_is_stale = !database_renew_copy(worker->database);
        int seconds = worker->copy_is_stale ? COPY_RETRY_SECONDS : COPY_SECONDS;
        worker->copy_due = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    }
}

static void save(struct worker *worker) {
    if (write_wanted(worker) && g_get_monotonic_time() >= worker->copy_due) {
        renew_copy(worker);
    }
}

static void attempt_to_save(struct worker *worker) {
    if (database_is_connected(worker->database)) {
        save(worker);
    }
    // A failure disconnects. Connecting again is often the cure, since it repairs a damaged file
    // and reads one that another program has changed or replaced.
    if (!database_is_connected(worker->database) && reconnect(worker)) {
        save(worker);
    }
}

// Makes the outcome of an attempt known to the other thread. The caller holds the lock.
static void publish(struct writer *writer) {
    struct worker *worker = &writer->worker;
    writer->reload = worker->reload;
    worker->reload = (struct reload){0};
    // The store is not reported as open until what it holds has been merged.
    writer->status_after_reload = database_status(worker->database);
    if (!writer->reload.disk) {
        writer->status = writer->status_after_reload;
    }
    writer->has_connected = worker->has_connected;
    // A reload discards what was submitted, which is saved only after the merge.
    writer->has_unsaved = worker->saved != worker->wanted || writer->reload.disk;
    writer->is_working = false;
    g_cond_broadcast(&writer->changed);
}

// Waits until an attempt is due, and returns false if the thread is to stop. The caller holds the
// lock.
static bool wait_for_work(struct writer *writer) {
    int seconds = writer->status_after_reload == STORE_NEWER ? NEWER_RETRY_SECONDS : RETRY_SECONDS;
    int64_t retry_at = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    bool is_connected = database_is_connected(writer->worker.database);
    while (!writer->stopping) {
        bool is_due = is_connected ? writer->submitted != NULL : g_get_monotonic_time() >= retry_at;
        if (!writer->reload.disk && (is_due || writer->flush_requested)) {
            return true;
        }
        if (is_connected || writer->reload.disk) {
            g_cond_wait(&writer->changed, &writer->lock);
        } else {
            g_cond_wait_until(&writer->changed, &writer->lock, retry_at);
        }
    }
    return false;
}

static void *run(void *data) {
    struct writer *writer = data;
    struct worker *worker = &writer->worker;
    g_mutex_lock(&writer->lock);
    while (wait_for_work(writer)) {
        struct contents *submitted = g_steal_pointer(&writer->submitted);
        writer->has_unsaved |= submitted != NULL;
        writer->flush_requested = false;
        writer->is_working = true;
        g_mutex_unlock(&writer->lock);
        if (submitted) {
            contents_unref(worker->wanted);
            worker->wanted = submitted;
        }
        bool was_failing = !database_is_connected(worker->database);
        attempt_to_save(worker);
        if (was_failing && database_is_connected(worker->database)) {
            log_line("%s: the store is open, and saving goes on", writer->folder);
        }
        g_mutex_lock(&writer->lock);
        publish(writer);
    }
    g_mutex_unlock(&writer->lock);
    renew_copy(worker);
    return NULL;
}

struct writer *writer_create(const char *folder) {
    struct writer *writer = g_new0(struct writer, 1);
    struct worker *worker = &writer->worker;
    writer->folder = g_strdup(folder);
    g_mutex_init(&writer->lock);
    g_cond_init(&writer->changed);
    worker->database = database_create(folder, FIRST_BUSY_MS);
    worker->saved = contents_create();
    worker->wanted = contents_ref(worker->saved);
    attempt_to_save(worker);
    database_set_busy_ms(worker->database, BUSY_MS);
    publish(writer);
    writer->thread = g_thread_new("store", run, writer);
    return writer;
}

void writer_destroy(struct writer *writer) {
    g_mutex_lock(&writer->lock);
    writer->stopping = true;
    g_cond_broadcast(&writer->changed);
    g_mutex_unlock(&writer->lock);
    g_thread_join(writer->thread);
    database_destroy(writer->worker.database);
    contents_unref(writer->worker.saved);
    contents_unref(writer->worker.wanted);
    contents_unref(writer->worker.uncertain);
    contents_unref(writer->submitted);
    contents_unref(writer->reload.base);
    contents_unref(writer->reload.disk);
    g_mutex_clear(&writer->lock);
    g_cond_clear(&writer->changed);
    g_free(writer->folder);
    g_free(writer);
}

void writer_submit(struct writer *writer, struct contents *contents) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writer->lock);
    contents_unref(writer->submitted);
    writer->submitted = contents;
    g_cond_broadcast(&writer->changed);
}

bool writer_take_reload(struct writer *writer, struct reload *reload) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writer->lock);
    *reload = writer->reload;
    if (reload->disk) {
        writer->reload = (struct reload){0};
        writer->status = writer->status_after_reload;
        writer->has_unsaved = false;
        g_clear_pointer(&writer->submitted, contents_unref);
        g_cond_broadcast(&writer->changed);
    }
    return reload->disk;
}

void writer_flush(struct writer *writer) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writer->lock);
    writer->flush_requested = true;
    g_cond_broadcast(&writer->changed);
    while (!writer->reload.disk && (writer->flush_requested || writer->is_working)) {
        g_cond_wait(&writer->changed, &writer->lock);
    }
    writer->flush_requested = false;
}

enum store_status writer_status(struct writer *writer) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writer->lock);
    return writer->status;
}

bool writer_has_unsaved(struct writer *writer) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writer->lock);
    return writer->submitted || writer->has_unsaved;
}

bool writer_is_saving(struct writer *writer) {
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&writer->lock);
    return writer->has_connected && (writer->submitted || writer->has_unsaved);
}
