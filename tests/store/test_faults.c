// Runs each thing that the store does over and over, with an error at the first call, then at the
// second, and so on. Each time, nothing stored may be lost, the error must be reported, and the
// store must recover. faults.h injects the errors.
#include <ftw.h>
#include <stdio.h>

#include "base/log.h"
#include "store/backup.h"
#include "store/faults.h"
#include "store/stores.h"

enum {
    // Every call fails once as a passing error. Only one allocation and one lasting error in so
    // many is tried, unless EVERY_FAULT is set.
    ALLOCATION_STRIDE = 43,
    LASTING_STRIDE = 7,
};

// This is a store as schema 1 had it. The long replay takes several pages.
#define OLD_STORE                                                                                  \
    "CREATE TABLE facts (kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,"              \
    "  PRIMARY KEY (kind, key)) WITHOUT ROWID;"                                                    \
    "CREATE TABLE scores (id INTEGER PRIMARY KEY, game TEXT NOT NULL, rules TEXT NOT NULL,"        \
    "  difficulty TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, date TEXT,"           \
    "  replay TEXT NOT NULL);"                                                                     \
    "INSERT INTO facts VALUES ('count', 'coins', '10'), ('panel', 'a', 'old');"                    \
    "INSERT INTO scores VALUES (1, 'snake', 'arcade', 'normal', 'ONE', 70, NULL, 'r1'),"           \
    "  (2, 'snake', 'arcade', 'normal', 'TWO', 50, '2026-01-02', hex(zeroblob(5000)));"            \
    "PRAGMA user_version = 1"

static GBytes *old_store, *current_store, *noise;
static const char *folder, *path, *copy_path;
static atomic_int lines_logged;

// The test that is running starts from these files, of which NULL ones are missing.
static GBytes *start_file, *start_copy;
// These summarize the store at the start, after play(), and after the new score has been named.
static char *summaries[3];

static void count_line(const char *line G_GNUC_UNUSED) {
    lines_logged++;
}

static int remove_unless_top(const char *name, const struct stat *status G_GNUC_UNUSED,
                             int type G_GNUC_UNUSED, struct FTW *place) {
    return place->level > 0 ? remove(name) : 0;
}

static void lay_out_files(void) {
    assert_int_equal(nftw(folder, remove_unless_top, 8, FTW_DEPTH | FTW_PHYS), 0);
    if (start_file) {
        write_file(path, start_file);
    }
    if (start_copy) {
        write_file(copy_path, start_copy);
    }
}

static int play(struct store *store) {
    store_add_count(store, "coins", 2);
    store_set(store, KIND_MENU_SETTING, "b", "new");
    return store_add_score(store, snake, 60, "???", NULL, "r3");
}

// Sets the starting files, and works out the summaries in a run with no fault.
static void start_from(GBytes *file, GBytes *copy) {
    fault.site = SITE_NONE;
    start_file = file;
    start_copy = copy;
    lay_out_files();
    struct store *store = store_open(folder, true);
    assert_int_equal(store_scores(store)->len, file || copy ? 2 : 0);
    for (int stage = 0, id = 0; stage < COUNT_OF(summaries); stage++) {
        id = stage == 1 ? play(store) : id;
        store_rename_score(store, stage == 2 ? id : 0, "NEW");
        g_free(summaries[stage]);
        summaries[stage] = summary_of(store_contents(store));
    }
    store_close(store);
}

// Ends the fault. An error that SQLite returned to the store must have been logged.
static void end_fault(void) {
    if (fault.has_struck && (fault.site == SITE_BEFORE_CALL || fault.site == SITE_AFTER_CALL)) {
        assert_true(lines_logged > 0);
    }
    fault.site = SITE_NONE;
}

static int stride_of(enum fault_site site, bool is_lasting) {
    int stride = site == SITE_ALLOCATION ? ALLOCATION_STRIDE : is_lasting ? LASTING_STRIDE : 1;
    return g_getenv("EVERY_FAULT") ? 1 : stride;
}

// Runs `scenario` with each fault in turn. Most are tried both as a passing error and as one that
// lasts.
static void with_every_fault(void (*scenario)(void)) {
    for (enum fault_site site = SITE_BEFORE_CALL; site <= SITE_ALLOCATION; site++) {
        int runs = 0;
        bool can_last = site == SITE_BEFORE_CALL || site == SITE_SYSTEM_CALL;
        for (int is_lasting = 0; is_lasting <= can_last; is_lasting++) {
            fault.has_struck = true;
            for (int call = 1; fault.has_struck; call += stride_of(site, is_lasting)) {
                fprintf(stderr, "site %d, call %d, lasting %d\n", site, call, is_lasting);
                lay_out_files();
                lines_logged = 0;
                fault.has_struck = false;
                fault.is_lasting = is_lasting;
                fault.countdown = call;
                fault.site = site;
                scenario();
                runs += fault.has_struck;
            }
        }
        assert_true(runs >= 10);
        print_message("%d faults at site %d\n", runs, site);
    }
}

// Returns the index of the summary that the disk agrees with. The fault is paused meanwhile.
static int stage_on_disk(void) {
    enum fault_site site = atomic_exchange(&fault.site, SITE_NONE);
    struct store *reader = store_open(folder, false);
    g_autofree char *summary = summary_of(store_contents(reader));
    store_close(reader);
    fault.site = site;
    for (int stage = 0; stage < COUNT_OF(summaries); stage++) {
        if (strcmp(summary, summaries[stage]) == 0) {
            return stage;
        }
    }
    fail_msg("the disk holds %s", summary);
    return -1;
}

// A flush either saves up to `stage`, or reports a failure and leaves an earlier stage whole.
static void check_flush(struct store *store, int stage) {
    bool saved = store_flush(store);
    assert_true(saved || (store_is_failing(store) && lines_logged > 0));
    assert_in_range(stage_on_disk(), saved ? stage : 0, stage);
}

static void open_play_and_recover(void) {
    struct store *store = store_open(folder, true);
    if (!store_is_unread(store)) {
        assert_summary(store, summaries[0]);
    }
    assert_true(!store_is_unread(store) || store_is_failing(store));
    int id = play(store);
    check_flush(store, 1);
    store_rename_score(store, id, "NEW");
    check_flush(store, 2);

    end_fault();
    assert_true(store_flush(store));
    assert_summary(store, summaries[2]);
    store_close(store);
    assert_on_disk(folder, summaries[2]);

    // No good file was taken for a damaged one, and the good copy is whole and up to date.
    g_autofree char *aside = g_strdup_printf("%s.damaged-%d", path, start_file == noise ? 2 : 1);
    g_autofree char *copy_aside = g_strconcat(copy_path, ".damaged-1", NULL);
    assert_false(g_file_test(aside, G_FILE_TEST_EXISTS));
    assert_false(g_file_test(copy_aside, G_FILE_TEST_EXISTS));
    assert_int_equal(remove(path), 0);
    assert_on_disk(folder, summaries[2]);
}

TEST(faults_in_creating_a_store) {
    start_from(NULL, NULL);
    with_every_fault(open_play_and_recover);
}

TEST(faults_in_reading_and_writing) {
    start_from(current_store, NULL);
    with_every_fault(open_play_and_recover);
}

TEST(faults_in_migrating) {
    start_from(old_store, old_store);
    with_every_fault(open_play_and_recover);
}

TEST(faults_in_repairing_a_damaged_store) {
    start_from(noise, old_store);
    with_every_fault(open_play_and_recover);
}

TEST(faults_in_restoring_a_missing_store) {
    start_from(NULL, current_store);
    with_every_fault(open_play_and_recover);
}

static void read_only(void) {
    struct store *store = store_open(folder, false);
    end_fault();
    if (store_is_failing(store)) {
        assert_true(lines_logged > 0);
    } else {
        assert_summary(store, summaries[0]);
    }
    store_close(store);
    assert_file_is(start_file ? path : copy_path, old_store);
}

TEST(faults_in_a_reader) {
    start_from(old_store, NULL);
    with_every_fault(read_only);
    start_from(NULL, old_store);
    with_every_fault(read_only);
}

static struct backup taken;

static void assert_latest_backup_is_whole(void) {
    struct backup backup;
    assert_true(backup_read(&backup, folder));
    assert_non_null(contents_get(backup.contents, KIND_CABINET, CABINET_ID));
    contents_set(backup.contents, KIND_CABINET, CABINET_ID, NULL);
    g_autofree char *summary = summary_of(backup.contents);
    assert_string_equal(summary, summaries[0]);
    backup_finish(&backup);
}

static void write_backup(void) {
    bool written = backup_write(&taken, folder, NULL);
    end_fault();
    if (!written) {
        assert_true(lines_logged > 0);
        struct backup backup;
        assert_false(backup_read(&backup, folder));
        backup_finish(&backup);
        assert_true(backup_write(&taken, folder, NULL));
    }
    assert_latest_backup_is_whole();
}

TEST(faults_in_making_a_backup) {
    start_from(current_store, NULL);
    lay_out_files();
    struct settings *settings = settings_create();
    struct store *store = store_open(folder, false);
    taken = backup_take(store, settings, NULL);
    store_close(store);
    settings_destroy(settings);
    with_every_fault(write_backup);
    backup_finish(&taken);
}

static void read_backup(void) {
    struct backup backup;
    bool was_read = backup_read(&backup, testing_path("drive"));
    end_fault();
    assert_true(was_read || lines_logged > 0);
    if (!was_read) {
        backup_finish(&backup);
        assert_true(backup_read(&backup, testing_path("drive")));
    }
    g_autofree char *summary = summary_of(backup.contents);
    assert_string_equal(summary, summaries[0]);
    backup_finish(&backup);
    assert_file_is(testing_path("drive/marquee-backup-1/marquee.db"), old_store);
}

TEST(faults_in_reading_a_backup) {
    start_from(old_store, NULL);
    write_file(testing_path("drive/marquee-backup-1/marquee.db"), old_store);
    testing_file("drive/marquee-backup-1/marquee.ini", "", 0);
    with_every_fault(read_backup);
}

TEST(a_read_only_disk_is_read_as_it_is_and_written_once_it_can_be) {
    start_from(old_store, NULL);
    lay_out_files();
    disk_is_read_only = true;
    struct store *store = store_open(folder, true);
    assert_int_equal(store_status(store), STORE_CANNOT_WRITE);
    assert_summary(store, summaries[0]);
    play(store);
    assert_false(store_flush(store));
    assert_file_is(path, old_store);
    disk_is_read_only = false;
    assert_true(store_flush(store));
    store_close(store);
    assert_on_disk(folder, summaries[1]);
}

TEST(a_file_that_stays_unreadable_gives_way_to_its_good_copy_in_the_end) {
    start_from(current_store, current_store);
    lay_out_files();
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    unreadable_inode = status.st_ino;
    struct store *store = store_open(folder, true);
    assert_int_equal(store_status(store), STORE_UNREADABLE);
    play(store);
    int attempts = 0;
    while (attempts < 100 && !store_flush(store)) {
        attempts++;
    }
    unreadable_inode = 0;
    assert_in_range(attempts, 10, 20);
    assert_int_equal(store_status(store), STORE_RESTORED);
    store_close(store);
    assert_on_disk(folder, summaries[1]);
    assert_file_is(testing_path("data/marquee.db.damaged-1"), current_store);
}

static int set_up(void **unused G_GNUC_UNUSED) {
    // Thousands of files are replaced, and a disk would make the test wait for each.
    if (access("/dev/shm", W_OK) == 0) {
        g_setenv("TMPDIR", "/dev/shm", FALSE);
    }
    assert_true(faults_install());
    log_listen(count_line);
    folder = testing_path("data");
    path = testing_path("data/marquee.db");
    copy_path = testing_path("data/marquee.db.good");
    noise = g_bytes_new_take(g_strnfill(5000, 'x'), 5000);
    run_sql(path, OLD_STORE);
    old_store = read_file(path);
    store_close(store_open(folder, true));
    current_store = read_file(path);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        T(faults_in_creating_a_store),
        T(faults_in_reading_and_writing),
        T(faults_in_migrating),
        T(faults_in_repairing_a_damaged_store),
        T(faults_in_restoring_a_missing_store),
        T(faults_in_a_reader),
        T(faults_in_making_a_backup),
        T(faults_in_reading_a_backup),
        T(a_read_only_disk_is_read_as_it_is_and_written_once_it_can_be),
        T(a_file_that_stays_unreadable_gives_way_to_its_good_copy_in_the_end),
    };
    return cmocka_run_group_tests(tests, set_up, testing_remove_files);
}
