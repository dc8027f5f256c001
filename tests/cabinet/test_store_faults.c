// Tests the whole cabinet, while another program has locked its store and after the lock has gone.
#include <stdio.h>

#include "store/stores.h"
#include "support/cabinet_driver.h"

#define INI "[snake]\nrules = classic\n"

static const struct score_table classic = {"snake", "classic", 1, "normal"};
static sqlite3 *lock;

// Saves a setting as the service menu would.
static void save_setting(const char *name, const char *value) {
    store_set(driver_store(), KIND_MENU_SETTING, name, value);
}

// Locks the store, and switches the cabinet off and on again.
static void restart_locked(const char *ini, bool with_good_copy) {
    g_autofree char *path = g_build_filename(driver_folder(), "marquee.db", NULL);
    g_autofree char *copy = g_strconcat(path, ".good", NULL);
    assert_true(store_flush(driver_store()));
    if (!with_good_copy) {
        assert_int_equal(remove(copy), 0);
    }
    lock = hold_lock(path, "BEGIN EXCLUSIVE");
    driver_restart(ini);
    assert_true(driver_has_notice("in use by"));
    assert_false(driver_has_notice("disk"));
}

// The flush saves the test from waiting for the store's next attempt.
static void unlock(void) {
    sqlite3_close(g_steal_pointer(&lock));
    assert_true(store_flush(driver_store()));
    driver_hold(1, 0, 0);
    assert_false(driver_has_notice("in use by"));
}

// Plays classic snake to one point, and stops at the entry of initials.
static void score_a_point(void) {
    driver_choose("snake");
    driver_press(0, HELD_BUTTON1);
    driver_wait_for("play");
    int x = driver_number("match.food.0");
    while (driver_number("match.players.0.body.0.1") < driver_number("match.food.1")) {
        driver_hold(1, HELD_DOWN, 0);
    }
    driver_press(0, x < driver_number("match.players.0.body.0.0") ? HELD_LEFT : HELD_RIGHT);
    driver_wait_for("name-entry");
    driver_hold(30, 0, 0);
}

TEST(a_locked_cabinet_charges_and_recovers_by_itself_with_nothing_lost) {
    driver_start(INI);
    save_setting("cabinet.free_play", "no");
    save_setting("audio.volume", "35");
    store_add_count(driver_store(), COUNT_CREDITS, 3);
    store_add_count(driver_store(), "coins", 7);
    store_add_score(driver_store(), classic, 9, "OLD", NULL, "");
    restart_locked(INI, false);
    assert_int_equal(driver_settings()->audio.volume, 70);
    driver_choose("snake");
    driver_press(0, HELD_BUTTON1);
    assert_page("title");
    driver_press(0, HELD_BUTTON2);
    driver_press(0, HELD_COIN);
    driver_hold(30, 0, 0);
    driver_press(0, HELD_COIN);
    score_a_point();
    assert_int_equal(driver_number("credits"), 1);

    sqlite3_close(g_steal_pointer(&lock));
    // Nothing prompts the store here. The limit only keeps a broken store from hanging the test.
    for (int i = 0; i < 600 && driver_has_notice("in use by"); i++) {
        g_usleep(G_USEC_PER_SEC / 10);
        driver_hold(1, 0, 0);
    }
    assert_false(driver_has_notice("in use by"));
    assert_page("name-entry");
    driver_press(0, HELD_START);
    for (int start = 0; start < 2; start++) {
        const struct score *top[TOP_TEN];
        assert_int_equal(driver_number("credits"), 4);
        assert_int_equal(store_count(driver_store(), "coins"), 9);
        assert_int_equal(store_count(driver_store(), "plays.snake"), 1);
        assert_int_equal(store_top_ten(driver_store(), classic, top), 2);
        assert_string_equal(top[0]->name, "OLD");
        assert_string_equal(top[1]->name, "AAA");
        assert_int_equal(driver_settings()->audio.volume, 35);
        assert_false(driver_settings()->cabinet.free_play);
        driver_restart(INI);
    }
}

TEST(a_free_cabinet_charges_only_until_it_knows_that_it_is_free) {
    driver_start(INI);
    restart_locked(INI, false);
    assert_false(driver_settings()->cabinet.free_play);
    unlock();
    assert_true(driver_settings()->cabinet.free_play);
    driver_restart(INI);
    assert_true(driver_settings()->cabinet.free_play);
}

TEST(the_good_copy_gives_the_settings_meanwhile) {
    driver_start(INI);
    save_setting("audio.volume", "35");
    restart_locked(INI, true);
    assert_true(driver_settings()->cabinet.free_play);
    assert_int_equal(driver_settings()->audio.volume, 35);
    unlock();
    save_setting("cabinet.free_play", "no");
    save_setting("cabinet.coins_per_credit", "2");
    restart_locked(INI, true);
    assert_false(driver_settings()->cabinet.free_play);
    assert_int_equal(driver_settings()->cabinet.coins_per_credit, 2);
    unlock();
}

TEST(powering_off_does_not_promise_to_keep_what_cannot_be_saved) {
    driver_start(INI);
    restart_locked(INI, true);
    driver_press_service();
    driver_pick("Power off");
    assert_false(driver_shows("are kept"));
    assert_true(driver_shows("in use by"));
    unlock();
    assert_true(driver_shows("are kept"));
}

static void turn_volume_up(void) {
    driver_press_service();
    driver_pick("Sound");
    driver_press(0, HELD_RIGHT);
}

// Starts with volume 40 in the file and 45 from the service menu, and restarts with another file.
static void restart_with_changed_file(const char *ini) {
    driver_start("[audio]\nvolume = 40\n");
    turn_volume_up();
    restart_locked(ini, false);
}

static void assert_volume_lasts(const char *ini, int volume) {
    unlock();
    assert_int_equal(driver_settings()->audio.volume, volume);
    driver_restart(ini);
    assert_int_equal(driver_settings()->audio.volume, volume);
}

TEST(the_latest_change_to_a_setting_wins_as_if_there_had_been_no_lock) {
    static const struct {
        const char *ini;
        int from_file, after_recovery;
    } cases[] = {{"[audio]\nvolume = 40\n", 40, 45},
                 {"[audio]\nvolume = 20\n", 20, 20},
                 {"[audio]\ndevice = auto\n", 70, 70},
                 {"[audio]\nvolume = loud\n", 70, 45}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        restart_with_changed_file(cases[i].ini);
        assert_volume_lasts(cases[i].ini, cases[i].after_recovery);
        restart_with_changed_file(cases[i].ini);
        turn_volume_up();
        assert_volume_lasts(cases[i].ini, cases[i].from_file + 5);
    }
}

TEST(odd_coins_from_before_and_meanwhile_buy_a_credit) {
    const char *ini = "[cabinet]\nfree_play = no\ncoins_per_credit = 2\n";
    driver_start(ini);
    driver_press(0, HELD_COIN);
    restart_locked(ini, true);
    driver_press(0, HELD_COIN);
    assert_int_equal(driver_number("credits"), 0);
    unlock();
    assert_int_equal(driver_number("credits"), 1);
    assert_int_equal(store_count(driver_store(), COUNT_ODD_COINS), 0);
}

static void push_button(int code) {
    driver_send(DEVICE_KEY, 0, code, 1);
    driver_hold(10, 0, 0);
    driver_send(DEVICE_KEY, 0, code, 0);
    driver_hold(30, 0, 0);
}

TEST(learned_controls_take_effect_when_the_store_opens) {
    driver_start(INI);
    store_set(driver_store(), KIND_MAPPING,
              "usb-1-1 0079:0006 stick 1 DragonRise Inc. Generic USB Joystick",
              "[player1]\ncoin = BTN_THUMB2\n");
    restart_locked(INI, false);
    driver_plug(0, "zero-delay", "usb-1-1");
    driver_hold(60, 0, 0);
    push_button(BTN_THUMB2);
    assert_int_equal(store_count(driver_store(), "coins"), 0);
    unlock();
    push_button(BTN_THUMB2);
    assert_int_equal(store_count(driver_store(), "coins"), 1);
}

static void score_a_point_unaware_of_ten_better(const char *ini) {
    driver_start(ini);
    for (int points = 10; points < 20; points++) {
        store_add_score(driver_store(), classic, points, "OLD", NULL, "");
    }
    restart_locked(ini, false);
    driver_press(0, HELD_COIN);
    score_a_point();
}

TEST(a_score_can_drop_out_of_the_top_ten_while_it_is_on_the_screen) {
    score_a_point_unaware_of_ten_better(INI);
    unlock();
    driver_draw(320, 180);
    assert_page("over");

    score_a_point_unaware_of_ten_better(INI);
    driver_press(0, HELD_START);
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    assert_page("replay");
    unlock();
    assert_int_equal(store_scores(driver_store())->len, TOP_TEN);
    for (int i = 0; i < 100 && strcmp(driver_text("page"), "replay") == 0; i++) {
        driver_draw(320, 180);
        driver_hold(30, 0, 0);
    }
    assert_page("scores");
}

TEST(a_score_can_drop_out_of_the_top_ten_under_the_pin_page) {
    score_a_point_unaware_of_ten_better(INI "[cabinet]\npin = 4826\n");
    driver_press_service();
    unlock();
    assert_page("pin");
    driver_draw(320, 180);
    driver_press(0, HELD_BUTTON2);
    assert_page("over");
}

TEST(the_cabinet_shows_and_enters_only_the_tables_of_todays_rules) {
    struct score_table other_version = {"snake", "classic", 7, "normal"};
    driver_start(INI);
    for (int points = 10; points < 20; points++) {
        store_add_score(driver_store(), other_version, points, "OLD", NULL, "");
    }
    score_a_point();
    driver_press(0, HELD_START);
    assert_page("scores");
    const struct score *top[TOP_TEN];
    assert_int_equal(store_top_ten(driver_store(), classic, top), 1);
    assert_int_equal(store_top_ten(driver_store(), other_version, top), 10);
    // Turning to another table would lead to a score whose replay does not play.
    driver_press(0, HELD_RIGHT);
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    driver_hold(10, 0, 0);
    assert_page("replay");
    assert_true(driver_number("match.tick") > 0);
}

RUN_TESTS(T(a_locked_cabinet_charges_and_recovers_by_itself_with_nothing_lost),
          T(a_free_cabinet_charges_only_until_it_knows_that_it_is_free),
          T(the_good_copy_gives_the_settings_meanwhile),
          T(powering_off_does_not_promise_to_keep_what_cannot_be_saved),
          T(the_latest_change_to_a_setting_wins_as_if_there_had_been_no_lock),
          T(odd_coins_from_before_and_meanwhile_buy_a_credit),
          T(learned_controls_take_effect_when_the_store_opens),
          T(a_score_can_drop_out_of_the_top_ten_while_it_is_on_the_screen),
          T(a_score_can_drop_out_of_the_top_ten_under_the_pin_page),
          T(the_cabinet_shows_and_enters_only_the_tables_of_todays_rules))
