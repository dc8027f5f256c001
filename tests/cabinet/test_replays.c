// Tests what the cabinet shows with a replay or a demo, and that it owns up to a diverged replay.
#include <string.h>

#include "support/cabinet_driver.h"
#include "support/small_games.h"
#include "support/testing.h"

#define MARATHONS "[first]\nrules = marathon\n[second]\nrules = marathon\n"
#define DIVERGED "does not play out as it was recorded"

// Returns the replay of a match of the first game in which 7 points were scored.
static char *record(const char *ini) {
    driver_start_with(small_games, ini);
    driver_choose("first");
    driver_pick("Alone");
    driver_wait_for("play");
    driver_hold(7, HELD_BUTTON1, 0);
    driver_wait_for("name-entry");
    const struct score *score = store_scores(driver_store())->pdata[0];
    assert_int_equal(score->points, 7);
    return g_strdup(score->replay);
}

static char *change(const char *replay, const char *from, const char *to) {
    GString *changed = g_string_new(replay);
    assert_int_equal(g_string_replace(changed, from, to, 1), 1);
    return g_string_free(changed, FALSE);
}

static void add_score(struct score_table table, int points, const char *replay) {
    store_add_score(driver_store(), table, points, "ABC", NULL, replay);
}

// `turn` is the direction that leads to the score's table, or 0 if the page opens on it.
static void watch_best_score(unsigned turn) {
    driver_choose("first");
    driver_pick("High scores");
    driver_press(0, turn);
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    assert_page("replay");
}

static void watch_marathon(const char *replay) {
    driver_start_with(small_games, MARATHONS);
    add_score((struct score_table){"first", "marathon", 1, "normal"}, 7, replay);
    watch_best_score(0);
}

TEST(a_true_replay_says_that_it_is_being_checked_and_then_names_its_player) {
    g_autofree char *replay = record(MARATHONS);
    watch_marathon(replay);
    driver_hold(20, 0, 0);
    assert_true(driver_shows("Checking"));
    driver_hold(3 * TICKS_PER_SECOND, 0, 0);
    assert_false(driver_shows("Checking"));
    assert_true(driver_shows("REPLAY: ABC"));
    while (strcmp(driver_text("page"), "replay") == 0) {
        assert_false(driver_shows(DIVERGED));
        driver_hold(30, HELD_RIGHT, 0);
    }
    assert_page("scores");
}

TEST(a_diverged_replay_is_stopped_and_is_never_shown_under_the_players_name) {
    g_autofree char *replay = record(MARATHONS);
    // The first change alters the controls, and the second the recorded result.
    static const char *const changes[][2] = {{"[7,16]", "[7,32]"}, {"\"score\":7", "\"score\":8"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        g_autofree char *diverged = change(replay, changes[i][0], changes[i][1]);
        watch_marathon(diverged);
        for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick += 10) {
            assert_false(driver_shows("REPLAY: ABC"));
            driver_hold(10, HELD_RIGHT, 0);
        }
        assert_true(driver_shows(DIVERGED));
        assert_false(driver_shows("view best"));
        driver_wait_for("scores");
    }
}

TEST(a_replay_shows_the_best_score_of_its_own_rules_and_difficulty) {
    g_autofree char *replay = record("[first]\nrules = marathon\ndifficulty = hard\n");
    driver_start_with(small_games, "");
    add_score((struct score_table){"first", "sprint", 2, "normal"}, 900, "");
    add_score((struct score_table){"first", "marathon", 1, "hard"}, 7, replay);
    watch_best_score(HELD_RIGHT);
    assert_true(driver_shows("view best 7\n"));
}

TEST(a_replay_shows_the_best_score_of_its_own_version_of_the_rules) {
    g_autofree char *replay = record("");
    g_autofree char *older = change(replay, "\"rules_version\":2", "\"rules_version\":1");
    driver_start_with(small_games, "");
    add_score((struct score_table){"first", "sprint", 2, "normal"}, 900, older);
    add_score((struct score_table){"first", "sprint", 1, "normal"}, 50, "");
    watch_best_score(0);
    assert_true(driver_shows("view best 50\n"));
}

TEST(the_demo_on_a_card_has_the_best_score_of_its_own_game) {
    driver_start_with(small_games, MARATHONS);
    add_score((struct score_table){"first", "marathon", 1, "normal"}, 111, "");
    add_score((struct score_table){"second", "marathon", 1, "normal"}, 222, "");
    driver_press(0, 0);
    driver_press(0, HELD_RIGHT);
    driver_hold(20, 0, 0);
    assert_true(driver_shows("view best 222\n"));
}

RUN_TESTS(T(a_true_replay_says_that_it_is_being_checked_and_then_names_its_player),
          T(a_diverged_replay_is_stopped_and_is_never_shown_under_the_players_name),
          T(a_replay_shows_the_best_score_of_its_own_rules_and_difficulty),
          T(a_replay_shows_the_best_score_of_its_own_version_of_the_rules),
          T(the_demo_on_a_card_has_the_best_score_of_its_own_game))
