// When the cause of a fault goes away, the store merges what happened meanwhile with what is on the
// disk. Nothing is lost and nothing is doubled.
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "base/log.h"
#include "store/log_history.h"
#include "store/restore.h"
#include "store/sqlite/writer.h"
#include "store/stores.h"

static const char *folder, *path, *copy_path;

// Makes a store in a new folder, and sets the paths above.
static void make_store(void) {
    static int count;
    g_autofree char *name = g_strdup_printf("data-%d", ++count);
    g_autofree char *file = g_strconcat(name, "/marquee.db", NULL);
    g_autofree char *copy = g_strconcat(file, ".good", NULL);
    folder = testing_path(name);
    path = testing_path(file);
    copy_path = testing_path(copy);
    struct store *store = store_open(folder, true);
    store_add_count(store, "coins", 10);
    store_add_count(store, COUNT_CREDITS, 3);
    store_set(store, KIND_MENU_SETTING, "a", "old");
    store_set(store, KIND_MENU_SETTING, "b", "old");
    store_append_log(store, "earlier");
    store_add_score(store, snake, 50, "OLD", NULL, "r1");
    store_close(store);
}

// Takes two coins, spends one credit, changes a setting, logs a line and ties the stored score.
// Returns the new score's id.
static int play(struct store *store) {
    store_add_count(store, "coins", 2);
    store_add_count(store, COUNT_CREDITS, 2);
    store_commit(store);
    store_add_count(store, COUNT_CREDITS, -1);
    store_set(store, KIND_MENU_SETTING, "b", "new");
    store_append_log(store, "later");
    int id = store_add_score(store, snake, 50, "???", NULL, "r2");
    store_commit(store);
    return id;
}

#define AFTER_PLAY                                                                                 \
    "count coins=12; count credits=4; log 0000000000=earlier; log 0000000001=later; "              \
    "panel a=old; panel b=new; OLD 50 r1; NEW 50 r2; "

// Lets the store recover, names the new score by the id that it had before, and closes the store.
static void assert_recovers(struct store *store, int id) {
    assert_true(store_flush(store));
    assert_false(store_is_failing(store));
    assert_false(store_is_unread(store));
    store_rename_score(store, id, "NEW");
    assert_summary(store, AFTER_PLAY);
    store_close(store);
    assert_on_disk(folder, AFTER_PLAY);
}

TEST(any_lock_at_power_on_is_reported_as_in_use_and_recovered_from) {
    static const char *const locks[] = {"BEGIN; SELECT * FROM facts", "BEGIN IMMEDIATE",
                                        "BEGIN EXCLUSIVE"};
    for (int i = 0; i < COUNT_OF(locks); i++) {
        make_store();
        sqlite3 *lock = hold_lock(path, locks[i]);
        struct store *store = store_open(folder, true);
        assert_int_equal(store_status(store), STORE_IN_USE);
        assert_string_equal(store_get(store, KIND_MENU_SETTING, "a"), "old");
        // Under an exclusive lock the good copy is read, and its credits may be out of date.
        assert_int_equal(store_count(store, COUNT_CREDITS), i == 2 ? 0 : 3);
        int id = play(store);
        assert_false(store_poll(store));
        sqlite3_close(lock);
        assert_true(store_flush(store));
        assert_true(store_poll(store));
        assert_false(store_poll(store));
        assert_recovers(store, id);
    }
}

// SQLite's waits for a lock are added up here, and take no time. The lock in `brief_lock` goes once
// they come to more than a second.
static atomic_int waited_us;
static sqlite3 *brief_lock;

static int pretend_to_sleep(sqlite3_vfs *vfs G_GNUC_UNUSED, int microseconds) {
    waited_us += microseconds;
    if (brief_lock && waited_us > 1.2 * G_USEC_PER_SEC) {
        sqlite3_close(g_steal_pointer(&brief_lock));
    }
    return microseconds;
}

static void count_waits(void) {
    sqlite3_vfs_find(NULL)->xSleep = pretend_to_sleep;
    waited_us = 0;
}

TEST(a_lock_does_not_hold_up_power_on) {
    make_store();
    sqlite3 *lock = hold_lock(path, "BEGIN EXCLUSIVE");
    count_waits();
    struct store *store = store_open(folder, true);
    assert_in_range(waited_us, 1, G_USEC_PER_SEC / 10);
    sqlite3_close(lock);
    store_close(store);
}

TEST(closing_waits_for_a_brief_lock) {
    make_store();
    struct store *store = store_open(folder, true);
    count_waits();
    brief_lock = hold_lock(path, "BEGIN IMMEDIATE");
    store_add_count(store, "coins", 1);
    store_close(store);
    assert_null(brief_lock);
    g_autofree char *summary = summary_on_disk(folder);
    assert_contains(summary, "coins=11;");
}

static atomic_int losses_logged;

static void count_losses(const char *line) {
    losses_logged += strstr(line, "are lost") != NULL;
}

TEST(closing_under_a_lasting_lock_says_so_if_changes_are_lost) {
    make_store();
    count_waits();
    log_listen(count_losses);
    sqlite3 *lock = hold_lock(path, "BEGIN IMMEDIATE");
    store_close(store_open(folder, true));
    assert_int_equal(losses_logged, 0);
    struct store *store = store_open(folder, true);
    play(store);
    store_close(store);
    assert_int_equal(losses_logged, 1);
    sqlite3_close(lock);
}

// The cabinet shows a coin as soon as the store says that it is not saving.
TEST(a_change_that_waits_for_a_merge_is_still_being_saved) {
    make_store();
    struct reload reload;
    struct writer *writer = writer_create(folder);
    assert_true(writer_take_reload(writer, &reload));
    struct contents *changed = contents_copy(reload.disk);
    contents_set_count(changed, COUNT_CREDITS, 4);
    run_sql(path, "REPLACE INTO facts VALUES ('panel', 'a', 'other')");
    writer_submit(writer, changed);
    writer_flush(writer);
    assert_true(writer_is_saving(writer));
    writer_destroy(writer);
    contents_unref(reload.base);
    contents_unref(reload.disk);
}

// Opens the store under a lock, with no good copy to read.
static struct store *open_unread(sqlite3 **lock) {
    assert_int_equal(remove(copy_path), 0);
    *lock = hold_lock(path, "BEGIN EXCLUSIVE");
    struct store *store = store_open(folder, true);
    assert_true(store_is_unread(store));
    assert_summary(store, "");
    return store;
}

TEST(a_store_that_was_never_read_is_merged_and_not_overwritten) {
    sqlite3 *lock;
    make_store();
    struct store *store = open_unread(&lock);
    int id = play(store);
    assert_false(store_flush(store));
    sqlite3_close(lock);
    assert_recovers(store, id);
}

TEST(clearing_removes_only_what_was_read) {
    sqlite3 *lock;
    make_store();
    g_autofree char *before = summary_on_disk(folder);
    struct store *store = open_unread(&lock);
    play(store);
    store_clear_scores(store);
    store_clear(store, KIND_COUNT);
    store_clear(store, KIND_MENU_SETTING);
    store_clear(store, KIND_LOG);
    sqlite3_close(lock);
    store_close(store);
    assert_on_disk(folder, before);

    lock = hold_lock(path, "BEGIN IMMEDIATE; REPLACE INTO facts VALUES ('count', 'coins', '11');"
                           "REPLACE INTO facts VALUES ('panel', 'a', 'unseen')");
    store = store_open(folder, true);
    store_clear_scores(store);
    store_clear(store, KIND_COUNT);
    store_clear(store, KIND_MENU_SETTING);
    store_clear(store, KIND_LOG);
    assert_int_equal(sqlite3_exec(lock, "COMMIT", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(lock);
    store_close(store);
    assert_on_disk(folder, "count coins=1; panel a=unseen; ");
}

TEST(a_lock_that_comes_later_only_delays_saving) {
    make_store();
    struct store *store = store_open(folder, true);
    sqlite3 *lock = hold_lock(path, "BEGIN IMMEDIATE");
    int id = play(store);
    while (store_status(store) == STORE_OK) {
        g_usleep(1000);
    }
    assert_int_equal(store_status(store), STORE_IN_USE);
    sqlite3_close(lock);
    assert_recovers(store, id);
}

TEST(a_second_cabinet_takes_over_when_the_first_exits) {
    make_store();
    struct store *first = store_open(folder, true);
    struct store *second = store_open(folder, true);
    assert_int_equal(store_status(second), STORE_IN_USE);
    // The stored credits are the first cabinet's, and must not be spent on both.
    assert_int_equal(store_count(second, COUNT_CREDITS), 0);
    const struct score *top[TOP_TEN];
    store_top_ten(second, snake, top);
    store_rename_score(second, top[0]->id, "REN");
    play(second);
    store_add_count(first, "coins", 5);
    store_add_count(first, COUNT_CREDITS, -2);
    store_set(first, KIND_MENU_SETTING, "a", "first");
    store_append_log(first, "first");
    store_add_score(first, snake, 70, "ONE", NULL, "r3");
    assert_false(store_flush(second));
    store_close(first);
    store_close(second);
    assert_on_disk(folder, "count coins=17; count credits=2; log 0000000000=earlier; "
                           "log 0000000001=first; log 0000000002=later; panel a=first; "
                           "panel b=new; ONE 70 r3; REN 50 r1; ??? 50 r2; ");
}

TEST(a_disk_that_is_missing_at_power_on_comes_back) {
    make_store();
    // A link that leads nowhere cannot be opened or made into a folder.
    const char *link = testing_path("link");
    assert_int_equal(symlink(folder, link), 0);
    assert_int_equal(rename(folder, testing_path("away")), 0);
    struct store *store = store_open(link, true);
    assert_int_equal(store_status(store), STORE_CANNOT_WRITE);
    assert_false(store_is_unread(store));
    int id = play(store);
    assert_false(store_flush(store));
    assert_int_equal(rename(testing_path("away"), folder), 0);
    assert_recovers(store, id);
}

TEST(a_disk_that_goes_away_comes_back) {
    for (int leaves_mount_point = 0; leaves_mount_point < 2; leaves_mount_point++) {
        make_store();
        struct store *store = store_open(folder, true);
        assert_int_equal(rename(folder, testing_path("away")), 0);
        if (leaves_mount_point) {
            assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
        }
        int id = play(store);
        assert_false(store_flush(store));
        assert_int_equal(store_status(store), STORE_CANNOT_WRITE);
        assert_int_equal(rename(testing_path("away"), folder), 0);
        assert_recovers(store, id);
    }
}

TEST(a_file_that_is_damaged_in_use_is_rebuilt_from_memory) {
    make_store();
    struct store *store = store_open(folder, true);
    store_add_count(store, "coins", 1);
    assert_true(store_flush(store));
    // The good copy does not follow this second change of a count.
    store_add_count(store, "coins", -1);
    assert_true(store_flush(store));
    g_autofree char *noise = g_strnfill(8192, 'x');
    g_autoptr(GBytes) bytes = g_bytes_new(noise, strlen(noise));
    write_file(path, bytes);
    int id = play(store);
    assert_true(store_flush(store));
    assert_int_equal(store_status(store), STORE_RESTORED);
    assert_recovers(store, id);
}

TEST(a_row_that_another_program_adds_is_not_overwritten) {
    make_store();
    struct store *store = store_open(folder, true);
    run_sql(path, "INSERT INTO scores (game, rules, difficulty, name, score, replay)"
                  "  VALUES ('snake', 'arcade', 'normal', 'SQL', 60, 'r9')");
    store_add_score(store, snake, 40, "NEW", NULL, "r2");
    store_close(store);
    g_autofree char *summary = summary_on_disk(folder);
    assert_contains(summary, "SQL 60 r9; OLD 50 r1; NEW 40 r2; ");
}

TEST(a_merged_table_keeps_its_ten_best) {
    sqlite3 *lock;
    make_store();
    struct store *store = store_open(folder, true);
    for (int points = 51; points < 60; points++) {
        store_add_score(store, snake, points, "OLD", NULL, "");
    }
    store_close(store);
    store = open_unread(&lock);
    int low = store_add_score(store, snake, 5, "LOW", NULL, "");
    int high = store_add_score(store, snake, 500, "TOP", NULL, "");
    sqlite3_close(lock);
    assert_true(store_flush(store));
    const struct score *top[TOP_TEN];
    assert_int_equal(store_scores(store)->len, TOP_TEN);
    store_top_ten(store, snake, top);
    assert_null(store_find_score(store, low));
    assert_ptr_equal(store_find_score(store, high), top[0]);
    assert_int_equal(top[9]->points, 51);
    store_close(store);
}

TEST(a_backup_that_is_restored_meanwhile_doubles_nothing) {
    sqlite3 *lock;
    struct settings *settings = settings_create();
    struct settings *scratch = settings_create();
    make_store();
    struct store *store = store_open(folder, false);
    struct backup backup = backup_take(store, settings, NULL);
    store_close(store);

    store = open_unread(&lock);
    restore_parts(&backup, EVERY_PART, store, settings, scratch);
    // The disk may hold these books already, so they are left out.
    assert_int_equal(store_count(store, "coins"), 0);
    int id = play(store);
    sqlite3_close(lock);
    assert_recovers(store, id);
    backup_finish(&backup);
    settings_destroy(scratch);
    settings_destroy(settings);
}

TEST(a_score_that_was_named_after_the_backup_is_not_restored_beside_itself) {
    for (int is_unread = 0; is_unread < 2; is_unread++) {
        sqlite3 *lock = NULL;
        struct settings *settings = settings_create();
        struct settings *scratch = settings_create();
        make_store();
        struct store *store = store_open(folder, true);
        int id = play(store);
        struct backup backup = backup_take(store, settings, NULL);
        store_set(store, KIND_CABINET, CABINET_ID, NULL);
        store_rename_score(store, id, "NEW");
        store_close(store);

        store = is_unread ? open_unread(&lock) : store_open(folder, true);
        restore_parts(&backup, PART_SCORES, store, settings, scratch);
        sqlite3_close(lock);
        store_close(store);
        assert_on_disk(folder, AFTER_PLAY);
        backup_finish(&backup);
        settings_destroy(scratch);
        settings_destroy(settings);
    }
}

TEST(both_scores_of_a_drawn_match_are_restored_once) {
    struct settings *settings = settings_create();
    struct settings *scratch = settings_create();
    struct store *store = store_open(NULL, true);
    store_add_score(store, snake, 50, "AAA", NULL, "r1");
    store_add_score(store, snake, 50, "AAA", NULL, "r1");
    struct backup backup = backup_take(store, settings, NULL);
    store_clear(store, KIND_CABINET);
    store_clear_scores(store);
    for (int restores = 0; restores < 2; restores++) {
        restore_parts(&backup, PART_SCORES, store, settings, scratch);
        assert_summary(store, "AAA 50 r1; AAA 50 r1; ");
    }
    store_close(store);
    backup_finish(&backup);
    settings_destroy(scratch);
    settings_destroy(settings);
}

TEST(a_merged_log_shows_its_latest_lines) {
    sqlite3 *lock;
    make_store();
    struct store *store = open_unread(&lock);
    for (int i = 0; i < LOG_HISTORY_LIMIT; i++) {
        store_append_log(store, i == LOG_HISTORY_LIMIT - 1 ? "latest" : "meanwhile");
    }
    sqlite3_close(lock);
    assert_true(store_flush(store));
    g_auto(GStrv) lines = log_history_lines(store);
    assert_int_equal(g_strv_length(lines), LOG_HISTORY_LIMIT);
    assert_string_equal(lines[0], "latest");
    assert_string_equal(lines[LOG_HISTORY_LIMIT - 1], "meanwhile");
    store_close(store);
}

// The cabinet saves its log, so a failure that was logged after every write would never end.
TEST(a_good_copy_that_cannot_be_written_does_not_keep_the_store_busy) {
    make_store();
    assert_int_equal(remove(copy_path), 0);
    assert_int_equal(g_mkdir_with_parents(copy_path, 0700), 0);
    log_history_start();
    struct store *store = store_open(folder, true);
    store_add_count(store, "coins", 1);
    assert_true(store_flush(store));
    assert_true(log_history_has_pending());
    log_history_save(store, "now");
    assert_true(store_flush(store));
    assert_false(log_history_has_pending());
    store_close(store);
}

RUN_TESTS(T(any_lock_at_power_on_is_reported_as_in_use_and_recovered_from),
          T(a_store_that_was_never_read_is_merged_and_not_overwritten),
          T(clearing_removes_only_what_was_read), T(a_lock_that_comes_later_only_delays_saving),
          T(a_second_cabinet_takes_over_when_the_first_exits),
          T(a_disk_that_is_missing_at_power_on_comes_back), T(a_disk_that_goes_away_comes_back),
          T(a_file_that_is_damaged_in_use_is_rebuilt_from_memory),
          T(a_row_that_another_program_adds_is_not_overwritten),
          T(a_merged_table_keeps_its_ten_best),
          T(a_backup_that_is_restored_meanwhile_doubles_nothing),
          T(a_score_that_was_named_after_the_backup_is_not_restored_beside_itself),
          T(both_scores_of_a_drawn_match_are_restored_once), T(a_lock_does_not_hold_up_power_on),
          T(closing_waits_for_a_brief_lock),
          T(closing_under_a_lasting_lock_says_so_if_changes_are_lost),
          T(a_change_that_waits_for_a_merge_is_still_being_saved),
          T(a_merged_log_shows_its_latest_lines),
          T(a_good_copy_that_cannot_be_written_does_not_keep_the_store_busy))
