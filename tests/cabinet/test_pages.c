#include <string.h>

#include "support/booth.h"
#include "support/matches.h"
#include "support/testing.h"

static void confirm(void) {
    booth_press(0, HELD_BUTTON1);
}

static void start_snake(const char *ini) {
    booth_start(ini);
    booth_choose("snake");
    confirm();
    confirm();
    confirm();
    assert_page("play");
}

TEST(one_stick_and_one_button_lead_from_the_menu_through_a_game_and_back) {
    booth_start("");
    assert_string_equal(booth_text("screen"), "menu");
    assert_string_equal(booth_text("game"), "null");
    booth_choose("snake");
    assert_page("title");
    confirm();
    assert_page("help");
    confirm();
    booth_hold(178, 0, 0);
    assert_page("countdown");
    booth_hold(1, 0, 0);
    assert_page("play");
    assert_string_equal(booth_text("screen"), "game");
    assert_int_equal(booth_number("match.tick"), 0);
    booth_wait_for("over");
    booth_hold(30, 0, 0);
    booth_press(0, HELD_DOWN);
    confirm();
    assert_page("menu");
}

TEST(start_pauses_and_the_pause_page_resumes_or_quits) {
    start_snake("");
    booth_press(0, HELD_START);
    int tick = booth_number("match.tick");
    booth_hold(100, 0, 0);
    assert_page("pause");
    booth_press(0, HELD_START);
    assert_int_equal(booth_number("match.tick"), tick);
    booth_wait_for("play");
    booth_press(0, HELD_START);
    booth_press(0, HELD_DOWN);
    confirm();
    assert_page("menu");
}

TEST(hammering_a_button_does_not_skip_the_result) {
    start_snake("");
    booth_wait_for("over");
    confirm();
    assert_page("over");
    booth_hold(30, 0, 0);
    confirm();
    assert_page("countdown");
}

TEST(a_stick_held_since_play_moves_nothing_on_the_next_page) {
    booth_start("");
    booth_choose("snake");
    booth_pick("1 player");
    booth_wait_for("play");
    for (int tick = 0; tick < 3600 && strcmp(booth_text("page"), "over") != 0; tick++) {
        booth_hold(1, HELD_UP, 0);
    }
    for (int tick = 0; tick < 120; tick++) {
        booth_hold(1, HELD_UP, 0);
        assert_string_equal(booth_text("row"), "Play again");
    }
    booth_press(0, HELD_DOWN);
    assert_string_equal(booth_text("row"), "Back to the menu");
}

TEST(the_press_that_skips_the_countdown_does_not_reach_the_game) {
    start_snake("");
    booth_press(0, HELD_START);
    confirm();
    booth_hold(41, HELD_BUTTON1, 0);
    assert_int_equal(booth_number("match.players.0.body.0.0"), 25);
}

TEST(a_lone_player_keeps_the_side_that_they_chose_from) {
    booth_start("");
    booth_choose("snake");
    for (int i = 0; i < 3; i++) {
        booth_press(1, HELD_BUTTON1);
    }
    booth_hold(16, HELD_UP, HELD_DOWN);
    assert_int_equal(booth_number("match.players.0.body.0.1"), 17);
}

TEST(the_second_start_button_means_two_players) {
    booth_start("");
    booth_choose("snake");
    booth_press(1, HELD_START);
    booth_wait_for("play");
    booth_hold(16, HELD_UP, HELD_DOWN);
    assert_true(booth_number("match.players.0.body.0.1") < 10);
    assert_true(booth_number("match.players.1.body.0.1") > 19);
}

TEST(touch_alone_can_start_a_game_and_steer) {
    booth_start("");
    booth_choose("snake");
    booth_touch(0.7, 0.42);
    assert_page("help");
    booth_touch(0.5, 0.5);
    booth_wait_for("play");
    booth_touch(0.7, 0.2);
    booth_hold(16, 0, 0);
    assert_true(booth_number("match.players.0.body.0.1") < 15);
}

TEST(a_cabinet_that_charges_takes_a_credit_for_each_player) {
    booth_start("[cabinet]\nfree_play = no\ncoins_per_credit = 2\n");
    booth_choose("snake");
    booth_hold(30, HELD_COIN, 0);
    confirm();
    assert_page("title");
    for (int coin = 0; coin < 3; coin++) {
        booth_press(coin % 2, HELD_COIN);
    }
    assert_int_equal(booth_number("credits"), 2);
    booth_press(1, HELD_START);
    booth_wait_for("play");
    assert_int_equal(booth_number("credits"), 0);
    booth_wait_for("over");
    booth_hold(30, 0, 0);
    confirm();
    assert_page("over");
}

TEST(a_mistake_in_the_settings_shows_on_the_menu) {
    booth_start("");
    unsigned clean = booth_draw(480, 270);
    booth_start("[audio]\nvolume = 70\n");
    assert_int_equal(booth_draw(480, 270), clean);
    booth_start("[audio]\nvolum = 70\n");
    assert_int_not_equal(booth_draw(480, 270), clean);
}

TEST(wherever_random_controls_leave_it_it_finds_its_way_back_to_the_menu) {
    booth_start("");
    struct rng rng = rng_seeded(1, 0);
    struct panel panel = {0};
    for (int round = 0; round < 12; round++) {
        for (int tick = 0; tick < 60 * round + 20; tick++) {
            matches_random_controls(&rng, &panel.players[tick % 2]);
            panel.players[0].held ^= rng_chance(&rng, 0.004) ? HELD_START : 0;
            booth_step(&panel);
        }
        booth_draw(round % 2 ? 320 : 200, round % 2 ? 200 : 356);
        booth_wait_for("attract");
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
