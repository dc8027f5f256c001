#include "store/writer.h"

#include <glib.h>
#include <stdatomic.h>

#include "base/log.h"
#include "store/database.h"

enum {
    VALUE_LIMIT = 8,
    RETRY_SECONDS = 3,
    // Counters alone are not worth a copy each time, which would wear a card out.
    COPY_SECONDS = 10 * 60,
};

struct job {
    const char *sql;
    int count;
    char *values[VALUE_LIMIT];
};

// Each table holds jobs by subject.
struct writer {
    sqlite3 *database;
    char *folder;
    GThread *thread;
    atomic_bool failing;
    GHashTable *added; // the caller's own

    GMutex lock;
    GCond wake;
    GHashTable *committed;
    bool busy, stopping;
};

static void job_destroy(void *data) {
    struct job *job = data;
    for (int i = 0; i < job->count; i++) {
        g_free(job->values[i]);
    }
    g_free(job);
}

static GHashTable *jobs_create(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, job_destroy);
}

static void jobs_move(GHashTable *from, GHashTable *to) {
    GHashTableIter walk;
    void *subject;
    void *job;
    for (g_hash_table_iter_init(&walk, from); g_hash_table_iter_next(&walk, &subject, &job);) {
        g_hash_table_iter_steal(&walk);
        g_hash_table_replace(to, subject, job);
    }
}

static bool run_job(sqlite3 *database, const struct job *job) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, job->sql, -1, &statement, NULL);
    for (int i = 0; statement && i < job->count; i++) {
        sqlite3_bind_text(statement, i + 1, job->values[i], -1, SQLITE_STATIC);
    }
    bool done = statement && sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_finalize(statement);
    return done;
}

// Sets `*worth_a_copy` if any of them is more than a counter or a line of the log.
static bool run_jobs(struct writer *writer, GHashTable *jobs, bool *worth_a_copy) {
    sqlite3 *database = writer->database;
    bool done = sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK;
    GHashTableIter walk;
    void *subject;
    void *job;
    g_hash_table_iter_init(&walk, jobs);
    while (done && g_hash_table_iter_next(&walk, &subject, &job)) {
        done = run_job(database, job);
        *worth_a_copy |= !g_str_has_prefix(subject, "count ") && !g_str_has_prefix(subject, "log ");
    }
    done = done && sqlite3_exec(database, "COMMIT", NULL, NULL, NULL) == SQLITE_OK;
    if (!done && !writer->failing) {
        log_line("cannot write the store in %s: %s", writer->folder, sqlite3_errmsg(database));
    }
    if (!done) {
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    }
    writer->failing = !done;
    return done;
}

// Returns false once it is to stop. Either way `jobs` has taken all that was committed.
static bool wait_for_jobs(struct writer *writer, GHashTable *jobs) {
    g_mutex_lock(&writer->lock);
    writer->busy = g_hash_table_size(jobs) > 0;
    int64_t retry_at = g_get_monotonic_time() + RETRY_SECONDS * G_TIME_SPAN_SECOND;
    while (!writer->stopping && g_hash_table_size(writer->committed) == 0 &&
           (g_cond_wait_until(&writer->wake, &writer->lock, retry_at) || !writer->busy)) {
        retry_at = g_get_monotonic_time() + RETRY_SECONDS * G_TIME_SPAN_SECOND;
    }
    jobs_move(writer->committed, jobs);
    writer->busy = true;
    bool carry_on = !writer->stopping;
    g_mutex_unlock(&writer->lock);
    return carry_on;
}

static void *run(void *data) {
    struct writer *writer = data;
    g_autoptr(GHashTable) jobs = jobs_create();
    int64_t next_copy = 0;
    for (bool carry_on = true; carry_on;) {
        carry_on = wait_for_jobs(writer, jobs);
        bool worth_a_copy = !carry_on || g_get_monotonic_time() > next_copy;
        if (g_hash_table_size(jobs) > 0 && run_jobs(writer, jobs, &worth_a_copy)) {
            g_hash_table_remove_all(jobs);
            if (worth_a_copy) {
                database_keep_copy(writer->database, writer->folder);
                next_copy = g_get_monotonic_time() + COPY_SECONDS * G_TIME_SPAN_SECOND;
            }
        }
    }
    return NULL;
}

struct writer *writer_create(sqlite3 *database, const char *folder) {
    struct writer *writer = g_new0(struct writer, 1);
    writer->database = database;
    writer->folder = g_strdup(folder);
    writer->added = jobs_create();
    writer->committed = jobs_create();
    g_mutex_init(&writer->lock);
    g_cond_init(&writer->wake);
    writer->thread = g_thread_new("store", run, writer);
    return writer;
}

void writer_destroy(struct writer *writer) {
    if (!writer) {
        return;
    }
    g_mutex_lock(&writer->lock);
    jobs_move(writer->added, writer->committed);
    writer->stopping = true;
    g_cond_signal(&writer->wake);
    g_mutex_unlock(&writer->lock);
    g_thread_join(writer->thread);
    sqlite3_close(writer->database);
    g_hash_table_unref(writer->added);
    g_hash_table_unref(writer->committed);
    g_mutex_clear(&writer->lock);
    g_cond_clear(&writer->wake);
    g_free(writer->folder);
    g_free(writer);
}

void writer_add(struct writer *writer, const char *subject, const char *sql, int count,
                const char *const *values) {
    g_assert(count <= VALUE_LIMIT);
    struct job *job = g_new0(struct job, 1);
    *job = (struct job){.sql = sql, .count = count};
    for (int i = 0; i < count; i++) {
        job->values[i] = g_strdup(values[i]);
    }
    g_hash_table_replace(writer->added, g_strdup(subject), job);
}

void writer_commit(struct writer *writer) {
    if (g_hash_table_size(writer->added) > 0) {
        g_mutex_lock(&writer->lock);
        jobs_move(writer->added, writer->committed);
        g_cond_signal(&writer->wake);
        g_mutex_unlock(&writer->lock);
    }
}

bool writer_is_failing(const struct writer *writer) {
    return writer->failing;
}

bool writer_is_idle(struct writer *writer) {
    g_mutex_lock(&writer->lock);
    bool idle = !writer->busy && g_hash_table_size(writer->committed) == 0;
    g_mutex_unlock(&writer->lock);
    return idle;
}
