// Tests a cabinet that charges, and one that is left alone.
#include <string.h>

#include "support/cabinet_driver.h"
#include "support/testing.h"

#define CHARGING ARCADE_RULES "[cabinet]\nfree_play = no\n"

enum {
    SECOND = TICKS_PER_SECOND,
};

static void drop_coins(int count) {
    for (; count > 0; count--) {
        driver_press(0, HELD_COIN);
    }
}

static void play_snake(void) {
    driver_choose("snake");
    driver_press(0, HELD_BUTTON1);
    driver_wait_for("play");
}

TEST(credits_and_odd_coins_survive_a_restart) {
    const char *ini = CHARGING "coins_per_credit = 2\ncredits_per_coin = 3\n";
    driver_start(ini);
    drop_coins(3);
    assert_int_equal(driver_number("credits"), 3);
    driver_restart(ini);
    assert_int_equal(driver_number("credits"), 3);
    drop_coins(1);
    assert_int_equal(driver_number("credits"), 6);
    assert_int_equal(store_count(driver_store(), "coins"), 4);
}

TEST(a_coin_counts_on_every_screen) {
    driver_start(CHARGING);
    driver_wait_for("attract");
    drop_coins(1);
    assert_page("menu");
    driver_choose("snake");
    drop_coins(1);
    driver_press(0, HELD_BUTTON1);
    static const char *const pages[] = {"help", "countdown", "play", "over"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        driver_wait_for(pages[i]);
        drop_coins(1);
    }
    driver_press_service();
    drop_coins(1);
    assert_int_equal(driver_number("credits"), 6);
    assert_int_equal(store_count(driver_store(), "plays.snake"), 1);
    assert_int_equal(store_count(driver_store(), "seconds.snake"), 4);
}

TEST(free_play_stores_up_no_credits) {
    driver_start("");
    drop_coins(5);
    driver_restart(CHARGING);
    assert_int_equal(driver_number("credits"), 0);
}

TEST(a_paid_pause_ends_after_a_minute_and_a_free_one_does_not) {
    for (int charging = 0; charging <= 1; charging++) {
        driver_start(charging ? CHARGING : ARCADE_RULES);
        drop_coins(1);
        play_snake();
        driver_press(0, HELD_START);
        driver_hold(59 * SECOND, 0, 0);
        driver_press(0, HELD_DOWN);
        assert_page("pause");
        driver_hold(SECOND, 0, 0);
        assert_page(charging ? "countdown" : "pause");
    }
}

static bool chord_opens_service(const char *ini) {
    driver_start(ini);
    driver_hold(3 * SECOND, HELD_START | HELD_BUTTON1, 0);
    return strcmp(driver_text("screen"), "service") == 0;
}

static bool hold_opens_wizard(const char *ini) {
    driver_start(ini);
    driver_plug(0, "zero-delay", "usb-1-1");
    driver_send(DEVICE_KEY, 0, BTN_TRIGGER, 1);
    driver_hold(5 * SECOND, 0, 0);
    return strcmp(driver_text("screen"), "wizard") == 0;
}

static void press_button(int code) {
    driver_send(DEVICE_KEY, 0, code, 1);
    driver_hold(5, 0, 0);
    driver_send(DEVICE_KEY, 0, code, 0);
    driver_hold(40, 0, 0);
}

// The board's ninth button is a coin until the wizard has learned otherwise.
static int credits_after_ninth_button_at(const char *row) {
    driver_start(CHARGING);
    driver_plug(0, "zero-delay", "usb-1-1");
    driver_press_service();
    driver_pick("Set up controls");
    press_button(BTN_TRIGGER);
    for (int code = BTN_TRIGGER; strcmp(driver_text("row"), row) != 0; code++) {
        assert_in_range(code, BTN_TRIGGER, BTN_BASE6);
        press_button(code + (code >= BTN_BASE3));
    }
    press_button(BTN_BASE3);
    return driver_number("credits");
}

TEST(a_button_that_the_wizard_asks_for_is_no_coin) {
    assert_int_equal(credits_after_ninth_button_at("button2"), 0);
    assert_int_equal(credits_after_ninth_button_at("coin"), 1);
}

TEST(charging_locks_the_chord_and_the_wizard_unless_the_owner_says) {
    assert_true(chord_opens_service(""));
    assert_false(chord_opens_service(CHARGING));
    assert_true(chord_opens_service(CHARGING "service_chord = yes"));
    assert_false(chord_opens_service("[cabinet]\nservice_chord = no"));
    assert_true(hold_opens_wizard(""));
    assert_false(hold_opens_wizard(CHARGING));
    assert_true(hold_opens_wizard(CHARGING "wizard = on"));
    assert_false(hold_opens_wizard("[cabinet]\nwizard = off"));
}

TEST(the_owner_is_warned_while_coin_is_a_preset_button) {
    static const struct {
        const char *ini;
        bool warned;
    } cases[] = {{"", false}, {CHARGING, true}, {CHARGING "[player1]\ncoin = 299", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        driver_start(cases[i].ini);
        driver_plug(0, "zero-delay", "usb-1-1");
        assert_int_equal(driver_has_notice("may still give coins"), cases[i].warned);
    }
}

TEST(attract_mode_shows_every_game_within_a_minute_each_and_later_dims) {
    g_autofree char *ini = g_strdup_printf("[cabinet]\ndim_after = %d\n", game_count);
    driver_start(ini);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int second = 0; second < 60 * game_count; second++) {
        assert_false(driver_is("dimmed"));
        driver_hold(SECOND, 0, 0);
        if (strcmp(driver_text("screen"), "attract") == 0) {
            g_hash_table_add(seen, g_strdup(driver_text("game")));
        }
    }
    assert_int_equal(g_hash_table_size(seen), game_count);
    driver_hold(1, 0, 0);
    assert_true(driver_is("dimmed"));
    assert_int_equal(store_scores(driver_store())->len, 0);
    driver_press(1, HELD_LEFT);
    assert_page("menu");
    assert_false(driver_is("dimmed"));
}

TEST(the_menu_waits_its_whole_time_for_controls_that_come_late) {
    driver_start("");
    driver_hold(25 * SECOND, 0, 0);
    driver_plug(0, "zero-delay", "usb-1-1");
    driver_hold(29 * SECOND, 0, 0);
    assert_page("menu");
    driver_hold(2 * SECOND, 0, 0);
    assert_page("attract");
}

TEST(attract_mode_is_silent_if_the_owner_wants) {
    for (int silent = 0; silent <= 1; silent++) {
        driver_start(silent ? "[cabinet]\nattract_sound = no" : "");
        driver_wait_for("attract");
        driver_loudest_sample(4 * SECOND);
        assert_int_equal(driver_loudest_sample(SECOND) == 0, silent);
    }
}

TEST(settings_hide_games_or_boot_into_one) {
    driver_start("[menu]\nboot_into = snake\n");
    assert_page("title");
    assert_string_equal(driver_text("game"), "snake");
    driver_start("[menu]\nsnake = no\n");
    for (int i = 0; i < 2 * game_count; i++) {
        driver_press(0, i < game_count ? HELD_RIGHT : HELD_LEFT);
        assert_string_not_equal(driver_text("selected"), "snake");
    }
}

static void play(const char *game, const char *mode) {
    driver_choose(game);
    driver_pick(mode);
    driver_wait_for("play");
}

// Presses an unused button, so that the match is not abandoned, until the page changes.
static void sit_out_match(void) {
    for (int i = 0; i < 20000 && strcmp(driver_text("page"), "play") == 0; i++) {
        driver_hold(10, i % 2 ? HELD_BUTTON6 : 0, 0);
    }
}

TEST(a_challenger_pays_one_credit_and_cannot_walk_off_with_the_others) {
    driver_start(CHARGING);
    drop_coins(1);
    play("fighter", "1 player");
    driver_press(1, HELD_START);
    assert_page("play");
    drop_coins(1);
    driver_press(1, HELD_START);
    assert_page("lobby");
    driver_press(1, HELD_BUTTON2);
    driver_press(0, HELD_BUTTON2);
    driver_wait_for("help");
    driver_press(1, HELD_BUTTON2);
    driver_wait_for("play");
    assert_int_equal(driver_number("credits"), 0);
}

TEST(a_continue_costs_a_credit_and_starts_where_the_game_was_lost) {
    driver_start(CHARGING "[tanks]\nstage = 4\n");
    drop_coins(1);
    play("tanks", "1 player campaign");
    sit_out_match();
    driver_wait_for("over");
    int stage = driver_number("match.stage");
    driver_hold(30, 0, 0);
    driver_pick("Continue");
    assert_page("over");
    drop_coins(1);
    driver_pick("Continue");
    driver_wait_for("play");
    assert_int_equal(driver_number("match.stage"), stage);
    assert_int_equal(driver_number("credits"), 0);
}

TEST(paid_practice_costs_a_credit_and_lasts_two_minutes) {
    driver_start(CHARGING);
    drop_coins(1);
    play("fighter", "Practice");
    assert_int_equal(driver_number("credits"), 0);
    sit_out_match();
    assert_page("over");
    assert_int_equal(driver_number("match.tick"), 120 * SECOND);
    assert_int_equal(store_scores(driver_store())->len, 0);
}

TEST(an_abandoned_game_gives_way_to_attract_mode) {
    driver_start(ARCADE_RULES);
    play("tanks", "2 player duel");
    driver_press(0, HELD_BUTTON6);
    driver_hold(59 * SECOND, 0, 0);
    assert_page("play");
    driver_hold(2 * SECOND, 0, 0);
    assert_page("attract");
}

RUN_TESTS(T(credits_and_odd_coins_survive_a_restart), T(a_coin_counts_on_every_screen),
          T(free_play_stores_up_no_credits),
          T(a_paid_pause_ends_after_a_minute_and_a_free_one_does_not),
          T(a_button_that_the_wizard_asks_for_is_no_coin),
          T(charging_locks_the_chord_and_the_wizard_unless_the_owner_says),
          T(the_owner_is_warned_while_coin_is_a_preset_button),
          T(attract_mode_shows_every_game_within_a_minute_each_and_later_dims),
          T(the_menu_waits_its_whole_time_for_controls_that_come_late),
          T(attract_mode_is_silent_if_the_owner_wants), T(settings_hide_games_or_boot_into_one),
          T(a_challenger_pays_one_credit_and_cannot_walk_off_with_the_others),
          T(a_continue_costs_a_credit_and_starts_where_the_game_was_lost),
          T(paid_practice_costs_a_credit_and_lasts_two_minutes),
          T(an_abandoned_game_gives_way_to_attract_mode))
