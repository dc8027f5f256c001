// Tests what arcade adds to the original game.
#include "games/rabbit/rabbit.h"
#include "games/rabbit/render/palette.h"
#include "games/rabbit/render/view.h"
#include "games/rabbit/rules/spawner.h"
#include "support/matches.h"
#include "support/testing.h"

enum {
    LEFT_HAMMER = 4,
    MIDDLE_HAMMER = 2,
    RIGHT_HAMMER = 1,
};

static struct match *match;
static const struct rabbit_tuning *tuning;
static struct rabbit_state *state;
static struct rabbit *rabbit;

// Starts a match in which the only rows are those that the test drops.
static void start(int players, const char *options) {
    match_destroy(match);
    match =
        matches_start(&rabbit_game, (struct match_setup){.players = players, .seed = 1}, options);
    tuning = match->content;
    state = matches_state(match);
    rabbit = &state->rabbits[0];
    state->spawner.until_row = 100000;
}

// Adds a row that strikes on the tick after this many have passed.
static struct row *drop(int pattern, int ticks) {
    struct row *row = &state->rows[state->row_count++];
    *row = (struct row){.number = ++state->spawner.spawned,
                        .y = STRIKE_Y - ticks * rabbit_stage(tuning, state->stage)->speed,
                        .pattern = pattern};
    return row;
}

static void idle(int ticks) {
    matches_hold(match, ticks, 0, 0);
}

TEST(each_stage_is_faster_and_closer_and_later_in_the_day) {
    start(1, "");
    for (int stage = 2; stage <= STAGE_LIMIT; stage++) {
        const struct rabbit_stage *before = rabbit_stage(tuning, stage - 1);
        const struct rabbit_stage *now = rabbit_stage(tuning, stage);
        assert_true(now->speed > before->speed);
        assert_true(now->speed * now->gap < before->speed * before->gap);
        assert_int_equal(rabbit_hour(tuning, stage), stage - 1);
    }
    assert_ptr_equal(rabbit_stage(tuning, 99), rabbit_stage(tuning, STAGE_LIMIT));
    assert_int_equal(rabbit_hour(tuning, 99), HOURS - 1);
}

TEST(three_hits_end_the_game_and_each_costs_the_multiplier) {
    start(1, "");
    for (int lives = 3; lives > 0; lives--) {
        assert_int_equal(rabbit->lives, lives);
        assert_false(state->over);
        rabbit->combo = 20;
        drop(LEFT_HAMMER, 0);
        idle(200);
        assert_int_equal(rabbit_multiplier(rabbit), 1);
    }
    assert_true(state->over);
    assert_int_equal(rabbit->score, 0);
}

TEST(a_hit_stops_the_rows_for_12_ticks_but_loses_no_press) {
    start(1, "");
    const struct row *row = drop(LEFT_HAMMER, 0);
    idle(1);
    double y = row->y;
    matches_hold(match, 12, HELD_RIGHT, 0);
    assert_true(row->y == y);
    assert_int_equal(rabbit->lane, 1);
    idle(1);
    assert_true(row->y > y);
}

TEST(invulnerability_after_a_hit_never_ends_under_a_hammer) {
    for (int ticks = 20; ticks < 120; ticks++) {
        start(1, "");
        drop(LEFT_HAMMER, 0);
        idle(1);
        drop(LEFT_HAMMER, ticks);
        idle(200);
        assert_int_equal(rabbit->lives, ticks < 99 ? 2 : 1);
    }
}

TEST(only_a_dodge_in_the_last_ten_ticks_is_close) {
    for (int ticks = 0; ticks < 20; ticks++) {
        start(1, "");
        drop(LEFT_HAMMER, ticks);
        matches_hold(match, 60, HELD_RIGHT, 0);
        assert_int_equal(rabbit->lives, 3);
        assert_int_equal(rabbit->combo, ticks < 10);
        assert_int_equal(rabbit->score, ticks < 10 ? 30 : 10);
    }
}

TEST(wiggling_earns_one_close_dodge_a_row_and_a_failed_dodge_none) {
    start(1, "");
    drop(LEFT_HAMMER, 9);
    for (int i = 0; i < 9; i++) {
        matches_hold(match, 1, i % 2 ? HELD_LEFT : HELD_RIGHT, 0);
    }
    idle(60);
    assert_int_equal(rabbit->score, 30);

    start(1, "");
    drop(LEFT_HAMMER | MIDDLE_HAMMER, 3);
    matches_hold(match, 60, HELD_RIGHT, 0);
    assert_int_equal(rabbit->score, 0);
}

TEST(a_carrot_is_eaten_once_in_its_own_lane_and_pays_by_the_multiplier) {
    start(2, "");
    rabbit->combo = 3 * COMBO_PER_MULTIPLIER - 2;
    drop(LEFT_HAMMER, 40)->treat = TREAT_CARROT;
    matches_hold(match, 25, 0, HELD_RIGHT);
    assert_int_equal(rabbit->score, 3 * 50);
    assert_int_equal(rabbit_multiplier(rabbit), 4);
    assert_int_equal(state->rabbits[1].score, 0);
    matches_hold(match, 2, 0, HELD_LEFT);
    assert_int_equal(state->rabbits[1].score, 50);
    assert_int_equal(rabbit->score, 3 * 50);
}

TEST(the_multiplier_stops_at_8_and_drains_from_the_third_row_without_a_risk) {
    start(1, "");
    rabbit->combo = 8 * COMBO_PER_MULTIPLIER - 1;
    drop(LEFT_HAMMER, 2);
    matches_hold(match, 40, HELD_RIGHT, 0);
    assert_int_equal(rabbit->score, 8 * 30);
    for (int drained = 0; drained < 4; drained++) {
        drop(RIGHT_HAMMER, 2);
        idle(40);
        assert_int_equal(rabbit->combo, 8 * COMBO_PER_MULTIPLIER - 1 - drained);
    }
}

TEST(a_peach_gives_a_life_back_or_points_if_none_is_lost) {
    for (int lives = 2; lives <= 3; lives++) {
        start(1, "");
        rabbit->lives = lives;
        drop(LEFT_HAMMER, 40)->treat = TREAT_PEACH;
        idle(25);
        assert_int_equal(rabbit->lives, 3);
        assert_int_equal(rabbit->score, lives == 3 ? 200 : 0);
    }
}

TEST(every_third_stage_has_one_peach) {
    start(1, "");
    for (int stage = 1; stage <= 12; stage++) {
        int peaches = 0;
        rabbit_begin_stage(state, tuning, stage);
        for (int tick = 0; tick < 4000; tick++) {
            state->row_count = 0;
            rabbit_spawn_row(state, tuning);
            peaches += state->row_count > 0 && state->rows[0].treat == TREAT_PEACH;
        }
        assert_int_equal(peaches, stage % 3 == 0);
    }
}

TEST(a_stage_ends_with_its_last_row_and_pays_whoever_was_not_hit) {
    start(2, "");
    state->spawner.spawned_in_stage = tuning->stages[0].rows;
    drop(LEFT_HAMMER, 30);
    matches_hold(match, 38, 0, HELD_RIGHT);
    assert_int_equal(state->stage, 1);
    idle(1);
    assert_int_equal(state->stage, 2);
    assert_int_equal(rabbit->score, 0);
    assert_int_equal(state->rabbits[1].score, 10 + 200);
}

TEST(a_rivals_hit_stops_nothing_and_the_higher_score_wins_once_both_are_out) {
    start(2, "");
    rabbit->lives = state->rabbits[1].lives = 1;
    rabbit->score = 500;
    const struct row *row = drop(LEFT_HAMMER, 0);
    matches_hold(match, 5, 0, HELD_RIGHT);
    assert_true(row->y == STRIKE_Y + 5 * tuning->stages[0].speed);
    matches_hold(match, 60, HELD_RIGHT, 0);
    assert_int_equal(rabbit->lane, 0);
    assert_int_equal(match_status(match).winner, WINNER_NONE);
    drop(MIDDLE_HAMMER, 0);
    idle(1);
    assert_int_equal(match_status(match).winner, 1);
    state->rabbits[1].score = 501;
    assert_int_equal(match_status(match).winner, 2);
    state->rabbits[1].score = 500;
    assert_int_equal(match_status(match).winner, WINNER_DRAW);
}

TEST(difficulty_changes_arcade_and_leaves_classic_alone) {
    start(1, "difficulty=easy");
    assert_true(rabbit->lives == 5 && state->stage == 1);
    start(1, "difficulty=hard");
    assert_true(rabbit->lives == 3 && state->stage == 5);
    start(1, "difficulty=easy rules=classic");
    assert_true(rabbit->lives == 1 && state->stage == 1);
}

RUN_TESTS(T(each_stage_is_faster_and_closer_and_later_in_the_day),
          T(three_hits_end_the_game_and_each_costs_the_multiplier),
          T(a_hit_stops_the_rows_for_12_ticks_but_loses_no_press),
          T(invulnerability_after_a_hit_never_ends_under_a_hammer),
          T(only_a_dodge_in_the_last_ten_ticks_is_close),
          T(wiggling_earns_one_close_dodge_a_row_and_a_failed_dodge_none),
          T(a_carrot_is_eaten_once_in_its_own_lane_and_pays_by_the_multiplier),
          T(the_multiplier_stops_at_8_and_drains_from_the_third_row_without_a_risk),
          T(a_peach_gives_a_life_back_or_points_if_none_is_lost),
          T(every_third_stage_has_one_peach),
          T(a_stage_ends_with_its_last_row_and_pays_whoever_was_not_hit),
          T(a_rivals_hit_stops_nothing_and_the_higher_score_wins_once_both_are_out),
          T(difficulty_changes_arcade_and_leaves_classic_alone))
