// Tests the service menu, and how its settings combine with those of marquee.ini.
#include "support/cabinet_driver.h"
#include "support/small_games.h"
#include "support/testing.h"

static void open_list(const char *title) {
    driver_press_service();
    assert_string_equal(driver_text("screen"), "service");
    driver_pick(title);
}

static void assert_volume(int volume, enum origin origin) {
    const struct settings *settings = driver_settings();
    int row;
    const struct section *audio =
        section_list_find_field(&settings->sections, &settings->audio.volume, &row);
    assert_int_equal(settings->audio.volume, volume);
    assert_int_equal(audio->origins[row], origin);
}

TEST(a_change_on_the_panel_holds_until_that_same_setting_changes_in_the_file) {
    driver_start("[audio]\nvolume = 40\n");
    assert_volume(40, ORIGIN_FILE);
    open_list("Sound");
    driver_press(0, HELD_RIGHT);
    assert_volume(45, ORIGIN_PANEL);
    driver_restart("[audio]\nVolume = 40%\ndevice = HDMI\n");
    assert_volume(45, ORIGIN_PANEL);
    driver_restart("[audio]\nvolume = loud\n");
    assert_volume(45, ORIGIN_PANEL);
    driver_restart("[audio]\nvolume = 20\n");
    assert_volume(20, ORIGIN_FILE);
    driver_restart("[audio]\nvolume = 40\n");
    assert_volume(40, ORIGIN_FILE);
    driver_restart("[audio]\ndevice = auto\n");
    assert_volume(70, ORIGIN_DEFAULT);
}

TEST(one_bad_save_never_makes_a_paying_cabinet_free) {
    static const char *const saves[] = {"[cabinet]\nfree_play = nope",
                                        "[cabinet]\nfree_plya = no",
                                        "[cabinet]\nfree_play no",
                                        "[cabnet]\nfree_play = no",
                                        "\xff\xfe[",
                                        ""};
    driver_start("[cabinet]\nfree_play = no\n");
    for (int i = 0; i < COUNT_OF(saves); i++) {
        driver_restart(saves[i]);
        assert_false(driver_settings()->cabinet.free_play);
        assert_true(driver_has_notice("last good values"));
    }
    driver_restart("[cabinet]\nfree_play = yes\nmistake\n");
    assert_true(driver_settings()->cabinet.free_play);
}

TEST(each_kind_of_row_changes_its_setting) {
    driver_start("");
    open_list("Screen");
    driver_press(0, HELD_LEFT);
    driver_pick("Margin");
    driver_pick("Back");
    driver_pick("Sound");
    driver_pick("Output");
    driver_pick("Back");
    driver_pick("Prices");
    driver_pick("Free play");
    driver_pick("Back");
    driver_pick("Games");
    driver_pick("SNAKE: rules");
    driver_restart("");
    const struct settings *settings = driver_settings();
    assert_int_equal(settings->display.rotation, 270);
    assert_int_equal(settings->display.margin, 1);
    assert_string_equal(settings->audio.device, "Jack");
    assert_false(settings->cabinet.free_play);
    assert_string_equal(
        game_rule_set(section_list_find(&settings->sections, "snake")->fields)->name, "arcade");
}

TEST(the_date_is_set_unless_there_is_no_such_day) {
    driver_start("");
    open_list("Date and time");
    driver_pick("Month");
    driver_pick("Day");
    driver_press(0, HELD_LEFT);
    driver_press(0, HELD_LEFT);
    driver_pick("Set the clock");
    assert_int_equal(driver_host.now, 0);
    driver_pick("Month");
    driver_pick("Set the clock");
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(driver_host.now);
    g_autofree char *text = g_date_time_format(time, "%F %R");
    assert_string_equal(text, "2026-03-31 12:00");
}

TEST(clearing_scores_and_the_factory_reset_ask_first) {
    const char *ini = "[cabinet]\nfree_play = no\n[audio]\nvolume = 40\n";
    driver_start(ini);
    store_add_score(driver_store(), (struct score_table){"snake", "arcade", 1, "normal"}, 5, "ABC",
                    NULL, "");
    driver_press(0, HELD_COIN);
    open_list("Clear scores");
    driver_press(0, HELD_BUTTON1);
    assert_int_equal(store_scores(driver_store())->len, 1);
    driver_pick("Yes, clear them");
    driver_pick("Sound");
    driver_pick("Volume");
    driver_restart(ini);
    assert_int_equal(store_scores(driver_store())->len, 0);
    assert_int_equal(driver_number("credits"), 1);

    open_list("Factory reset");
    driver_pick("Yes, reset");
    assert_volume(40, ORIGIN_FILE);
    driver_restart(ini);
    assert_volume(40, ORIGIN_FILE);
    assert_int_equal(driver_number("credits"), 0);
}

TEST(power_off_asks_the_host) {
    driver_start("");
    open_list("Power off");
    assert_false(driver_host.powered_off);
    driver_pick("Yes, power off");
    assert_true(driver_host.powered_off);
}

TEST(a_game_waits_while_the_service_menu_is_open) {
    driver_start("");
    driver_choose("snake");
    driver_press(0, HELD_BUTTON1);
    driver_wait_for("play");
    int tick = driver_number("match.tick");
    open_list("Input test");
    driver_press(0, HELD_BUTTON1 | HELD_START | HELD_BUTTON2);
    assert_page("input-test");
    driver_hold(120, HELD_BUTTON1, 0);
    assert_page("service");
    driver_press_service();
    assert_page("pause");
    assert_int_equal(driver_number("match.tick"), tick);
}

TEST(a_rule_set_of_any_name_can_be_chosen) {
    driver_start_with(small_games, "");
    open_list("Games");
    driver_pick("SECOND: rules");
    assert_true(driver_shows("← marathon →"));
    driver_press_service();
    driver_choose("second");
    driver_pick("High scores");
    assert_true(driver_shows("SECOND · marathon · normal"));
}

RUN_TESTS(T(a_rule_set_of_any_name_can_be_chosen),
          T(a_change_on_the_panel_holds_until_that_same_setting_changes_in_the_file),
          T(one_bad_save_never_makes_a_paying_cabinet_free),
          T(each_kind_of_row_changes_its_setting), T(the_date_is_set_unless_there_is_no_such_day),
          T(clearing_scores_and_the_factory_reset_ask_first), T(power_off_asks_the_host),
          T(a_game_waits_while_the_service_menu_is_open))
