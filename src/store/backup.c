#include "store/backup.h"

#include <string.h>

#include "base/log.h"
#include "config/settings_file.h"
#include "config/text_file.h"
#include "store/kept_settings.h"

#define PREFIX "marquee-backup-"

enum {
    INI_LIMIT_KIB = 1024,
};

static bool has_score(const struct store *store, const struct score *wanted) {
    const struct score *top[TOP_TEN];
    for (int rank = store_top_ten(store, store_table_of(wanted), top) - 1; rank >= 0; rank--) {
        if (top[rank]->points == wanted->points && strcmp(top[rank]->name, wanted->name) == 0 &&
            strcmp(top[rank]->replay, wanted->replay) == 0) {
            return true;
        }
    }
    return false;
}

static void merge_scores(const struct store *from, struct store *to) {
    const GPtrArray *scores = store_scores(from);
    for (guint i = 0; i < scores->len; i++) {
        const struct score *score = scores->pdata[i];
        if (store_qualifies(to, store_table_of(score), score->points) && !has_score(to, score)) {
            store_add_score(to, store_table_of(score), score->points, score->name, score->date,
                            score->replay);
        }
    }
}

static void copy_facts(const struct store *from, struct store *to, const char *kind) {
    g_auto(GStrv) keys = store_fact_keys(from, kind);
    for (char **key = keys; *key; key++) {
        store_set_fact(to, kind, *key, store_fact(from, kind, *key));
    }
}

static void copy_all(const struct store *from, struct store *to) {
    static const char *const kinds[] = {FACT_COUNT,   FACT_FILE,    FACT_PANEL,
                                        FACT_MAPPING, FACT_OFFERED, FACT_LOG};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        copy_facts(from, to, kinds[i]);
    }
    merge_scores(from, to);
}

struct backup backup_take(const struct store *store, const struct settings *settings) {
    struct backup backup = {store_open(NULL, true),
                            settings_file_format_changes(&settings->sections)};
    copy_all(store, backup.store);
    return backup;
}

void backup_finish(struct backup *backup) {
    store_close(backup->store);
    g_free(backup->ini);
    *backup = (struct backup){0};
}

// Or 0. With `whole`, a backup that was cut short is passed over: its marquee.ini comes last.
static int latest_number(const char *stick, bool whole) {
    guint64 latest = 0;
    g_autoptr(GDir) folder = g_dir_open(stick, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *ini = g_build_filename(stick, name, "marquee.ini", NULL);
        guint64 number = 0;
        if (g_str_has_prefix(name, PREFIX) && (!whole || g_file_test(ini, G_FILE_TEST_EXISTS))) {
            g_ascii_string_to_unsigned(name + strlen(PREFIX), 10, 0, 999999, &number, NULL);
        }
        latest = MAX(latest, number);
    }
    return (int)latest;
}

static bool write_file(const char *path, const char *text) {
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text, -1, &error)) {
        log_line("%s", error->message);
    }
    return !error;
}

char *backup_export_replay(const char *folder, const struct score *score, int rank) {
    g_autofree char *name =
        g_strdup_printf("%s-%s-%s-%02d.replay", score->game, score->rules, score->difficulty, rank);
    g_autofree char *path = g_build_filename(folder, g_strdelimit(name, "/", '_'), NULL);
    g_mkdir_with_parents(folder, 0755);
    return write_file(path, score->replay) ? g_steal_pointer(&path) : NULL;
}

static bool write_store(const struct store *store, const char *folder) {
    struct store *copy = store_open(folder, true);
    copy_all(store, copy);
    store_commit(copy);
    while (store_is_saving(copy) && store_trouble(copy) == STORE_FINE) {
        g_usleep(G_USEC_PER_SEC / 100);
    }
    bool written = store_trouble(copy) == STORE_FINE;
    store_close(copy);
    return written;
}

bool backup_write(const struct backup *backup, const char *stick) {
    g_autofree char *folder =
        g_strdup_printf("%s/" PREFIX "%d", stick, latest_number(stick, false) + 1);
    g_autofree char *replays = g_build_filename(folder, "replays", NULL);
    g_autofree char *ini = g_build_filename(folder, "marquee.ini", NULL);
    bool written = write_store(backup->store, folder);
    const GPtrArray *scores = store_scores(backup->store);
    for (guint i = 0; written && i < scores->len; i++) {
        const struct score *score = scores->pdata[i];
        g_autofree char *path =
            backup_export_replay(replays, score, store_rank(backup->store, score));
        written = path;
    }
    return written && write_file(ini, backup->ini);
}

bool backup_read(struct backup *backup, const char *stick) {
    g_autofree char *folder = g_strdup_printf("%s/" PREFIX "%d", stick, latest_number(stick, true));
    g_autofree char *ini = g_build_filename(folder, "marquee.ini", NULL);
    g_autofree char *database = g_build_filename(folder, DATABASE_NAME, NULL);
    struct problems problems = {0};
    g_auto(GStrv) lines = text_file_read(ini, INI_LIMIT_KIB, &problems);
    problems_finish(&problems);
    *backup = (struct backup){store_open(folder, false), lines ? g_strjoinv("\n", lines) : NULL};
    return backup->ini && store_trouble(backup->store) == STORE_FINE &&
           g_file_test(database, G_FILE_TEST_EXISTS);
}

void backup_restore(const struct backup *backup, struct store *store, struct settings *settings,
                    struct settings *fresh) {
    merge_scores(backup->store, store);
    copy_facts(backup->store, store, FACT_MAPPING);
    g_auto(GStrv) counters = store_fact_keys(backup->store, FACT_COUNT);
    for (char **key = counters; *key; key++) {
        if (strcmp(*key, "coins") == 0 || g_str_has_prefix(*key, "plays.") ||
            g_str_has_prefix(*key, "seconds.")) {
            int gain = store_count(backup->store, *key) - store_count(store, *key);
            store_add_count(store, *key, MAX(gain, 0));
        }
    }
    struct problems problems = {0};
    g_auto(GStrv) lines = text_file_split(backup->ini);
    settings_file_parse(&fresh->sections, "the backup's marquee.ini", lines, &problems);
    for (int i = 0; i < settings->sections.count; i++) {
        struct section *section = settings->sections.list[i];
        const struct section *saved = fresh->sections.list[i];
        for (int row = 0; row < section->count; row++) {
            // A file that has been spoilt says nothing of what it does not set.
            bool meant = problems.count == 0 || saved->origins[row] == ORIGIN_FILE;
            g_autofree char *value = section_format(section, row);
            g_autofree char *saved_value = section_format(saved, row);
            if (meant && strcmp(value, saved_value) != 0) {
                kept_settings_change(store, section, section->rows[row].key, saved_value);
            }
        }
    }
    problems_print(&problems);
    problems_finish(&problems);
}
