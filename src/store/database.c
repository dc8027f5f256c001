#include "store/database.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"

#define COPY_NAME DATABASE_NAME ".good"

enum {
    SCHEMA_VERSION = 1,
};

static const char schema[] =
    "BEGIN;"
    "CREATE TABLE facts (kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,"
    "  PRIMARY KEY (kind, key)) WITHOUT ROWID;"
    "CREATE TABLE scores (id INTEGER PRIMARY KEY, game TEXT NOT NULL, rules TEXT NOT NULL,"
    "  difficulty TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, date TEXT,"
    "  replay TEXT NOT NULL);"
    "PRAGMA user_version = 1;"
    "COMMIT;";

// Returns a result code.
static int ask(sqlite3 *database, const char *question, char answer[16]) {
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(database, question, -1, &statement, NULL);
    if (result == SQLITE_OK && (result = sqlite3_step(statement)) == SQLITE_ROW) {
        g_strlcpy(answer, (const char *)sqlite3_column_text(statement, 0), 16);
        result = SQLITE_OK;
    }
    sqlite3_finalize(statement);
    return result;
}

enum condition {
    CONDITION_GOOD,
    CONDITION_EMPTY,
    CONDITION_NEWER,
    CONDITION_DAMAGED,
    CONDITION_UNREACHABLE, // which says nothing against the file itself
};

static enum condition examine(sqlite3 *database) {
    char version[16] = "";
    char pages[16] = "";
    char verdict[16] = "";
    int result = ask(database, "PRAGMA user_version", version);
    if (result == SQLITE_OK && g_ascii_strtoll(version, NULL, 10) > SCHEMA_VERSION) {
        return CONDITION_NEWER;
    }
    result = result ? result : ask(database, "PRAGMA page_count", pages);
    if (result == SQLITE_OK && strcmp(pages, "0") == 0) {
        return CONDITION_EMPTY;
    }
    result = result ? result : ask(database, "PRAGMA integrity_check", verdict);
    result = result ? result
                    : sqlite3_exec(database,
                                   "SELECT kind, key, value FROM facts LIMIT 0;"
                                   "SELECT id, game, rules, difficulty, name, score, date, replay"
                                   "  FROM scores LIMIT 0",
                                   NULL, NULL, NULL);
    if (result == SQLITE_OK) {
        return strcmp(verdict, "ok") == 0 ? CONDITION_GOOD : CONDITION_DAMAGED;
    }
    bool damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
    return damaged ? CONDITION_DAMAGED : CONDITION_UNREACHABLE;
}

static enum condition open_file(const char *path, bool create, sqlite3 **database) {
    // Even a reader must be able to roll back what a power cut left half written.
    int flags = SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0);
    if (sqlite3_open_v2(path, database, flags, NULL) != SQLITE_OK) {
        return CONDITION_UNREACHABLE;
    }
    sqlite3_busy_timeout(*database, 2000);
    // With a rollback journal, only EXTRA keeps a commit through a power cut.
    sqlite3_exec(*database, "PRAGMA synchronous = EXTRA", NULL, NULL, NULL);
    return examine(*database);
}

static bool set_aside(const char *path) {
    g_autofree char *aside = NULL;
    for (int number = 1; !aside || g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", path, number);
    }
    g_autofree char *journal = g_strconcat(path, "-journal", NULL);
    g_autofree char *journal_aside = g_strconcat(aside, "-journal", NULL);
    rename(journal, journal_aside);
    if (rename(path, aside) != 0) {
        log_errno("%s is damaged, and cannot be set aside", path);
        return false;
    }
    log_line("%s is damaged, and has been set aside as %s", path, aside);
    return true;
}

// The new file takes the place of any old one in one step, once it is on the disk.
static bool write_copy(sqlite3 *database, const char *path) {
    size_t size = 0;
    unsigned char *bytes = sqlite3_serialize(database, "main", (sqlite3_int64 *)&size, 0);
    bool written = bytes && g_file_set_contents_full(path, (const char *)bytes, (gssize)size,
                                                     G_FILE_SET_CONTENTS_CONSISTENT |
                                                         G_FILE_SET_CONTENTS_DURABLE,
                                                     0644, NULL);
    sqlite3_free(bytes);
    return written;
}

void database_keep_copy(sqlite3 *database, const char *folder) {
    g_autofree char *path = g_build_filename(folder, COPY_NAME, NULL);
    if (examine(database) == CONDITION_GOOD) {
        write_copy(database, path);
    }
}

// Puts the last good copy in the place of a file that is damaged or has been emptied.
static enum condition repair(const char *folder, const char *path, sqlite3 **database,
                             enum condition condition, enum store_trouble *trouble) {
    g_autofree char *copy_path = g_build_filename(folder, COPY_NAME, NULL);
    sqlite3 *copy = NULL;
    enum condition of_copy = open_file(copy_path, false, &copy);
    bool has_copy = of_copy == CONDITION_GOOD || of_copy == CONDITION_NEWER;
    if (condition == CONDITION_DAMAGED || has_copy) {
        g_clear_pointer(database, sqlite3_close);
        bool moved = (condition == CONDITION_EMPTY || set_aside(path)) &&
                     (of_copy != CONDITION_DAMAGED || set_aside(copy_path));
        condition = moved && (!has_copy || write_copy(copy, path)) ? open_file(path, true, database)
                                                                   : CONDITION_UNREACHABLE;
        *trouble = has_copy ? STORE_RESTORED : STORE_REPLACED;
    }
    sqlite3_close(copy);
    return condition;
}

sqlite3 *database_open(const char *folder, bool writing, enum store_trouble *trouble) {
    g_autofree char *path = g_build_filename(folder, DATABASE_NAME, NULL);
    sqlite3 *database = NULL;
    *trouble = STORE_FINE;
    if (!writing && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        return NULL;
    }
    enum condition condition = open_file(path, writing, &database);
    if (writing && (condition == CONDITION_DAMAGED || condition == CONDITION_EMPTY)) {
        condition = repair(folder, path, &database, condition, trouble);
    }
    if (writing && condition == CONDITION_EMPTY) {
        bool made = sqlite3_exec(database, schema, NULL, NULL, NULL) == SQLITE_OK;
        condition = made ? CONDITION_GOOD : CONDITION_UNREACHABLE;
    }
    if (condition == CONDITION_GOOD) {
        *trouble = writing && sqlite3_db_readonly(database, "main") ? STORE_CANNOT_WRITE : *trouble;
        return database;
    }
    if (condition == CONDITION_NEWER) {
        *trouble = STORE_NEWER;
    } else if (condition != CONDITION_EMPTY) {
        *trouble = writing ? STORE_CANNOT_WRITE : STORE_DAMAGED;
    }
    sqlite3_close(database);
    return NULL;
}
