#include "store/sqlite/sql.h"

#include "base/log.h"

void sql_log_once(GHashTable *logged, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_hash_table_add(logged, g_strdup(message))) {
        log_line("%s", message);
    }
}

// Returns true if `result` is SQLITE_OK, and otherwise reports it.
static bool check(struct sql *sql, int result) {
    if (result != SQLITE_OK) {
        bool has_detail = sql->handle && sqlite3_extended_errcode(sql->handle) == result;
        sql_log_once(sql->logged, "%s: %s", sql->name,
                     has_detail ? sqlite3_errmsg(sql->handle) : sqlite3_errstr(result));
        sql->error = result;
    }
    return result == SQLITE_OK;
}

bool sql_set_busy_ms(struct sql *sql, int busy_ms) {
    return check(sql, sqlite3_busy_timeout(sql->handle, busy_ms));
}

bool sql_open(struct sql *sql, const char *path, bool create, int busy_ms) {
    // Even a reader must be able to roll back what a power cut left half written. SQLite falls back
    // to reading if the file cannot be written.
    int flags = (sql->is_read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                SQLITE_OPEN_EXRESCODE | (create ? SQLITE_OPEN_CREATE : 0);
    return check(sql, sqlite3_open_v2(path, &sql->handle, flags, NULL)) &&
           sql_set_busy_ms(sql, busy_ms);
}

void sql_close(struct sql *sql) {
    if (sql->handle) {
        check(sql, sqlite3_close_v2(g_steal_pointer(&sql->handle)));
    }
}

bool sql_check_writable(struct sql *sql) {
    return check(sql, sqlite3_db_readonly(sql->handle, "main") ? SQLITE_READONLY : SQLITE_OK);
}

bool sql_run(struct sql *sql, const char *statements) {
    return check(sql, sqlite3_exec(sql->handle, statements, NULL, NULL, NULL));
}

bool sql_run_with(struct sql *sql, const char *statement, int count, const char *const *values) {
    sqlite3_stmt *prepared = NULL;
    bool ok = check(sql, sqlite3_prepare_v2(sql->handle, statement, -1, &prepared, NULL));
    for (int i = 0; ok && i < count; i++) {
        ok = check(sql, sqlite3_bind_text(prepared, i + 1, values[i], -1, SQLITE_STATIC));
    }
    if (ok) {
        int result = sqlite3_step(prepared);
        ok = check(sql, result == SQLITE_DONE ? SQLITE_OK : result);
    }
    // After a failure, finalizing only repeats the error.
    int finalized = sqlite3_finalize(prepared);
    return ok && check(sql, finalized);
}

struct row_reader {
    void (*on_row)(void *data, char **columns);
    void *data;
};

static int read_row(void *data, int count, char **columns, char **names) {
    (void)count;
    (void)names;
    const struct row_reader *reader = data;
    reader->on_row(reader->data, columns);
    return 0;
}

bool sql_query(struct sql *sql, const char *query, void (*on_row)(void *data, char **columns),
               void *data) {
    struct row_reader reader = {on_row, data};
    return check(sql, sqlite3_exec(sql->handle, query, read_row, &reader, NULL));
}

static void read_number(void *number, char **columns) {
    *(int *)number = columns[0] ? (int)g_ascii_strtoll(columns[0], NULL, 10) : 0;
}

bool sql_query_number(struct sql *sql, const char *query, int *number) {
    *number = 0;
    return sql_query(sql, query, read_number, number);
}

bool sql_data_version(struct sql *sql, unsigned *version) {
    return check(sql,
                 sqlite3_file_control(sql->handle, "main", SQLITE_FCNTL_DATA_VERSION, version));
}

bool sql_copy(struct sql *from, struct sql *to) {
    sqlite3_backup *backup = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    if (!backup) {
        // Between two idle connections, the only way for it to fail is a lack of memory.
        return check(from, SQLITE_NOMEM);
    }
    int stepped = sqlite3_backup_step(backup, -1);
    int finished = sqlite3_backup_finish(backup);
    return check(from, stepped == SQLITE_DONE ? finished : stepped);
}

GBytes *sql_serialize(struct sql *sql) {
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(sql->handle, "main", &size, 0);
    return check(sql, bytes ? SQLITE_OK : SQLITE_NOMEM)
               ? g_bytes_new_with_free_func(bytes, (size_t)size, sqlite3_free, bytes)
               : NULL;
}
