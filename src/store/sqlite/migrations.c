#include "store/sqlite/migrations.h"

// The step at index N leads from version N to version N + 1. To change the schema, add a step at
// the end. A step that has been released is never edited.
static const char *const steps[] = {
    "CREATE TABLE facts (kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,"
    "  PRIMARY KEY (kind, key)) WITHOUT ROWID;"
    "CREATE TABLE scores (id INTEGER PRIMARY KEY, game TEXT NOT NULL, rules TEXT NOT NULL,"
    "  difficulty TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, date TEXT,"
    "  replay TEXT NOT NULL)",

    // Every rule set was at version 1 for as long as schema 1 was in use.
    "ALTER TABLE scores ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1",

    // The totals stay among the facts. Whatever these rows do not account for is undated.
    "CREATE TABLE books (date TEXT NOT NULL, game TEXT NOT NULL, coins INTEGER NOT NULL,"
    "  plays INTEGER NOT NULL, continues INTEGER NOT NULL, seconds INTEGER NOT NULL,"
    "  PRIMARY KEY (date, game)) WITHOUT ROWID;"
    "ALTER TABLE scores ADD COLUMN medals INTEGER NOT NULL DEFAULT 0",
};

int migrations_latest_version(void) {
    return COUNT_OF(steps);
}

bool migrations_find_version(struct sql *sql, int *version) {
    int tables = 0;
    if (!sql_query_number(sql, "PRAGMA user_version", version)) {
        return false;
    }
    if (*version > migrations_latest_version()) {
        return true;
    }
    if (!sql_query_number(sql, "SELECT count(*) FROM sqlite_master", &tables)) {
        return false;
    }
    if (tables == 0) {
        *version = 0;
    }
    // A store that was rebuilt from the sqlite3 shell's .dump has tables but no version number.
    return tables == 0 || *version > 0 ||
           sql_query_number(sql,
                            "SELECT 1 + (SELECT count(*) FROM sqlite_master WHERE name = 'books')"
                            "  + count(*) FROM pragma_table_info('scores')"
                            "  WHERE name = 'rules_version'",
                            version);
}

bool migrations_run(struct sql *sql, int version) {
    for (; version < migrations_latest_version(); version++) {
        g_autofree char *transaction = g_strdup_printf(
            "BEGIN IMMEDIATE; %s; PRAGMA user_version = %d; COMMIT", steps[version], version + 1);
        if (!sql_run(sql, transaction)) {
            return false;
        }
    }
    return true;
}
