// Tests backing up to a USB drive and restoring from one, and the saved log.
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/owner_files.h"
#include "store/backup.h"
#include "store/books/books.h"
#include "store/log_history.h"
#include "store/stores.h"
#include "support/cabinet_driver.h"
#include "support/releases.h"

#define LION                                                                                       \
    "[cabinet]\nname = Red Lion; 红狮\nfree_play = no\n[audio]\ndevice = \"Card #2; it's\"\n"    \
    "[player1]\nup = KEY_Q\n[network]\naddress = 192.168.1.20/24\n"

enum {
    MAY_28 = 1779969600, // This is noon on that day of 2026, in UTC.
};

static void wait_for_drive(void) {
    while (strcmp(driver_text("row"), "working") == 0) {
        driver_hold(1, 0, 0);
    }
}

static void begin(const char *row) {
    driver_press_service();
    driver_pick("USB stick");
    driver_pick(row);
    wait_for_drive();
}

static void finish(const char *outcome) {
    wait_for_drive();
    assert_string_equal(driver_text("row"), outcome);
    driver_press(0, HELD_BUTTON1);
    driver_press_service();
    assert_page("menu");
}

static void use_drive(const char *row, const char *outcome) {
    begin(row);
    finish(outcome);
}

// Restores the latest backup, with these rows ticked the other way than at first.
#define restore(...) restore_with((const char *[]){__VA_ARGS__, NULL})
static void restore_with(const char *const *rows) {
    begin("Restore the latest backup");
    for (; *rows; rows++) {
        driver_pick(*rows);
    }
    driver_pick("Restore");
    finish("done");
}

static int coins(void) {
    return books_total(store_contents(driver_store()), WHOLE_CABINET, FIGURE_COINS);
}

static void assert_text_of(const char *name, const char *expected) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(testing_path(name), &text, NULL, NULL));
    assert_string_equal(text, expected);
}

static bool exists(const char *name) {
    g_autofree char *path = g_build_filename(testing_path("."), name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static const char *new_drive(const char *name) {
    g_mkdir_with_parents(testing_path(name), 0700);
    return testing_path(name);
}

static void make_backup(const char *drive) {
    driver_start(LION);
    driver_host.now = MAY_28;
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
    restore("Screen and sound", "Controls and PIN", "Books and name");
    restore("Screen and sound", "Controls and PIN", "Books and name");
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
    restore(NULL);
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

TEST(another_cabinets_backup_says_so_and_keeps_its_books_and_bindings) {
    const char *drive = new_drive("other");
    make_backup(drive);
    driver_start("[cabinet]\nname = Crown\n");
    driver_host.usb_drive = drive;
    begin("Restore the latest backup");
    assert_true(driver_shows("Red Lion; 红狮") && driver_shows("From another cabinet"));
    assert_true(driver_shows("Backup 1, 2026-05-2"));
    driver_pick("Back");
    assert_int_equal(store_scores(driver_store())->len, 0);
    assert_true(driver_settings()->cabinet.free_play);
    driver_press_service();

    restore(NULL);
    assert_int_equal(store_scores(driver_store())->len, 1);
    assert_false(driver_settings()->cabinet.free_play);
    assert_int_equal(coins(), 0);
    assert_null(store_get(driver_store(), KIND_MAPPING, "somewhere"));
    assert_null(store_get(driver_store(), KIND_MENU_SETTING, "player1.up"));
    assert_string_equal(driver_settings()->cabinet.name, "Crown");
    assert_string_equal(driver_settings()->audio.device, "auto");
    assert_string_equal(driver_settings()->network.address, "auto");
}

TEST(a_cabinet_knows_its_own_backup_after_a_reset_and_among_others) {
    const char *drive = new_drive("own");
    make_backup(drive);
    g_autofree char *id = g_strdup(store_cabinet_id(driver_store()));
    struct store *other = store_open(NULL, true);
    struct backup newer = backup_take(other, driver_settings(), NULL);
    assert_true(backup_write(&newer, drive, NULL));
    assert_string_not_equal(store_cabinet_id(other), id);
    backup_finish(&newer);
    store_close(other);

    driver_press(0, HELD_COIN);
    driver_press_service();
    driver_pick("Factory reset");
    driver_pick("Reset, and make play FREE");
    driver_pick("Yes, reset");
    driver_press_service();
    begin("Restore the latest backup");
    assert_true(driver_shows("Backup 2, with no date") && driver_shows("From another cabinet"));
    driver_pick("Another backup");
    wait_for_drive();
    assert_true(driver_shows("Backup 1,") && driver_shows("From this cabinet"));
    driver_pick("Scores");
    driver_pick("Restore");
    finish("done");
    assert_int_equal(store_scores(driver_store())->len, 0);
    assert_non_null(store_get(driver_store(), KIND_MAPPING, "somewhere"));
    assert_int_equal(coins(), 2);
    assert_string_equal(store_cabinet_id(driver_store()), id);
}

TEST(medals_and_the_tables_of_days_and_house_rules_come_back) {
    static const char *const tables[] = {"daily-2026-05-28", "normal-lives=5"};
    driver_start("");
    driver_host.usb_drive = new_drive("medals");
    for (int i = 0; i < COUNT_OF(tables); i++) {
        int id =
            store_add_score(driver_store(), (struct score_table){"snake", "deluxe", 1, tables[i]},
                            50, "ACE", NULL, "replay");
        store_set_medals(driver_store(), id, 17U + i);
    }
    use_drive("Make a backup", "done");
    driver_start("");
    driver_host.usb_drive = testing_path("medals");
    restore(NULL);
    driver_cut_power("");
    assert_int_equal(store_scores(driver_store())->len, COUNT_OF(tables));
    for (int i = 0; i < COUNT_OF(tables); i++) {
        const struct score *score = store_scores(driver_store())->pdata[i];
        assert_string_equal(score->table.difficulty, tables[i]);
        assert_int_equal(score->medals, 17 + i);
    }
}

TEST(another_cabinets_backup_opens_no_way_in_and_says_if_play_becomes_free) {
    driver_start("[cabinet]\npin = 1\nservice_chord = yes\nwizard = yes\n");
    struct backup backup = backup_take(driver_store(), driver_settings(), NULL);
    assert_true(backup_write(&backup, new_drive("open"), NULL));
    backup_finish(&backup);
    driver_start("[cabinet]\nfree_play = no\n");
    driver_host.usb_drive = testing_path("open");
    begin("Restore the latest backup");
    driver_pick("Restore");
    assert_true(driver_shows("Play is now FREE"));
    assert_int_equal(driver_settings()->cabinet.service_chord, PERMIT_WHILE_FREE);
    assert_int_equal(driver_settings()->cabinet.wizard, PERMIT_WHILE_FREE);
}

TEST(a_reset_that_goes_on_charging_keeps_restored_bindings) {
    make_backup(new_drive("bound"));
    driver_start("");
    driver_host.usb_drive = testing_path("bound");
    restore("Controls and PIN", "Books and name");
    driver_press_service();
    driver_pick("Factory reset");
    driver_pick("Yes, reset");
    driver_cut_power("");
    assert_false(driver_settings()->cabinet.free_play);
    assert_string_equal(store_get(driver_store(), KIND_MENU_SETTING, "player1.up"), "KEY_Q");
    assert_string_equal(driver_settings()->cabinet.name, "");
    assert_int_equal(coins(), 1);
}

TEST(a_new_card_adds_the_old_cards_coins_once) {
    const char *drive = new_drive("card");
    make_backup(drive);
    driver_start("");
    driver_host = (struct driver_host){.now = MAY_28, .usb_drive = drive};
    driver_press(0, HELD_COIN);
    driver_press(0, HELD_COIN);
    for (int round = 0; round < 2; round++) {
        restore("Books and name");
        assert_int_equal(coins(), 3);
    }
    // A third card gets the first one's coin by way of the second, and then directly.
    use_drive("Make a backup", "done");
    driver_start("");
    driver_host.usb_drive = drive;
    restore("Books and name");
    assert_int_equal(remove(testing_path("card/marquee-backup-2/marquee.ini")), 0);
    restore("Books and name");
    assert_int_equal(coins(), 3);
    assert_int_equal(books_undated(store_contents(driver_store()), WHOLE_CABINET, FIGURE_COINS), 0);
}

static void restore_released_backup(void) {
    copy_file(testing_path("store/marquee.db"), testing_path("old/marquee-backup-1/marquee.db"));
    testing_file("old/marquee-backup-1/marquee.ini", "[audio]\nvolume = 15\n", -1);
    struct store *released = store_open(testing_path("store"), false);
    int64_t taken = books_total(store_contents(released), WHOLE_CABINET, FIGURE_COINS);
    store_close(released);
    assert_true(taken >= 8);
    driver_start("[cabinet]\nname = Crown\nprice = 50p\n");
    driver_host.usb_drive = testing_path("old");
    restore(NULL);
    assert_true(store_scores(driver_store())->len >= 9);
    assert_int_equal(coins(), 0);
    for (int round = 0; round < 2; round++) {
        restore("Screen and sound", "Books and name");
        assert_int_equal(coins(), taken);
    }
    assert_int_equal(driver_settings()->audio.volume, 15);
}

TEST(a_released_backup_restores) {
    releases_for_each(restore_released_backup);
}

TEST(a_backup_from_before_there_were_names_and_prices_leaves_them) {
    releases_use("0.1.0");
    restore_released_backup();
    assert_int_equal(coins(), 9);
    assert_string_equal(driver_settings()->cabinet.name, "Crown");
    assert_string_equal(driver_settings()->cabinet.price, "50p");
}

TEST(a_backup_that_would_lock_the_owner_out_does_not_even_across_a_power_cut) {
    const char *drive = new_drive("lock");
    make_backup(drive);
    driver_start("");
    driver_host.usb_drive = drive;
    driver_hold(4 * TICKS_PER_SECOND, HELD_START | HELD_BUTTON1, 0);
    driver_hold(1, 0, 0);
    driver_pick("USB stick");
    driver_pick("Restore the latest backup");
    wait_for_drive();
    driver_pick("Restore");
    wait_for_drive();
    assert_true(driver_shows("Play is FREE"));
    driver_cut_power("");
    assert_int_equal(store_scores(driver_store())->len, 1);
    assert_true(driver_settings()->cabinet.free_play);
}

TEST(nothing_is_written_from_a_store_that_could_not_be_read) {
    make_backup(new_drive("unread"));
    driver_restart("");
    g_autofree char *path = g_build_filename(driver_folder(), "marquee.db", NULL);
    sqlite3 *lock = hold_lock(path, "BEGIN EXCLUSIVE");
    driver_restart("");
    use_drive("Make a backup", "no store");
    use_drive("Save the books", "no store");
    assert_false(exists("unread/marquee-backup-2") || exists("unread/marquee-books-1.csv"));
    restore("Books and name");
    sqlite3_close(lock);
    assert_true(store_flush(driver_store()));
    assert_int_equal(coins(), 1);
}

TEST(the_books_go_to_the_stick_and_replace_no_file) {
    driver_start("[cabinet]\nname = =1+1, \"红狮\"\n");
    driver_host.usb_drive = new_drive("csv");
    testing_file("csv/marquee-books-1.csv", "earlier", -1);
    driver_press(0, HELD_COIN);
    use_drive("Save the books", "done");
    assert_text_of("csv/marquee-books-1.csv", "earlier");
    assert_text_of("csv/marquee-books-2.csv", "\xef\xbb\xbf"
                                              "date,game,coins,plays,continues,seconds,cabinet\r\n"
                                              ",,1,0,0,0,\"'=1+1, \"\"红狮\"\"\"\r\n");
    driver_host.usb_drive = testing_file("full", "", 0);
    use_drive("Save the books", "failed");
}

TEST(maps_fighters_and_the_logo_go_there_and_back) {
    static const char *const names[] = {"maps/迷宫 1.txt", "fighters/ann/idle.gif", "logo.png"};
    driver_start("");
    driver_host.usb_drive = new_drive("files");
    for (int i = 0; i < COUNT_OF(names); i++) {
        testing_file(names[i], names[i], -1);
    }
    use_drive("Make a backup", "done");
    testing_file(names[0], "changed", -1);
    testing_file("maps/newer.txt", "newer", -1);
    assert_int_equal(remove(testing_path(names[1])) | remove(testing_path(names[2])), 0);
    restore("Maps, fighters, logo");
    assert_text_of(names[0], "changed");

    // The stick is changed for another while the owner chooses.
    begin("Restore the latest backup");
    testing_file("swapped/marquee-backup-1/logo.png", "another", -1);
    testing_file("swapped/marquee-backup-1/marquee.ini", "", 0);
    driver_host.usb_drive = testing_path("swapped");
    driver_pick("Restore");
    finish("partly done");
    assert_false(exists("logo.png"));

    driver_host.usb_drive = testing_path("files");
    restore(NULL);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_text_of(names[i], names[i]);
        assert_int_equal(remove(testing_path(names[i])), 0);
    }
    assert_text_of("maps/newer.txt", "newer");

    testing_file("maps/1/2/3/4/5/deep.txt", "", 0);
    use_drive("Make a backup", "partly done");
    assert_text_of("files/marquee-backup-2/maps/newer.txt", "newer");
}

static void make_link(const char *target, const char *name) {
    assert_int_equal(symlink(testing_path(target), testing_path(name)), 0);
}

TEST(a_backups_files_stay_inside_the_owners_folders) {
    testing_file("outside/kept", "kept", -1);
    testing_file("from/marquee.ini", "", 0);
    testing_file("from/system/kernel", "", 0);
    testing_file("from/maps/a\\..\\..\\odd", "odd", -1);
    testing_file("from/maps/linked.txt", "map", -1);
    testing_file("from/fighters/linked/kept", "lost", -1);
    make_link("outside/kept", "from/logo.png");
    make_link("outside", "from/maps/folder");
    make_link("outside/kept", "to/maps/linked.txt");
    make_link("outside/kept", "to/maps/.marquee-copy");
    make_link("outside", "to/fighters/linked");
    assert_int_equal(owner_files_count(testing_path("from")), 3);
    assert_false(owner_files_restore(testing_path("from"), testing_path("to")));
    assert_text_of("outside/kept", "kept");
    assert_text_of("to/maps/linked.txt", "map");
    assert_text_of("to/maps/a\\..\\..\\odd", "odd");
    assert_false(exists("to/marquee.ini") || exists("to/system") || exists("to/logo.png") ||
                 exists("to/maps/folder"));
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
          T(another_cabinets_backup_says_so_and_keeps_its_books_and_bindings),
          T(a_cabinet_knows_its_own_backup_after_a_reset_and_among_others),
          T(medals_and_the_tables_of_days_and_house_rules_come_back),
          T(another_cabinets_backup_opens_no_way_in_and_says_if_play_becomes_free),
          T(a_reset_that_goes_on_charging_keeps_restored_bindings),
          T(a_new_card_adds_the_old_cards_coins_once), T(a_released_backup_restores),
          T(a_backup_from_before_there_were_names_and_prices_leaves_them),
          T(a_backup_that_would_lock_the_owner_out_does_not_even_across_a_power_cut),
          T(nothing_is_written_from_a_store_that_could_not_be_read),
          T(the_books_go_to_the_stick_and_replace_no_file),
          T(maps_fighters_and_the_logo_go_there_and_back),
          T(a_backups_files_stay_inside_the_owners_folders),
          T(the_log_keeps_its_last_lines_across_a_restart))
