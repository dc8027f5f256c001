// Tests a cabinet of the first release, whose default was arcade, once it has been updated.
#include "cabinet/high_scores.h"
#include "support/cabinet_driver.h"
#include "support/matches.h"
#include "support/testing.h"

static const char *rules_of_tanks(void) {
    return game_rule_set(collection_options(driver_collection(), game_find(games, "tanks")))->name;
}

// The first release stored no last good value for arcade.
static void start_updated_with_menu_setting(const char *ini) {
    driver_start(ini);
    store_clear(driver_store(), KIND_FILE_SETTING);
    store_set(driver_store(), KIND_MENU_SETTING, "tanks.rules", "classic");
    driver_restart(ini);
}

TEST(a_choice_from_the_service_menu_holds_until_the_file_changes) {
    static const char *const files[] = {"[tanks]\nrules = arcade\n", "[tanks]\nflags = 2\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        start_updated_with_menu_setting(files[i]);
        assert_string_equal(rules_of_tanks(), "classic");
        driver_restart(files[!i]);
        assert_string_equal(rules_of_tanks(), i ? "arcade" : "deluxe");
    }
}

TEST(a_line_after_the_old_default_is_still_not_a_mistake) {
    driver_start("[tanks]\nrules = arcade\n[tanks]\nrules = classic\n");
    driver_host.now = 1780000000;
    assert_int_equal(driver_count("notices"), 0);
    assert_string_equal(rules_of_tanks(), "classic");
}

TEST(a_difficulty_that_came_with_deluxe_does_not_split_an_old_top_ten) {
    g_autofree struct game_options *options = matches_options(game_find(games, "snake"), "");
    options->difficulty = DIFFICULTY_HARD;
    assert_string_equal(high_scores_table_of_options(options).difficulty, "normal");
}

static void start_with_old_score(void) {
    driver_start("[menu]\nboot_into = tanks\n");
    store_add_score(driver_store(), (struct score_table){"tanks", "arcade", 1, "normal"}, 7, "OLD",
                    NULL, "");
}

TEST(an_old_top_ten_is_a_push_of_the_joystick_away) {
    for (int right = 0; right <= 1; right++) {
        start_with_old_score();
        driver_pick("High scores");
        assert_true(driver_shows("deluxe"));
        driver_press(0, right ? HELD_RIGHT : HELD_LEFT);
        assert_true(driver_shows("OLD"));
    }
}

TEST(attract_mode_tells_the_story_plays_a_late_stage_and_shows_the_old_top_ten) {
    start_with_old_score();
    driver_wait_for("attract");
    driver_hold(STORY_TICKS / 2, 0, 0);
    assert_true(driver_shows("TANKS"));
    assert_false(driver_shows("1P"));
    driver_hold(STORY_TICKS / 2, 0, 0);
    assert_true(driver_shows("1P"));
    assert_false(driver_shows("STAGE 1\n"));
    driver_hold(40 * TICKS_PER_SECOND, 0, 0);
    assert_true(driver_shows("TARGET"));
    driver_hold(4 * TICKS_PER_SECOND, 0, 0);
    assert_true(driver_shows("OLD"));
}

RUN_TESTS(T(a_choice_from_the_service_menu_holds_until_the_file_changes),
          T(a_line_after_the_old_default_is_still_not_a_mistake),
          T(a_difficulty_that_came_with_deluxe_does_not_split_an_old_top_ten),
          T(an_old_top_ten_is_a_push_of_the_joystick_away),
          T(attract_mode_tells_the_story_plays_a_late_stage_and_shows_the_old_top_ten))
