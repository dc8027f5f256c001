#include "store/backup.h"

#include <string.h>
#include <sys/stat.h>

#include "base/log.h"
#include "base/owner_files.h"
#include "base/request.h"
#include "config/settings_file.h"
#include "config/text_file.h"
#include "store/sqlite/database.h"

enum {
    INI_LIMIT_KIB = 1024,
    BUSY_MS = 2000,
};

struct backup backup_take(struct store *store, const struct settings *settings, GDateTime *now) {
    if (store_is_incomplete(store)) {
        log_line("no backup is made, because the store could not be read");
        return (struct backup){0};
    }
    const char *id = store_cabinet_id(store);
    const char *name = settings->cabinet.name;
    g_autofree char *time = now ? g_date_time_format(now, "%F  %R") : NULL;
    // A lost drive must not let its finder into the broker, or pass for this cabinet there.
    g_autofree char *changes =
        settings_file_format_changes(&settings->sections, settings->venue.password);
    struct backup backup = {
        .contents = contents_copy(store_contents(store)),
        .ini = g_strdup_printf("# These are the settings of cabinet %s.\n%s", id, changes)};
    contents_set(backup.contents, KIND_CABINET, BACKUP_NAME, name[0] ? name : NULL);
    contents_set(backup.contents, KIND_CABINET, BACKUP_TIME, time);
    contents_set(backup.contents, KIND_CABINET, CABINET_SECRET, NULL);
    contents_set(backup.contents, KIND_FILE_SETTING, "venue.password", NULL);
    contents_set(backup.contents, KIND_MENU_SETTING, "venue.password", NULL);
    return backup;
}

void backup_finish(struct backup *backup) {
    contents_unref(backup->contents);
    g_free(backup->ini);
    *backup = (struct backup){0};
}

static char *folder_of(const char *drive, int number) {
    return g_strdup_printf("%s/" REQUEST_BACKUP_PREFIX "%d", drive, number);
}

// Returns the highest number of a backup on the drive that is less than `limit`, or 0 if there is
// none. A backup is complete if it has its marquee.ini, which is written last.
static int latest_number(const char *drive, int limit, bool only_complete) {
    guint64 latest = 0;
    g_autoptr(GDir) folder = g_dir_open(drive, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *ini = g_build_filename(drive, name, "marquee.ini", NULL);
        guint64 number = 0;
        if (g_str_has_prefix(name, REQUEST_BACKUP_PREFIX) &&
            (!only_complete || g_file_test(ini, G_FILE_TEST_EXISTS))) {
            g_ascii_string_to_unsigned(name + strlen(REQUEST_BACKUP_PREFIX), 10, 0, 999999, &number,
                                       NULL);
        }
        latest = number < (guint64)limit ? MAX(latest, number) : latest;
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

bool backup_write(struct backup *backup, const char *drive, const char *owner_folder) {
    if (!backup->contents) {
        return false;
    }
    backup->number = latest_number(drive, G_MAXINT, false) + 1;
    g_autofree char *folder = folder_of(drive, backup->number);
    // This fails if the folder exists, so a drive that could not be listed loses no backup.
    if (mkdir(folder, 0755) != 0) {
        log_errno("cannot make the folder %s", folder);
        return false;
    }
    if (!write_database(backup->contents, folder) || !write_replays(backup->contents, folder)) {
        return false;
    }
    // A card that has begun to fail is no reason to go without a backup of the rest.
    backup->lacks_files = owner_folder && !owner_files_back_up(owner_folder, folder);
    return write_ini(backup->ini, folder);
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

bool backup_read_older(struct backup *backup, const char *drive, int number) {
    *backup = (struct backup){0};
    while ((number = latest_number(drive, number, true)) > 0) {
        g_autofree char *folder = folder_of(drive, number);
        *backup = (struct backup){read_database(folder), read_ini(folder), .number = number};
        if (backup->contents && backup->ini) {
            backup->file_count = owner_files_count(folder);
            return true;
        }
        backup_finish(backup);
    }
    return false;
}

bool backup_read(struct backup *backup, const char *drive) {
    bool found = backup_read_older(backup, drive, G_MAXINT);
    if (!found) {
        log_line("there is no complete backup in %s", drive);
    }
    return found;
}

char *backup_find(const struct backup *backup, const char *drive) {
    g_autofree char *folder = folder_of(drive, backup->number);
    g_autofree char *ini = read_ini(folder);
    return g_strcmp0(ini, backup->ini) == 0 ? g_steal_pointer(&folder) : NULL;
}
