// Tests what the cabinet adds to a game with stages: joining, the continue, the ending and the
// result.
#include <string.h>

#include "engine/replay/replay_file.h"
#include "support/cabinet_driver.h"
#include "support/quest.h"
#include "support/testing.h"

#define FREE "[menu]\nboot_into = quest\n"
#define CHARGING FREE "[cabinet]\nfree_play = no\n"

enum {
    SECOND = TICKS_PER_SECOND,
};

// Player 1 scores 5 in the second stage and loses, and the announcer has asked the question.
static void lose(const char *ini, int coins) {
    driver_start_playing(quest_games, ini, coins, 0);
    driver_press(0, QUEST_CLEAR_STAGE);
    driver_hold_on(5, 0, HELD_BUTTON1);
    driver_press(0, QUEST_GO_OUT);
    driver_wait_for("continue");
    driver_hold(SECOND, 0, 0);
}

static void enter_name(int panel, int turns) {
    driver_wait_for("name-entry");
    driver_hold(SECOND, 0, 0);
    driver_press(!panel, HELD_START);
    for (; turns > 0; turns--) {
        driver_press(panel, HELD_DOWN);
    }
    driver_press(panel, HELD_START);
}

// Checks the top ten against text such as "9 BAA, 5 AAA", and that each replay plays out.
static void assert_top_ten(const char *wanted) {
    struct collection *collection = collection_open(quest_games, NULL);
    g_autoptr(GString) table = g_string_new(NULL);
    for (guint i = 0; i < store_scores(driver_store())->len; i++) {
        const struct score *score = store_scores(driver_store())->pdata[i];
        g_string_append_printf(table, "%s%d %s", i ? ", " : "", score->points, score->name);
        struct replay *replay = replay_parse(score->replay, quest_games, NULL);
        struct match *match = replay_start(replay, collection, NULL);
        struct controls controls[MAX_PLAYERS];
        while (replay_play(replay, controls)) {
            match_step(match, controls, &(struct events){0});
        }
        const struct game_status status = match_status(match);
        assert_true(replay_agrees(replay, match));
        assert_true(status.scores[0] == score->points || status.scores[1] == score->points);
        match_destroy(match);
        replay_destroy(replay);
    }
    collection_close(collection);
    assert_string_equal(table->str, wanted);
}

TEST(a_friend_pays_joins_from_either_panel_and_both_name_their_scores) {
    for (int first = 0; first < MAX_PLAYERS; first++) {
        driver_start_playing(quest_games, CHARGING, 1, first);
        driver_press(!first, HELD_START);
        assert_page("play");
        assert_false(driver_is("match.players.1.playing"));
        assert_true(driver_shows("2P INSERT COIN"));
        driver_drop_coins(2);
        assert_true(driver_shows("2P PRESS START"));
        driver_hold_on(30, !first, HELD_START);
        assert_page("play");
        assert_int_equal(driver_number("credits"), 1);
        assert_int_equal(store_count(driver_store(), "plays.quest"), 2);
        driver_hold_on(5, first, HELD_BUTTON1);
        driver_hold_on(9, !first, HELD_BUTTON1);
        assert_int_equal(driver_number("match.players.1.score"), 9);
        driver_hold(1, QUEST_GO_OUT, QUEST_GO_OUT);
        enter_name(first, 1);
        enter_name(!first, 2);
        assert_top_ten("9 CAA, 5 BAA");
    }
}

TEST(on_a_desktop_the_first_player_keeps_the_keys_that_they_steer_with) {
    for (int keys = 0; keys < MAX_PLAYERS; keys++) {
        driver_start_playing(quest_games, FREE "[cabinet]\nkeyboard = desktop\n", 0, !keys);
        driver_press(keys, HELD_LEFT);
        driver_press(1, HELD_START);
        driver_hold_on(5, keys, HELD_BUTTON1);
        driver_hold_on(9, !keys, HELD_BUTTON1);
        assert_int_equal(driver_number("match.players.0.score"), 5);
        assert_int_equal(driver_number("match.players.1.score"), 9);
        driver_press(0, HELD_START);
        assert_page("pause");
    }
}

TEST(a_player_who_is_out_buys_back_in_and_keeps_the_earlier_score) {
    driver_start_playing(quest_games, CHARGING, 3, 0);
    driver_press(1, HELD_START);
    driver_hold_on(7, 0, HELD_BUTTON1);
    driver_press(0, QUEST_GO_OUT);
    driver_press(0, HELD_START);
    assert_true(driver_is("match.players.0.playing"));
    assert_int_equal(driver_number("credits"), 0);
    assert_top_ten("7 ???");
    driver_hold_on(3, 0, HELD_BUTTON1);
    driver_hold(1, QUEST_GO_OUT, QUEST_GO_OUT);
    enter_name(0, 1);
    assert_page("scores");
    assert_top_ten("7 BAA, 3 BAA");
}

// Returns the digit on the continue's dial.
static int shown_count(void) {
    for (int count = 0; count <= 9; count++) {
        if (driver_shows((char[]){'\n', (char)('0' + count), '\n', 'S', 'T', '\0'})) {
            return count;
        }
    }
    return -1;
}

TEST(the_continue_counts_down_aloud_from_nine_to_game_over) {
    lose(CHARGING, 1);
    for (int count = 9; count >= 0; count--) {
        assert_int_equal(shown_count(), count);
        assert_true(driver_loudest_sample(70) > 2000);
    }
    assert_true(driver_shows("GAME OVER"));
    driver_drop_coins(1);
    driver_wait_for("over");
    assert_string_equal(driver_text("row"), "Play again");
    driver_hold(SECOND, 0, 0);
    driver_press(0, HELD_BUTTON1);
    assert_int_equal(driver_number("match.progress.stage"), 1);
}

TEST(an_upright_continue_shows_the_stage_and_the_score_by_turns) {
    lose(CHARGING, 1);
    driver_host.canvas_width = 405;
    assert_true(driver_shows("STAGE 2 OF") && !driver_shows("SCORE 5"));
    driver_hold(70, 0, 0);
    assert_true(driver_shows("SCORE 5") && !driver_shows("STAGE 2 OF"));
    driver_host.canvas_width = 0;
}

TEST(a_button_hurries_the_count_and_a_coin_starts_it_again) {
    lose(CHARGING, 1);
    driver_press(0, HELD_BUTTON2);
    driver_press(0, HELD_BUTTON1);
    driver_press(0, HELD_START);
    assert_int_equal(shown_count(), 7);
    driver_drop_coins(1);
    assert_int_equal(shown_count(), 9);
    driver_press(0, HELD_START);
    driver_wait_for("play");
    assert_int_equal(driver_number("credits"), 0);
    assert_int_equal(driver_number("match.progress.stage"), 2);
    assert_int_equal(driver_number("match.players.0.score"), 0);
}

TEST(hammering_the_button_spends_no_credit_but_a_press_after_a_pause_does) {
    driver_start_playing(quest_games, CHARGING, 2, 0);
    driver_press(0, QUEST_GO_OUT);
    for (int press = 0; press < 25; press++) {
        driver_hold(4, HELD_BUTTON1, 0);
        driver_hold(6, 0, 0);
    }
    assert_page("continue");
    driver_hold(SECOND / 2, 0, 0);
    driver_press(0, HELD_BUTTON1);
    assert_int_equal(driver_number("credits"), 0);
}

TEST(the_owners_visit_does_not_use_up_the_continue) {
    lose(CHARGING, 1);
    driver_hold(8 * SECOND, 0, 0);
    driver_press_service();
    driver_hold(20 * SECOND, 0, 0);
    driver_press_service();
    assert_int_equal(shown_count(), 9);
}

static void lose_together(int coins) {
    driver_start_playing(quest_games, CHARGING, 2, 0);
    driver_press(1, HELD_START);
    driver_press(0, QUEST_CLEAR_STAGE);
    driver_hold_on(5, 0, HELD_BUTTON1);
    driver_hold_on(9, 1, HELD_BUTTON1);
    driver_hold(1, QUEST_GO_OUT, QUEST_GO_OUT);
    driver_wait_for("continue");
    driver_hold(SECOND, 0, 0);
    driver_drop_coins(coins);
    driver_press(1, HELD_START);
    driver_wait_for("play");
    driver_hold(1, 0, 0);
    assert_int_equal(driver_number("credits"), 0);
    assert_int_equal(driver_number("match.progress.stage"), 2);
}

TEST(a_continue_keeps_both_friends) {
    lose_together(2);
    assert_true(driver_is("match.players.0.playing"));
    assert_true(driver_is("match.players.1.playing"));
}

TEST(one_credit_continues_the_friend_who_pressed_and_each_keeps_their_scores) {
    lose_together(1);
    assert_false(driver_is("match.players.1.playing"));
    driver_hold_on(2, 1, HELD_BUTTON1);
    driver_press(1, QUEST_GO_OUT);
    enter_name(1, 2);
    enter_name(0, 1);
    assert_top_ten("9 CAA, 5 BAA, 2 CAA");
}

TEST(a_friend_who_has_left_keeps_their_score_and_is_not_paid_for_again) {
    driver_start_playing(quest_games, CHARGING, 4, 0);
    driver_press(1, HELD_START);
    driver_hold_on(9, 1, HELD_BUTTON1);
    driver_press(1, QUEST_GO_OUT);
    assert_top_ten("9 ???");
    driver_hold(11 * SECOND, HELD_LEFT, 0);
    driver_press(0, QUEST_GO_OUT);
    driver_wait_for("continue");
    driver_hold(SECOND, 0, 0);
    driver_press(0, HELD_START);
    driver_wait_for("play");
    driver_hold(SECOND, 0, 0);
    assert_int_equal(driver_number("credits"), 1);
    assert_top_ten("9 ???");
}

TEST(two_who_began_together_continue_with_as_many_credits_as_there_are) {
    for (int coins = 1; coins <= 2; coins++) {
        driver_start_with(quest_games, CHARGING);
        driver_drop_coins(2 + coins);
        driver_pick("Together");
        driver_wait_for("play");
        driver_hold(1, QUEST_GO_OUT, QUEST_GO_OUT);
        driver_wait_for("continue");
        driver_hold(SECOND, 0, 0);
        driver_press(0, HELD_START);
        driver_wait_for("play");
        driver_hold(1, 0, 0);
        assert_int_equal(driver_number("credits"), 0);
        assert_int_equal(driver_is("match.players.1.playing"), coins == 2);
    }
}

TEST(a_score_from_before_a_continue_is_named_however_the_players_leave) {
    for (int quits = 0; quits <= 1; quits++) {
        lose(FREE, 0);
        driver_press(0, HELD_START);
        driver_wait_for("play");
        driver_hold_on(8, 0, HELD_BUTTON1);
        if (quits) {
            driver_press(0, HELD_START);
            driver_pick("Quit to the menu");
        }
        driver_wait_for("name-entry");
        while (driver_is_on("name-entry")) {
            driver_hold(SECOND, 0, 0);
        }
        assert_page(quits ? "menu" : "attract");
        assert_top_ten("5 AAA");
    }
}

TEST(the_result_has_the_time_the_stage_the_best_chain_and_advice) {
    driver_start_playing(quest_games, FREE, 0, 0);
    driver_press(0, QUEST_CLEAR_STAGE);
    driver_hold(42 * SECOND, 0, 0);
    driver_press(0, QUEST_GO_OUT);
    driver_wait_for("continue");
    driver_hold(SECOND, 0, 0);
    driver_pick("Give up");
    driver_wait_for("over");
    assert_true(driver_shows("GAME OVER"));
    assert_true(driver_shows("TIME\n0:42\nSTAGE\n2/3\nBEST CHAIN\n77\nTry the other button."));
}

static void clear_game(void) {
    driver_start_playing(quest_games, FREE, 0, 0);
    driver_hold(QUEST_STAGES, QUEST_CLEAR_STAGE, 0);
    assert_true(driver_is("match.progress.cleared"));
}

TEST(an_ending_outlasts_hammering_and_a_button_held_since_play) {
    for (int hammers = 0; hammers <= 1; hammers++) {
        clear_game();
        for (int tick = 1; tick < ENDING_TICKS; tick++) {
            driver_hold(1, hammers && tick % 10 < 5 ? 0 : HELD_BUTTON1 | HELD_START * hammers, 0);
        }
        assert_page("play");
        driver_hold(1, 0, 0);
        assert_page("over");
        assert_true(driver_shows("ALL CLEAR!"));
    }
}

TEST(a_new_press_that_is_held_skips_the_ending) {
    clear_game();
    driver_hold(3 * SECOND, 0, 0);
    driver_press(0, HELD_BUTTON1);
    assert_true(driver_shows("Hold to skip"));
    driver_hold(SECOND, HELD_BUTTON1, 0);
    assert_page("over");
}

RUN_TESTS(T(a_friend_pays_joins_from_either_panel_and_both_name_their_scores),
          T(on_a_desktop_the_first_player_keeps_the_keys_that_they_steer_with),
          T(a_player_who_is_out_buys_back_in_and_keeps_the_earlier_score),
          T(the_continue_counts_down_aloud_from_nine_to_game_over),
          T(an_upright_continue_shows_the_stage_and_the_score_by_turns),
          T(a_button_hurries_the_count_and_a_coin_starts_it_again),
          T(hammering_the_button_spends_no_credit_but_a_press_after_a_pause_does),
          T(the_owners_visit_does_not_use_up_the_continue), T(a_continue_keeps_both_friends),
          T(one_credit_continues_the_friend_who_pressed_and_each_keeps_their_scores),
          T(a_friend_who_has_left_keeps_their_score_and_is_not_paid_for_again),
          T(two_who_began_together_continue_with_as_many_credits_as_there_are),
          T(a_score_from_before_a_continue_is_named_however_the_players_leave),
          T(the_result_has_the_time_the_stage_the_best_chain_and_advice),
          T(an_ending_outlasts_hammering_and_a_button_held_since_play),
          T(a_new_press_that_is_held_skips_the_ending))
