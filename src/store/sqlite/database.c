#include "store/sqlite/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"
#include "store/sqlite/migrations.h"
#include "store/sqlite/rows.h"

enum {
    // After so many read errors in a row, the file is taken to lie on a bad part of the disk.
    READ_ERROR_LIMIT = 20,
};

struct database {
    char *folder, *path, *copy_path;
    int busy_ms;
    GHashTable *logged; // These messages have been logged since the last successful write.
    int folder_lock;
    struct sql file;       // It is open only while the database is connected.
    unsigned data_version; // This is the file's, as it was last read or written.
    enum store_status failure, repair;
    bool has_connected, rebuilt, is_read_only;
    int read_errors;
};

enum condition {
    CONDITION_GOOD,
    CONDITION_EMPTY, // The file is missing, or has no tables.
    CONDITION_NEWER,
    CONDITION_DAMAGED,
    CONDITION_LOCKED,
    CONDITION_READ_ERROR,
    CONDITION_UNWRITABLE,
    CONDITION_UNREACHABLE, // Some other error occurred, which says nothing about the file.
};

// A file is copied into memory before it is examined. SQLite's integrity check and its queries can
// report a failed read as corruption, whereas the copy reports it as what it is. An older schema is
// migrated in memory, so reading it does not change the file.
struct snapshot {
    struct sql memory;
    int version; // This is the schema that the file has.
    struct contents *contents;
};

static void snapshot_finish(struct snapshot *snapshot) {
    sql_close(&snapshot->memory);
    g_clear_pointer(&snapshot->contents, contents_unref);
}

typedef struct snapshot snapshot_auto;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(snapshot_auto, snapshot_finish)

static int primary_code(int error) {
    return error & 0xff;
}

// SQLite reports EIO as a corrupt file system.
static bool is_read_error(int error) {
    return error == SQLITE_IOERR_READ || error == SQLITE_IOERR_CORRUPTFS;
}

static enum condition condition_after(int error) {
    switch (primary_code(error)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
        return CONDITION_DAMAGED;
    case SQLITE_BUSY:
        return CONDITION_LOCKED;
    default:
        return is_read_error(error) ? CONDITION_READ_ERROR : CONDITION_UNREACHABLE;
    }
}

static enum store_status status_of(enum condition condition) {
    return condition == CONDITION_NEWER        ? STORE_NEWER
           : condition == CONDITION_LOCKED     ? STORE_IN_USE
           : condition == CONDITION_UNWRITABLE ? STORE_CANNOT_WRITE
                                               : STORE_UNREADABLE;
}

static enum condition take_snapshot(struct sql *file, struct snapshot *snapshot) {
    snapshot_finish(snapshot);
    struct sql *memory = &snapshot->memory;
    *memory = (struct sql){.name = file->name, .logged = file->logged};
    if (!sql_open(memory, ":memory:", true, 0)) {
        return CONDITION_UNREACHABLE;
    }
    if (!sql_copy(file, memory)) {
        return condition_after(file->error);
    }
    if (!migrations_find_version(memory, &snapshot->version)) {
        return condition_after(memory->error);
    }
    if (snapshot->version == 0 || snapshot->version > migrations_latest_version()) {
        return snapshot->version == 0 ? CONDITION_EMPTY : CONDITION_NEWER;
    }
    int faults = 0;
    if (!sql_query_number(
            memory, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'",
            &faults)) {
        return condition_after(memory->error);
    }
    if (faults > 0) {
        sql_log_once(file->logged, "%s fails SQLite's integrity check", file->name);
        return CONDITION_DAMAGED;
    }
    return migrations_run(memory, snapshot->version) ? CONDITION_GOOD
                                                     : condition_after(memory->error);
}

// Takes a snapshot and, if it is good, reads its contents.
static enum condition load(struct sql *file, struct snapshot *snapshot) {
    enum condition condition = take_snapshot(file, snapshot);
    if (condition != CONDITION_GOOD) {
        return condition;
    }
    snapshot->contents = rows_read(&snapshot->memory);
    return snapshot->contents ? CONDITION_GOOD : condition_after(snapshot->memory.error);
}

// A file that cannot be looked at, for want of permission or through a read error, is not missing.
static bool is_missing(const char *path) {
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

static enum condition load_path(struct database *database, const char *path,
                                struct snapshot *snapshot) {
    if (is_missing(path)) {
        return CONDITION_EMPTY;
    }
    struct sql file = {
        .name = path, .logged = database->logged, .is_read_only = database->is_read_only};
    enum condition condition = sql_open(&file, path, false, database->busy_ms)
                                   ? load(&file, snapshot)
                                   : CONDITION_UNREACHABLE;
    sql_close(&file);
    return condition;
}

struct database *database_create(const char *folder, int busy_ms) {
    struct database *database = g_new0(struct database, 1);
    database->folder = g_strdup(folder);
    database->path = g_build_filename(folder, DATABASE_NAME, NULL);
    database->copy_path = g_strconcat(database->path, ".good", NULL);
    database->busy_ms = busy_ms;
    database->logged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    database->folder_lock = -1;
    database->file = (struct sql){.name = database->path, .logged = database->logged};
    return database;
}

void database_set_read_only(struct database *database) {
    database->is_read_only = true;
}

void database_set_busy_ms(struct database *database, int busy_ms) {
    database->busy_ms = busy_ms;
    // If this fails, the connection only keeps its earlier limit.
    if (database_is_connected(database)) {
        sql_set_busy_ms(&database->file, busy_ms);
    }
}

static void unlock_folder(struct database *database) {
    if (database->folder_lock >= 0) {
        close(database->folder_lock);
        database->folder_lock = -1;
    }
}

void database_destroy(struct database *database) {
    sql_close(&database->file);
    unlock_folder(database);
    g_hash_table_unref(database->logged);
    g_free(database->folder);
    g_free(database->path);
    g_free(database->copy_path);
    g_free(database);
}

struct database_reading database_read(struct database *database, bool try_copy) {
    g_auto(snapshot_auto) snapshot = {0};
    enum condition condition = load_path(database, database->path, &snapshot);
    if (condition == CONDITION_GOOD) {
        return (struct database_reading){contents_ref(snapshot.contents), SOURCE_DATABASE,
                                         STORE_OK};
    }
    bool is_empty = condition == CONDITION_EMPTY;
    enum condition of_copy =
        try_copy ? load_path(database, database->copy_path, &snapshot) : CONDITION_UNREACHABLE;
    if (of_copy == CONDITION_GOOD) {
        // Beside a newer store, a copy that can be read is out of date. Its settings are still the
        // best guess, but its scores are not the top tens.
        if (condition == CONDITION_NEWER) {
            g_ptr_array_set_size(snapshot.contents->scores, 0);
        }
        return (struct database_reading){contents_ref(snapshot.contents), SOURCE_GOOD_COPY,
                                         is_empty ? STORE_RESTORED : status_of(condition)};
    }
    if (is_empty && of_copy == CONDITION_EMPTY) {
        return (struct database_reading){contents_create(), SOURCE_NO_STORE, STORE_OK};
    }
    return (struct database_reading){NULL, SOURCE_UNKNOWN,
                                     status_of(is_empty ? of_copy : condition)};
}

// Disconnects, which rolls back any open transaction, and returns false.
static bool fail(struct database *database, enum store_status status) {
    sql_close(&database->file);
    database->failure = status;
    return false;
}

static bool fail_to_write(struct database *database) {
    bool is_locked = primary_code(database->file.error) == SQLITE_BUSY;
    return fail(database, is_locked ? STORE_IN_USE : STORE_CANNOT_WRITE);
}

static bool fail_with_errno(struct database *database, const char *action, const char *path) {
    sql_log_once(database->logged, "cannot %s %s: %s", action, path, g_strerror(errno));
    return fail(database, STORE_CANNOT_WRITE);
}

// The lock keeps a second cabinet from saving into the same folder.
static bool lock_folder(struct database *database) {
    struct stat locked;
    struct stat named;
    if (database->folder_lock >= 0 && fstat(database->folder_lock, &locked) == 0 &&
        stat(database->folder, &named) == 0 && locked.st_dev == named.st_dev &&
        locked.st_ino == named.st_ino) {
        return true;
    }
    unlock_folder(database);
    if (!database->has_connected && g_mkdir_with_parents(database->folder, 0755) != 0) {
        return fail_with_errno(database, "make the folder", database->folder);
    }
    database->folder_lock = open(database->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (database->folder_lock < 0) {
        return fail_with_errno(database, "open the folder", database->folder);
    }
    if (flock(database->folder_lock, LOCK_EX | LOCK_NB) != 0) {
        sql_log_once(database->logged, "cannot lock %s: %s", database->folder,
                     errno == EWOULDBLOCK ? "another Marquee is using it" : g_strerror(errno));
        unlock_folder(database);
        return fail(database, STORE_IN_USE);
    }
    return true;
}

// Renames a damaged file, and its journal if it has one, to a name that is not taken.
static bool set_aside(struct database *database, const char *path) {
    g_autofree char *aside = NULL;
    for (int number = 1; !aside || g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, number);
    }
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    g_autofree char *journal_aside = g_strconcat(aside, "-journal", NULL);
    if ((rename(journal, journal_aside) != 0 && errno != ENOENT) || rename(path, aside) != 0) {
        return fail_with_errno(database, "set aside the damaged", path);
    }
    log_line("%s is damaged, and has been set aside as %s", path, aside);
    return true;
}

// The new file takes the place of any old one in one step, once it is on the disk.
static bool save_snapshot(struct database *database, struct snapshot *snapshot, const char *path) {
    g_autoptr(GBytes) bytes = sql_serialize(&snapshot->memory);
    g_autoptr(GError) error = NULL;
    if (bytes && !g_file_set_contents_full(
                     path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0644, &error)) {
        // The message names a temporary file, which differs each time.
        sql_log_once(database->logged, "cannot write %s%s", path,
                     strrchr(error->message, ':') ? strrchr(error->message, ':') : "");
    }
    return bytes && !error;
}

// Deals with a marquee.db that is empty, damaged or lastingly unreadable. The good copy takes its
// place if there is one. Nothing is touched until the state of the copy is known.
static bool repair(struct database *database, enum condition condition) {
    sql_close(&database->file);
    g_auto(snapshot_auto) copy = {0};
    enum condition of_copy = load_path(database, database->copy_path, &copy);
    bool has_copy = of_copy == CONDITION_GOOD;
    if (!has_copy && of_copy != CONDITION_EMPTY && of_copy != CONDITION_DAMAGED) {
        return fail(database, status_of(of_copy));
    }
    if (!has_copy && condition == CONDITION_READ_ERROR) {
        return fail(database, STORE_UNREADABLE);
    }
    if ((condition != CONDITION_EMPTY && !set_aside(database, database->path)) ||
        (of_copy == CONDITION_DAMAGED && !set_aside(database, database->copy_path))) {
        return false;
    }
    if (has_copy && !save_snapshot(database, &copy, database->path)) {
        return fail(database, STORE_CANNOT_WRITE);
    }
    if (condition != CONDITION_EMPTY || of_copy != CONDITION_EMPTY) {
        database->repair = has_copy ? STORE_RESTORED : STORE_REPLACED;
    }
    database->rebuilt = true;
    return true;
}

static enum condition open_and_load(struct database *database, struct snapshot *snapshot) {
    struct sql *file = &database->file;
    if (sql_open(file, database->path, true, database->busy_ms) && sql_check_writable(file)) {
        return load(file, snapshot);
    }
    // Opening a file reads its header.
    return is_read_error(file->error) ? CONDITION_READ_ERROR : CONDITION_UNWRITABLE;
}

// Leaves the file open, and `snapshot` either good or empty.
static bool open_and_repair(struct database *database, struct snapshot *snapshot) {
    // When a store vanishes, its disk has gone. A new store on the mount point would be hidden,
    // with all that was saved in it, when the disk came back.
    if (database->has_connected && !database->rebuilt && is_missing(database->path) &&
        is_missing(database->copy_path)) {
        return fail_with_errno(database, "find", database->path);
    }
    enum condition condition = open_and_load(database, snapshot);
    database->read_errors = condition == CONDITION_READ_ERROR ? database->read_errors + 1 : 0;
    if (condition == CONDITION_EMPTY || condition == CONDITION_DAMAGED ||
        database->read_errors >= READ_ERROR_LIMIT) {
        if (!repair(database, condition)) {
            return false;
        }
        condition = open_and_load(database, snapshot);
    }
    return condition == CONDITION_GOOD || condition == CONDITION_EMPTY ||
           fail(database, status_of(condition));
}

static bool connect_file(struct database *database, struct snapshot *snapshot) {
    struct sql *file = &database->file;
    if (!lock_folder(database) || !open_and_repair(database, snapshot)) {
        return false;
    }
    // With a rollback journal, only EXTRA keeps a commit through a power cut. The empty transaction
    // finds out now whether another program holds a lock that would block writing.
    if (!sql_data_version(file, &database->data_version) ||
        !sql_run(file, "PRAGMA synchronous = EXTRA; BEGIN EXCLUSIVE; ROLLBACK")) {
        return fail_to_write(database);
    }
    if (snapshot->version == migrations_latest_version()) {
        return true;
    }
    if (!migrations_run(file, snapshot->version)) {
        return fail_to_write(database);
    }
    enum condition condition = load(file, snapshot);
    if (condition != CONDITION_GOOD) {
        return fail(database, status_of(condition));
    }
    return sql_data_version(file, &database->data_version) || fail_to_write(database);
}

struct contents *database_connect(struct database *database, bool *rebuilt) {
    g_auto(snapshot_auto) snapshot = {0};
    if (!connect_file(database, &snapshot)) {
        return NULL;
    }
    *rebuilt = database->rebuilt;
    database->rebuilt = false;
    database->has_connected = true;
    database->failure = STORE_OK;
    return contents_ref(snapshot.contents);
}

bool database_is_connected(const struct database *database) {
    return database->file.handle;
}

bool database_has_other_cabinet(const struct database *database) {
    return database->failure == STORE_IN_USE && database->folder_lock < 0;
}

enum store_status database_status(const struct database *database) {
    return database->failure != STORE_OK ? database->failure : database->repair;
}

bool database_write(struct database *database, const struct contents *contents,
                    const GArray *differences, bool *is_uncertain) {
    struct sql *file = &database->file;
    unsigned version = 0;
    *is_uncertain = false;
    if (!sql_run(file, "BEGIN IMMEDIATE") || !sql_data_version(file, &version)) {
        return fail_to_write(database);
    }
    if (version != database->data_version) {
        sql_log_once(database->logged, "%s has been changed by another program", database->path);
        return fail(database, STORE_IN_USE);
    }
    if (!rows_write(file, contents, differences)) {
        return fail_to_write(database);
    }
    if (!sql_run(file, "COMMIT") || !sql_data_version(file, &database->data_version)) {
        *is_uncertain = primary_code(file->error) != SQLITE_BUSY;
        return fail_to_write(database);
    }
    g_hash_table_remove_all(database->logged);
    return true;
}

bool database_renew_copy(struct database *database) {
    g_auto(snapshot_auto) snapshot = {0};
    enum condition condition = take_snapshot(&database->file, &snapshot);
    if (condition == CONDITION_DAMAGED || condition == CONDITION_EMPTY) {
        return fail(database, STORE_UNREADABLE);
    }
    return condition == CONDITION_GOOD && save_snapshot(database, &snapshot, database->copy_path);
}
