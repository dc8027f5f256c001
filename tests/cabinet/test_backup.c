// Tests backing up to a USB drive and restoring from one, and the saved log.
#include <string.h>

#include "base/log.h"
#include "store/log_history.h"
#include "support/cabinet_driver.h"
#include "support/testing.h"

static const struct score_table snake = {"snake", "arcade", 1, "normal"};

static void use_drive(const char *row, const char *outcome) {
    driver_press_service();
    driver_pick("USB stick");
    driver_pick(row);
    while (strcmp(driver_text("row"), "working") == 0) {
        driver_hold(1, 0, 0);
    }
    assert_string_equal(driver_text("row"), outcome);
    driver_press(0, HELD_BUTTON1);
    driver_press_service();
    assert_page("menu");
}

static const char *new_drive(const char *name) {
    g_mkdir_with_parents(testing_path(name), 0700);
    return testing_path(name);
}

static void make_backup(const char *drive) {
    driver_start("[cabinet]\nfree_play = no\n[audio]\ndevice = \"Card #2; it's\"\n");
    driver_host.usb_drive = drive;
    store_add_score(driver_store(), snake, 50, "OLD", "2026-01-02", "first");
    store_set(driver_store(), KIND_MAPPING, "somewhere", "[player1]\nup = KEY_A\n");
    driver_press(0, HELD_COIN);
    use_drive("Make a backup", "done");
}

TEST(a_backup_restores_onto_another_cabinet_and_loses_nothing_there) {
    const char *drive = new_drive("stick");
    make_backup(drive);
    g_autofree char *replay = NULL;
    assert_true(g_file_get_contents(
        testing_path("stick/marquee-backup-1/replays/snake-arcade-normal-01.replay"), &replay, NULL,
        NULL));
    assert_string_equal(replay, "first");

    driver_start("[audio]\nvolume = 10\n");
    driver_host.usb_drive = drive;
    store_add_score(driver_store(), snake, 70, "NEW", NULL, "second");
    use_drive("Restore the latest backup", "done");
    use_drive("Restore the latest backup", "done");
    driver_restart("[audio]\nvolume = 10\n");
    const struct score *top[TOP_TEN];
    assert_int_equal(store_top_ten(driver_store(), snake, top), 2);
    assert_string_equal(top[1]->name, "OLD");
    assert_string_equal(top[1]->date, "2026-01-02");
    assert_false(driver_settings()->cabinet.free_play);
    assert_string_equal(driver_settings()->audio.device, "Card #2; it's");
    assert_int_equal(driver_settings()->audio.volume, 70);
    assert_non_null(store_get(driver_store(), KIND_MAPPING, "somewhere"));
    assert_int_equal(store_count(driver_store(), "coins"), 1);
    assert_int_equal(driver_number("credits"), 0);
}

TEST(a_second_backup_gets_its_own_folder_and_one_cut_short_is_passed_over) {
    make_backup(new_drive("twice"));
    testing_file("twice/marquee-backup-2/marquee.db", "half", -1);
    use_drive("Restore the latest backup", "done");
    use_drive("Make a backup", "done");
    assert_true(
        g_file_test(testing_path("twice/marquee-backup-3/marquee.ini"), G_FILE_TEST_EXISTS));
}

TEST(no_drive_no_backup_and_a_damaged_one_change_nothing) {
    make_backup(new_drive("bad"));
    testing_file("bad/marquee-backup-1/marquee.db", "this is noise", -1);
    driver_start("");
    use_drive("Make a backup", "no stick");
    driver_host.usb_drive = new_drive("empty");
    use_drive("Restore the latest backup", "failed");
    driver_host.usb_drive = testing_path("bad");
    use_drive("Restore the latest backup", "failed");
    assert_true(driver_settings()->cabinet.free_play);
    driver_host.usb_drive = testing_file("not-a-folder", "", 0);
    use_drive("Make a backup", "failed");
}

TEST(the_log_keeps_its_last_lines_across_a_restart) {
    driver_start("");
    log_history_start();
    for (int i = 0; i < LOG_HISTORY_LIMIT + 5; i++) {
        log_line("line %d", i);
    }
    driver_hold(1, 0, 0);
    driver_restart("");
    g_auto(GStrv) lines = log_history_lines(driver_store());
    assert_int_equal(g_strv_length(lines), LOG_HISTORY_LIMIT);
    assert_contains(lines[LOG_HISTORY_LIMIT - 1], "\tline 5");
    driver_press_service();
    driver_pick("Log");
    assert_string_equal(driver_text("row"), "line 64");
}

RUN_TESTS(T(a_backup_restores_onto_another_cabinet_and_loses_nothing_there),
          T(a_second_backup_gets_its_own_folder_and_one_cut_short_is_passed_over),
          T(no_drive_no_backup_and_a_damaged_one_change_nothing),
          T(the_log_keeps_its_last_lines_across_a_restart))
