// Tests the way from the menu through a game's pages and back.
#include <string.h>

#include "support/cabinet_driver.h"
#include "support/matches.h"
#include "support/testing.h"

static void confirm(void) {
    driver_press(0, HELD_BUTTON1);
}

static void start_snake(void) {
    driver_start(ARCADE_RULES);
    driver_choose("snake");
    confirm();
    confirm();
    confirm();
    assert_page("play");
}

TEST(one_stick_and_one_button_lead_from_the_menu_through_a_game_and_back) {
    driver_start(ARCADE_RULES);
    assert_string_equal(driver_text("screen"), "menu");
    assert_string_equal(driver_text("game"), "null");
    driver_choose("snake");
    assert_page("title");
    confirm();
    assert_page("help");
    confirm();
    driver_hold(178, 0, 0);
    assert_page("countdown");
    driver_hold(1, 0, 0);
    assert_page("play");
    assert_string_equal(driver_text("screen"), "game");
    assert_int_equal(driver_number("match.tick"), 0);
    driver_wait_for("over");
    driver_hold(30, 0, 0);
    driver_press(0, HELD_DOWN);
    confirm();
    assert_page("menu");
}

TEST(start_pauses_and_the_pause_page_resumes_or_quits) {
    start_snake();
    driver_press(0, HELD_START);
    int tick = driver_number("match.tick");
    driver_hold(100, 0, 0);
    assert_page("pause");
    driver_press(0, HELD_START);
    assert_int_equal(driver_number("match.tick"), tick);
    driver_wait_for("play");
    driver_press(0, HELD_START);
    driver_press(0, HELD_DOWN);
    confirm();
    assert_page("menu");
}

TEST(hammering_a_button_does_not_skip_the_result) {
    start_snake();
    driver_wait_for("over");
    confirm();
    assert_page("over");
    driver_hold(30, 0, 0);
    confirm();
    assert_page("countdown");
}

TEST(a_stick_held_since_play_moves_nothing_on_the_next_page) {
    driver_start(ARCADE_RULES);
    driver_choose("snake");
    driver_pick("1 player");
    driver_wait_for("play");
    for (int tick = 0; tick < 3600 && strcmp(driver_text("page"), "over") != 0; tick++) {
        driver_hold(1, HELD_UP, 0);
    }
    for (int tick = 0; tick < 120; tick++) {
        driver_hold(1, HELD_UP, 0);
        assert_string_equal(driver_text("row"), "Play again");
    }
    driver_press(0, HELD_DOWN);
    assert_string_equal(driver_text("row"), "Back to the menu");
}

TEST(the_press_that_skips_the_countdown_does_not_reach_the_game) {
    start_snake();
    driver_press(0, HELD_START);
    confirm();
    driver_hold(41, HELD_BUTTON1, 0);
    assert_int_equal(driver_number("match.players.0.body.0.0"), 25);
}

TEST(a_lone_player_keeps_the_side_that_they_chose_from) {
    driver_start(ARCADE_RULES);
    driver_choose("snake");
    for (int i = 0; i < 3; i++) {
        driver_press(1, HELD_BUTTON1);
    }
    driver_hold(16, HELD_UP, HELD_DOWN);
    assert_int_equal(driver_number("match.players.0.body.0.1"), 17);
}

TEST(the_second_start_button_means_two_players) {
    driver_start(ARCADE_RULES);
    driver_choose("snake");
    driver_press(1, HELD_START);
    driver_wait_for("play");
    driver_hold(16, HELD_UP, HELD_DOWN);
    assert_true(driver_number("match.players.0.body.0.1") < 10);
    assert_true(driver_number("match.players.1.body.0.1") > 19);
}

TEST(touch_alone_can_start_a_game_and_steer) {
    driver_start(ARCADE_RULES);
    driver_choose("snake");
    driver_touch(0.7, 0.42);
    assert_page("help");
    driver_touch(0.5, 0.5);
    driver_wait_for("play");
    driver_touch(0.7, 0.2);
    driver_hold(16, 0, 0);
    assert_true(driver_number("match.players.0.body.0.1") < 15);
}

TEST(a_cabinet_that_charges_takes_a_credit_for_each_player) {
    driver_start(ARCADE_RULES "[cabinet]\nfree_play = no\ncoins_per_credit = 2\n");
    driver_choose("snake");
    driver_hold(30, HELD_COIN, 0);
    confirm();
    assert_page("title");
    for (int coin = 0; coin < 3; coin++) {
        driver_press(coin % 2, HELD_COIN);
    }
    assert_int_equal(driver_number("credits"), 2);
    driver_press(1, HELD_START);
    driver_wait_for("play");
    assert_int_equal(driver_number("credits"), 0);
    driver_wait_for("over");
    driver_hold(30, 0, 0);
    confirm();
    assert_page("over");
}

TEST(a_mistake_in_the_settings_shows_on_the_menu) {
    driver_start("");
    unsigned clean = driver_draw(480, 270);
    driver_start("[audio]\nvolume = 70\n");
    assert_int_equal(driver_draw(480, 270), clean);
    driver_start("[audio]\nvolum = 70\n");
    assert_int_not_equal(driver_draw(480, 270), clean);
}

TEST(wherever_random_controls_leave_it_it_finds_its_way_back_to_the_menu) {
    driver_start("");
    struct rng rng = rng_seeded(1, 0);
    struct panel panel = {0};
    for (int round = 0; round < 12; round++) {
        for (int tick = 0; tick < 60 * round + 20; tick++) {
            matches_random_controls(&rng, &panel.players[tick % 2]);
            panel.players[0].held ^= rng_chance(&rng, 0.004) ? HELD_START : 0;
            driver_step(&panel);
        }
        driver_draw(round % 2 ? 320 : 200, round % 2 ? 200 : 356);
        driver_wait_for("attract");
        confirm();
        assert_page("menu");
    }
}

RUN_TESTS(T(one_stick_and_one_button_lead_from_the_menu_through_a_game_and_back),
          T(start_pauses_and_the_pause_page_resumes_or_quits),
          T(hammering_a_button_does_not_skip_the_result),
          T(a_stick_held_since_play_moves_nothing_on_the_next_page),
          T(the_press_that_skips_the_countdown_does_not_reach_the_game),
          T(a_lone_player_keeps_the_side_that_they_chose_from),
          T(the_second_start_button_means_two_players), T(touch_alone_can_start_a_game_and_steer),
          T(a_cabinet_that_charges_takes_a_credit_for_each_player),
          T(a_mistake_in_the_settings_shows_on_the_menu),
          T(wherever_random_controls_leave_it_it_finds_its_way_back_to_the_menu))
