#include "store/backup.h"

#include <string.h>
#include <sys/stat.h>

#include "base/log.h"
#include "config/settings_file.h"
#include "config/text_file.h"
#include "store/saved_settings.h"
#include "store/sqlite/database.h"

#define FOLDER_PREFIX "marquee-backup-"

enum {
    INI_LIMIT_KIB = 1024,
    BUSY_MS = 2000,
};

struct backup backup_take(const struct store *store, const struct settings *settings) {
    return (struct backup){contents_copy(store_contents(store)),
                           settings_file_format_changes(&settings->sections)};
}

void backup_finish(struct backup *backup) {
    contents_unref(backup->contents);
    g_free(backup->ini);
    *backup = (struct backup){0};
}

// Returns the highest number of a backup on the drive, or 0 if there is none. A backup is complete
// if it has its marquee.ini, which is written last.
static int latest_number(const char *drive, bool only_complete) {
    guint64 latest = 0;
    g_autoptr(GDir) folder = g_dir_open(drive, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *ini = g_build_filename(drive, name, "marquee.ini", NULL);
        guint64 number = 0;
        if (g_str_has_prefix(name, FOLDER_PREFIX) &&
            (!only_complete || g_file_test(ini, G_FILE_TEST_EXISTS))) {
            g_ascii_string_to_unsigned(name + strlen(FOLDER_PREFIX), 10, 0, 999999, &number, NULL);
        }
        latest = MAX(latest, number);
    }
    return (int)latest;
}

static bool write_database(const struct contents *contents, const char *folder) {
    struct database *database = database_create(folder, BUSY_MS);
    bool rebuilt = false;
    bool is_uncertain = false;
    g_autoptr(contents_auto) empty = database_connect(database, &rebuilt);
    g_autoptr(GArray) everything = empty ? contents_compare(empty, contents) : NULL;
    bool written = empty && database_write(database, contents, everything, &is_uncertain);
    // The backup is complete without a good copy, for which the drive may have no room.
    if (written) {
        database_renew_copy(database);
    }
    database_destroy(database);
    return written;
}

static bool write_replays(const struct contents *contents, const char *folder) {
    g_autofree char *replays = g_build_filename(folder, "replays", NULL);
    for (guint i = 0; i < contents->scores->len; i++) {
        const struct score *score = contents->scores->pdata[i];
        g_autofree char *path = score_export_replay(score, contents_rank(contents, score), replays);
        if (!path) {
            return false;
        }
    }
    return true;
}

static bool write_ini(const char *text, const char *folder) {
    g_autofree char *path = g_build_filename(folder, "marquee.ini", NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text, -1, &error)) {
        log_line("%s", error->message);
    }
    return !error;
}

bool backup_write(const struct backup *backup, const char *drive) {
    g_autofree char *folder =
        g_strdup_printf("%s/" FOLDER_PREFIX "%d", drive, latest_number(drive, false) + 1);
    // This fails if the folder exists, so a drive that could not be listed loses no backup.
    if (mkdir(folder, 0755) != 0) {
        log_errno("cannot make the folder %s", folder);
        return false;
    }
    return write_database(backup->contents, folder) && write_replays(backup->contents, folder) &&
           write_ini(backup->ini, folder);
}

static char *read_ini(const char *folder) {
    g_autofree char *path = g_build_filename(folder, "marquee.ini", NULL);
    struct problems problems = {0};
    g_auto(GStrv) lines = text_file_read(path, INI_LIMIT_KIB, &problems);
    problems_print(&problems);
    problems_finish(&problems);
    return lines ? g_strjoinv("\n", lines) : NULL;
}

static struct contents *read_database(const char *folder) {
    struct database *database = database_create(folder, BUSY_MS);
    struct database_reading reading = database_read(database, true);
    database_destroy(database);
    if (reading.source == SOURCE_DATABASE || reading.status == STORE_RESTORED) {
        return reading.contents;
    }
    log_line("%s: %s", folder,
             reading.status == STORE_OK ? "there is no store in this backup"
                                        : store_status_text(reading.status));
    contents_unref(reading.contents);
    return NULL;
}

bool backup_read(struct backup *backup, const char *drive) {
    *backup = (struct backup){0};
    int number = latest_number(drive, true);
    if (number == 0) {
        log_line("there is no complete backup in %s", drive);
        return false;
    }
    g_autofree char *folder = g_strdup_printf("%s/" FOLDER_PREFIX "%d", drive, number);
    *backup = (struct backup){read_database(folder), read_ini(folder)};
    return backup->contents && backup->ini;
}

// Returns how many of the first `length` scores record the same result as `score`.
static int count_same(const GPtrArray *scores, guint length, const struct score *score) {
    int count = 0;
    for (guint i = 0; i < length; i++) {
        count += score_same_result(scores->pdata[i], score);
    }
    return count;
}

// Names are not compared, since a score may have been named after the backup was made. Results are
// counted instead, because two players who draw have the same one.
static void restore_scores(const struct contents *contents, struct store *store) {
    for (guint i = 0; i < contents->scores->len; i++) {
        const struct score *score = contents->scores->pdata[i];
        const GPtrArray *stored = store_scores(store);
        if (store_qualifies(store, score->table, score->points) &&
            count_same(stored, stored->len, score) < count_same(contents->scores, i + 1, score)) {
            store_add_score(store, score->table, score->points, score->name, score->date,
                            score->replay);
        }
    }
}

static void restore_mappings(const struct contents *contents, struct store *store) {
    g_auto(GStrv) addresses = contents_keys(contents, KIND_MAPPING);
    for (char **address = addresses; *address; address++) {
        store_set(store, KIND_MAPPING, *address, contents_get(contents, KIND_MAPPING, *address));
    }
}

static void restore_books(const struct contents *contents, struct store *store) {
    g_auto(GStrv) keys = contents_keys(contents, KIND_COUNT);
    for (char **key = keys; *key; key++) {
        if (strcmp(*key, "coins") == 0 || g_str_has_prefix(*key, "plays.") ||
            g_str_has_prefix(*key, "seconds.")) {
            store_raise_count(store, *key, contents_count(contents, *key));
        }
    }
}

static void restore_settings(const char *ini, struct store *store, struct settings *settings,
                             struct settings *scratch) {
    struct problems problems = {0};
    g_auto(GStrv) lines = text_file_split(ini);
    settings_file_parse(&scratch->sections, "the backup's marquee.ini", lines, &problems);
    for (int i = 0; i < settings->sections.count; i++) {
        struct section *section = settings->sections.list[i];
        const struct section *backed_up = scratch->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            // If the file has a mistake, a setting that it lacks may not have been at its default.
            bool is_known = problems.count == 0 || backed_up->origins[row] == ORIGIN_FILE;
            g_autofree char *current = section_format(section, row);
            g_autofree char *value = section_format(backed_up, row);
            if (is_known && strcmp(current, value) != 0) {
                saved_settings_change(store, section, section->rows[row].key, value);
            }
        }
    }
    problems_print(&problems);
    problems_finish(&problems);
}

void backup_restore(const struct backup *backup, struct store *store, struct settings *settings,
                    struct settings *scratch) {
    restore_scores(backup->contents, store);
    restore_mappings(backup->contents, store);
    restore_books(backup->contents, store);
    restore_settings(backup->ini, store, settings, scratch);
}
