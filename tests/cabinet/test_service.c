#include "support/booth.h"
#include "support/testing.h"

static void open_list(const char *title) {
    booth_press_service();
    assert_string_equal(booth_text("screen"), "service");
    booth_pick(title);
}

static void assert_volume(int volume, enum origin origin) {
    const struct settings *settings = booth_settings();
    int row;
    const struct section *audio =
        section_list_find_field(&settings->sections, &settings->audio.volume, &row);
    assert_int_equal(settings->audio.volume, volume);
    assert_int_equal(audio->origins[row], origin);
}

TEST(a_change_on_the_panel_holds_until_that_same_setting_changes_in_the_file) {
    booth_start("[audio]\nvolume = 40\n");
    assert_volume(40, ORIGIN_FILE);
    open_list("Sound");
    booth_press(0, HELD_RIGHT);
    assert_volume(45, ORIGIN_PANEL);
    booth_restart("[audio]\nVolume = 40%\ndevice = HDMI\n");
    assert_volume(45, ORIGIN_PANEL);
    booth_restart("[audio]\nvolume = loud\n");
    assert_volume(45, ORIGIN_PANEL);
    booth_restart("[audio]\nvolume = 20\n");
    assert_volume(20, ORIGIN_FILE);
    booth_restart("[audio]\nvolume = 40\n");
    assert_volume(40, ORIGIN_FILE);
    booth_restart("[audio]\ndevice = auto\n");
    assert_volume(70, ORIGIN_DEFAULT);
}

TEST(one_bad_save_never_makes_a_paying_cabinet_free) {
    static const char *const saves[] = {"[cabinet]\nfree_play = nope",
                                        "[cabinet]\nfree_plya = no",
                                        "[cabinet]\nfree_play no",
                                        "[cabnet]\nfree_play = no",
                                        "\xff\xfe[",
                                        ""};
    booth_start("[cabinet]\nfree_play = no\n");
    for (int i = 0; i < COUNT_OF(saves); i++) {
        booth_restart(saves[i]);
        assert_false(booth_settings()->cabinet.free_play);
        assert_true(booth_notices("last good values"));
    }
    booth_restart("[cabinet]\nfree_play = yes\nmistake\n");
    assert_true(booth_settings()->cabinet.free_play);
}

TEST(each_kind_of_row_changes_its_setting) {
    booth_start("");
    open_list("Screen");
    booth_press(0, HELD_LEFT);
    booth_pick("Margin");
    booth_pick("Back");
    booth_pick("Sound");
    booth_pick("Output");
    booth_pick("Back");
    booth_pick("Prices");
    booth_pick("Free play");
    booth_pick("Back");
    booth_pick("Games");
    booth_pick("SNAKE: rules");
    booth_restart("");
    const struct settings *settings = booth_settings();
    assert_int_equal(settings->display.rotation, 270);
    assert_int_equal(settings->display.margin, 1);
    assert_string_equal(settings->audio.device, "Jack");
    assert_false(settings->cabinet.free_play);
    assert_string_equal(
        game_rule_set(section_list_find(&settings->sections, "snake")->fields)->name, "classic");
}

TEST(the_date_is_set_unless_there_is_no_such_day) {
    booth_start("");
    open_list("Date and time");
    booth_pick("Month");
    booth_pick("Day");
    booth_press(0, HELD_LEFT);
    booth_press(0, HELD_LEFT);
    booth_pick("Set the clock");
    assert_int_equal(booth_host.now, 0);
    booth_pick("Month");
    booth_pick("Set the clock");
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(booth_host.now);
    g_autofree char *text = g_date_time_format(time, "%F %R");
    assert_string_equal(text, "2026-03-31 12:00");
}

TEST(clearing_scores_and_the_factory_reset_ask_first) {
    const char *ini = "[cabinet]\nfree_play = no\n[audio]\nvolume = 40\n";
    booth_start(ini);
    store_add_score(booth_store(), (struct score_table){"snake", "arcade", 1, "normal"}, 5, "ABC",
                    NULL, "");
    booth_press(0, HELD_COIN);
    open_list("Clear scores");
    booth_press(0, HELD_BUTTON1);
    assert_int_equal(store_scores(booth_store())->len, 1);
    booth_pick("Yes, clear them");
    booth_pick("Sound");
    booth_pick("Volume");
    booth_restart(ini);
    assert_int_equal(store_scores(booth_store())->len, 0);
    assert_int_equal(booth_number("credits"), 1);

    open_list("Factory reset");
    booth_pick("Yes, reset");
    assert_volume(40, ORIGIN_FILE);
    booth_restart(ini);
    assert_volume(40, ORIGIN_FILE);
    assert_int_equal(booth_number("credits"), 0);
}

TEST(power_off_asks_the_host) {
    booth_start("");
    open_list("Power off");
    assert_false(booth_host.powered_off);
    booth_pick("Yes, power off");
    assert_true(booth_host.powered_off);
}

TEST(a_game_waits_while_the_service_menu_is_open) {
    booth_start("");
    booth_choose("snake");
    booth_press(0, HELD_BUTTON1);
    booth_wait_for("play");
    int tick = booth_number("match.tick");
    open_list("Input test");
    booth_press(0, HELD_BUTTON1 | HELD_START | HELD_BUTTON2);
    assert_page("input-test");
    booth_hold(120, HELD_BUTTON1, 0);
    assert_page("service");
    booth_press_service();
    assert_page("pause");
    assert_int_equal(booth_number("match.tick"), tick);
}

RUN_TESTS(T(a_change_on_the_panel_holds_until_that_same_setting_changes_in_the_file),
          T(one_bad_save_never_makes_a_paying_cabinet_free),
          T(each_kind_of_row_changes_its_setting), T(the_date_is_set_unless_there_is_no_such_day),
          T(clearing_scores_and_the_factory_reset_ask_first), T(power_off_asks_the_host),
          T(a_game_waits_while_the_service_menu_is_open))
