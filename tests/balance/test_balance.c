// Checks that the balance table's measures can fail, and that blind scripts do what they say.
#include "balance/table.h"
#include "support/testing.h"

enum {
    SECOND = TICKS_PER_SECOND,
    MINUTE = 60 * SECOND,
};

#define RUNS(...)                                                                                  \
    ((struct runs){(struct run[]){__VA_ARGS__}, COUNT_OF(((struct run[]){__VA_ARGS__}))})

TEST(a_first_coin_must_be_neither_short_nor_long) {
    g_autoptr(GString) table = g_string_new("");
    assert_true(table_first_coin(table, RUNS({21 * SECOND}, {MINUTE}, {9 * MINUTE})));
    assert_false(table_first_coin(table, RUNS({20 * SECOND}, {MINUTE}, {MINUTE})));
    assert_false(table_first_coin(table, RUNS({59 * SECOND})));
    assert_false(table_first_coin(table, RUNS({181 * SECOND})));
    assert_contains(table->str, "FAILS  first coin     beginner's median is 181 s");
}

TEST(skill_must_pay_in_both_time_and_score) {
    g_autoptr(GString) table = g_string_new("");
    assert_true(table_skill(table, RUNS({100, 10}), RUNS({200, 30})));
    assert_false(table_skill(table, RUNS({100, 10}), RUNS({199, 30})));
    assert_false(table_skill(table, RUNS({100, 10}), RUNS({200, 29})));
}

TEST(the_ending_must_be_reached_often_and_late_with_no_stall) {
    g_autoptr(GString) table = g_string_new("");
    struct run won = {10 * MINUTE, .progress.cleared = true};
    struct run lost = {MINUTE};
    assert_true(table_ending(table, RUNS(won, lost), 10));
    assert_false(table_ending(table, RUNS(won, lost), 11));
    assert_false(table_ending(table, RUNS(won, lost, lost), 10));
    assert_false(table_ending(table, RUNS(won, {RUN_TICK_LIMIT}), 10));
}

TEST(blind_scripts_must_neither_get_far_nor_score_well) {
    g_autoptr(GString) table = g_string_new("");
    struct run list[20] = {{.score = 100, .stages_cleared = 2}, {.stages_cleared = 1}};
    struct runs blind = {list, COUNT_OF(list)};
    assert_true(table_blind(table, "blind", blind, RUNS({.score = 100})));
    assert_false(table_blind(table, "blind", blind, RUNS({.score = 99})));
    list[1].stages_cleared = 2;
    assert_false(table_blind(table, "blind", blind, RUNS({.score = 100})));
}

TEST(a_long_wait_for_news_fails_and_unseen_features_are_named) {
    g_autoptr(GString) table = g_string_new("");
    static const char *const features[] = {"wood", "ice", NULL};
    assert_true(table_surprise(table, RUNS({.dull_ticks = MINUTE, .features = 1}), features));
    assert_contains(table->str, "never seen: ice\n");
    assert_false(table_surprise(table, RUNS({.dull_ticks = MINUTE + 1}), features));
}

TEST(caution_must_buy_time_and_cost_points_in_the_same_stages) {
    g_autoptr(GString) table = g_string_new("");
    struct run bold = {MINUTE, .progress.lives_lost = 3, .stages_cleared = 1,
                       .stage_points = {100}};
    struct run safe = {2 * MINUTE, .progress.lives_lost = 3, .stages_cleared = 2,
                       .stage_points = {80, 5000}};
    assert_true(table_risk(table, RUNS(bold), RUNS(safe)));
    safe.stage_points[0] = 81;
    assert_false(table_risk(table, RUNS(bold), RUNS(safe)));
    safe.stage_points[0] = 80;
    safe.ticks = MINUTE;
    assert_false(table_risk(table, RUNS(bold), RUNS(safe)));
}

TEST(two_players_may_get_only_a_little_further) {
    g_autoptr(GString) table = g_string_new("");
    assert_true(table_two_players(table, RUNS({.stages_cleared = 3}), RUNS({.stages_cleared = 5})));
    assert_false(
        table_two_players(table, RUNS({.stages_cleared = 3}), RUNS({.stages_cleared = 6})));
}

TEST(a_loop_repeats_its_steps_and_describes_them) {
    struct blind_script loop = {BLIND_PERIODIC, {{HELD_DOWN | HELD_BUTTON2, 2}, {0, 3}}, 2};
    for (int tick = 0; tick < 20; tick++) {
        assert_int_equal(blind_held(&loop, 1, tick), tick % 5 < 2 ? loop.steps[0].held : 0);
    }
    g_autofree char *words = blind_describe(&loop);
    assert_string_equal(words, "loop: down+button2 for 2, nothing for 3");
}

TEST(generated_and_mutated_scripts_use_every_control_of_the_game_and_no_other) {
    unsigned buttons = HELD_BUTTON1 | HELD_BUTTON3;
    struct rng rng = rng_seeded(1, 0);
    struct blind_script loop = blind_generate(0, buttons);
    unsigned kinds = 0;
    unsigned generated = 0;
    unsigned mutated = 0;
    for (int i = 0; i < 200; i++) {
        struct blind_script script = blind_generate(i, buttons);
        loop = blind_mutate(loop, buttons, &rng);
        kinds |= 1U << script.kind;
        generated |= blind_held(&script, i, 7 * i);
        mutated |= blind_held(&loop, i, 7 * i);
    }
    assert_int_equal(kinds, 0xf);
    assert_int_equal(generated, buttons | HELD_DIRECTIONS);
    assert_int_equal(mutated, buttons | HELD_DIRECTIONS);
}

RUN_TESTS(T(a_first_coin_must_be_neither_short_nor_long), T(skill_must_pay_in_both_time_and_score),
          T(the_ending_must_be_reached_often_and_late_with_no_stall),
          T(blind_scripts_must_neither_get_far_nor_score_well),
          T(a_long_wait_for_news_fails_and_unseen_features_are_named),
          T(caution_must_buy_time_and_cost_points_in_the_same_stages),
          T(two_players_may_get_only_a_little_further),
          T(a_loop_repeats_its_steps_and_describes_them),
          T(generated_and_mutated_scripts_use_every_control_of_the_game_and_no_other))
