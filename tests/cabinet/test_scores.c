// Tests entering a score, keeping it, and exporting and checking its replay.
#include <string.h>

#include "base/assets.h"
#include "support/cabinet_driver.h"
#include "support/program.h"
#include "support/testing.h"

#define INI "[cabinet]\nfree_play = no\n[snake]\nrules = classic\n"

// Steers a classic snake down to the first food, and then into a wall.
static void score_a_point(void) {
    driver_press(0, HELD_COIN);
    driver_choose("snake");
    driver_press(0, HELD_BUTTON1);
    driver_wait_for("play");
    int x = driver_number("match.food.0");
    int y = driver_number("match.food.1");
    assert_true(y > 0);
    while (driver_number("match.players.0.body.0.1") < y) {
        driver_hold(1, HELD_DOWN, 0);
    }
    driver_press(0, x < driver_number("match.players.0.body.0.0") ? HELD_LEFT : HELD_RIGHT);
    driver_wait_for("name-entry");
    driver_hold(30, 0, 0);
}

static const struct score *only_score(void) {
    assert_int_equal(store_scores(driver_store())->len, 1);
    return store_scores(driver_store())->pdata[0];
}

static void enter_initials(void) {
    static const unsigned presses[] = {HELD_DOWN, HELD_BUTTON1, HELD_UP, HELD_BUTTON1,
                                       HELD_BUTTON1};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_press(0, presses[i]);
    }
}

TEST(coin_play_initials_restart_and_the_score_is_still_there) {
    driver_start(INI);
    driver_host.now = 1780000000 - 1780000000 % 86400 + 43200;
    score_a_point();
    assert_int_equal(driver_number("credits"), 0);
    enter_initials();
    assert_string_equal(driver_text("screen"), "scores");
    driver_press(0, HELD_BUTTON1);
    assert_page("over");
    driver_restart(INI);
    const struct score *score = only_score();
    assert_string_equal(score->name, "B-A");
    assert_int_equal(score->points, 1);
    assert_string_equal(score->table.rules, "classic");
    assert_contains(score->date, "2026-05-2");
}

TEST(a_score_is_kept_before_it_has_a_name_and_has_no_date_without_a_clock) {
    driver_start(INI);
    score_a_point();
    driver_restart(INI);
    assert_string_equal(only_score()->name, "???");
    assert_null(only_score()->date);
}

TEST(name_entry_times_out_with_a_name) {
    driver_start(INI);
    score_a_point();
    driver_wait_for("attract");
    assert_string_equal(only_score()->name, "AAA");
}

TEST(a_replay_is_watched_from_the_table_to_the_same_end) {
    driver_start(INI);
    score_a_point();
    g_autofree char *hash = g_strdup(driver_text("match.hash"));
    int ticks = driver_number("match.tick");
    driver_restart(INI);
    driver_choose("snake");
    driver_pick("High scores");
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    assert_page("replay");
    driver_hold(ticks, 0, 0);
    assert_string_equal(driver_text("match.hash"), hash);
    driver_wait_for("scores");
}

TEST(scores_lists_and_exports_and_replay_checks) {
    driver_start(INI);
    score_a_point();
    enter_initials();
    g_autofree char *call =
        g_strconcat("scores snake --json --export @out --data ", driver_folder(), NULL);
    driver_restart(INI);
    const struct outcome *outcome = program_run(call);
    assert_contains(outcome->out,
                    "{\"game\":\"snake\",\"rules\":\"classic\",\"difficulty\":\"normal\","
                    "\"rank\":1,\"name\":\"B-A\",\"score\":1,\"date\":null,");
    outcome = program_run("replay @out/snake-classic-normal-01.replay");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->out, "\"over\":true");

    outcome = program_run("scores --data @nowhere");
    assert_int_equal(outcome->status, 0);
    assert_string_equal(outcome->out, "");
    assert_false(g_file_test(testing_path("nowhere"), G_FILE_TEST_EXISTS));
}

TEST(a_replay_that_is_changed_or_damaged_fails_with_the_cause) {
    testing_file("script", "0 p1 down\n", -1);
    assert_int_equal(
        program_run("sim snake --script @script --ticks 40 --record @a.replay")->status, 0);
    assert_int_equal(program_run("replay @a.replay")->status, 0);
    static const char *const cases[][3] = {
        {"[[40,2]]", "[[40,1]]", "does not end in the recorded state"},
        {"\"score\":0", "\"score\":9", "does not end in the recorded state"},
        {"[[40,2]]", "[[41,2]]", "damaged"},
        {"[[40,2]]", "[[40,2,99999]]", "damaged"},
        {"]]}]}", "", "damaged"},
        {"\"marquee_replay\":1", "\"marquee_replay\":2", "needs a newer Marquee"},
        {"\"rules_version\":", "\"rules_version\":9", "needs a newer Marquee"},
        {"\"content\":\"c", "\"content\":\"d", "has changed or gone"},
        {"\"length\"", "\"width\"", "an option that its game lacks"},
        {"marquee_replay", "something", "not a replay"},
    };
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(testing_path("a.replay"), &text, NULL, NULL));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(GString) changed = g_string_new(text);
        assert_int_equal(g_string_replace(changed, cases[i][0], cases[i][1], 1), 1);
        testing_file("b.replay", changed->str, -1);
        const struct outcome *outcome = program_run("replay @b.replay");
        assert_contains(outcome->errors, cases[i][2]);
        assert_int_equal(outcome->status, 1);
    }
}

static void write_map(const char *shipped) {
    g_autofree char *name = g_strdup_printf("maps/%s.txt", shipped);
    testing_file("maps/yard.txt", assets_find(name)->data, -1);
}

TEST(a_replay_on_an_owners_map_says_when_that_has_changed) {
    write_map("lanes");
    testing_file("marquee.ini", "", 0);
    program_run("sim tanks --config @marquee.ini --option map=yard --bot p1,p2 --ticks 90 --record "
                "@m.replay");
    assert_int_equal(program_run("replay @m.replay --config @marquee.ini")->status, 0);
    assert_contains(program_run("replay @m.replay")->errors, "has changed or gone");
    write_map("crosses");
    assert_contains(program_run("replay @m.replay --config @marquee.ini")->errors,
                    "has changed or gone");
}

// Walking in and hammering the buttons lands some blows, and in the end loses.
static int scores_after_a_ladder_as(const char *fighter) {
    g_autofree char *ini = g_strdup_printf("[fighter]\nrules = arcade\nfighter1 = %s\n", fighter);
    driver_start(ini);
    driver_choose("fighter");
    driver_pick("1 player");
    driver_wait_for("play");
    for (int i = 0; i < 20000 && strcmp(driver_text("page"), "play") == 0; i++) {
        driver_hold(6, i % 2 ? HELD_BUTTON1 : HELD_RIGHT, 0);
    }
    assert_true(driver_number("match.score") > 0);
    return (int)store_scores(driver_store())->len;
}

TEST(a_game_with_an_owners_fighter_stays_out_of_the_top_ten) {
    // This picture is one blue pixel.
    static const char gif[] = "GIF89a\1\0\1\0\x80\0\0\0\0\xff\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
    testing_file("fighters/dot/fighter.ini", "", 0);
    for (int state = 0; state < 7; state++) {
        g_autofree char *name = g_strdup_printf("fighters/dot/%d.gif", state);
        testing_file(name, gif, sizeof(gif) - 1);
    }
    assert_int_equal(scores_after_a_ladder_as("koji"), 1);
    assert_int_equal(scores_after_a_ladder_as("dot"), 0);
}

RUN_TESTS(T(coin_play_initials_restart_and_the_score_is_still_there),
          T(a_score_is_kept_before_it_has_a_name_and_has_no_date_without_a_clock),
          T(name_entry_times_out_with_a_name),
          T(a_replay_is_watched_from_the_table_to_the_same_end),
          T(scores_lists_and_exports_and_replay_checks),
          T(a_replay_that_is_changed_or_damaged_fails_with_the_cause),
          T(a_replay_on_an_owners_map_says_when_that_has_changed),
          T(a_game_with_an_owners_fighter_stays_out_of_the_top_ten))
