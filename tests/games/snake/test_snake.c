#include <string.h>

#include "games/snake/rules/rules.h"
#include "support/matches.h"
#include "support/testing.h"

static struct match *match;
static struct snake_state *state;
static struct snake *snake;

// Starts a match, and moves the food out of the way to a far corner.
static void start(const char *options, int players) {
    match_destroy(match);
    match = matches_start(game_find(games, "snake"),
                          (struct match_setup){.players = players, .seed = 1}, options);
    state = matches_state(match);
    snake = &state->snakes[0];
    state->food = (struct cell){0, SNAKE_ROWS - 1};
}

static void hold(int ticks, unsigned held) {
    matches_hold(match, ticks, held, 0);
}

static void steer_one_cell(unsigned held) {
    struct cell from = snake->body[0];
    while (cell_equal(from, snake->body[0]) && !state->over) {
        hold(1, held);
    }
}

#define assert_cell(cell, column, row)                                                             \
    do {                                                                                           \
        assert_int_equal((cell).x, column);                                                        \
        assert_int_equal((cell).y, row);                                                           \
    } while (0)

TEST(classic_starts_along_the_top_row_and_steps_every_12_ticks) {
    start("rules=classic", 1);
    assert_int_equal(snake->length, 13);
    assert_cell(snake->body[0], 12, 0);
    assert_cell(snake->body[12], 0, 0);
    hold(11, HELD_BUTTON1);
    assert_cell(snake->body[0], 12, 0);
    hold(1, HELD_BUTTON1);
    assert_cell(snake->body[0], 13, 0);
    assert_cell(snake->body[12], 1, 0);
    start("rules=classic length=3", 1);
    assert_int_equal(snake->length, 3);
    assert_cell(snake->body[0], 2, 0);
}

TEST(leaving_the_grid_ends_classic_on_that_step) {
    start("rules=classic", 1);
    hold(28 * 12 - 1, 0);
    assert_false(state->over);
    assert_cell(snake->body[0], 39, 0);
    hold(1, 0);
    assert_true(state->over);
}

TEST(classic_food_adds_one_segment_and_one_point) {
    start("rules=classic", 1);
    state->food = (struct cell){13, 0};
    hold(12, 0);
    assert_int_equal(snake->score, 1);
    assert_int_equal(snake->length, 14);
    assert_cell(snake->body[13], 0, 0);
    assert_false(cell_equal(state->food, snake->body[0]));
    state->food = (struct cell){0, 9};
    hold(12, 0);
    assert_int_equal(snake->length, 14);
    assert_cell(snake->body[0], 14, 0);
}

TEST(a_turn_straight_back_is_ignored) {
    start("rules=classic", 1);
    hold(12, HELD_LEFT);
    assert_cell(snake->body[0], 13, 0);
}

TEST(a_turn_counts_when_pressed_however_briefly) {
    start("rules=classic", 1);
    hold(12, HELD_DOWN);
    assert_cell(snake->body[0], 12, 1);
    hold(1, HELD_RIGHT);
    hold(11, 0);
    assert_cell(snake->body[0], 13, 1);
}

TEST(two_turns_queue_and_a_third_does_not) {
    start("rules=classic", 1);
    hold(1, HELD_DOWN);
    hold(1, HELD_LEFT);
    hold(1, HELD_DOWN);
    hold(9, 0);
    assert_cell(snake->body[0], 12, 1);
    hold(24, 0);
    assert_cell(snake->body[0], 10, 1);
    assert_false(state->over);
}

TEST(a_queued_turn_is_judged_against_the_one_before) {
    start("rules=classic", 1);
    hold(1, HELD_DOWN);
    hold(1, HELD_UP);
    hold(22, 0);
    assert_cell(snake->body[0], 12, 2);
}

static void run_in_a_square(void) {
    steer_one_cell(HELD_DOWN);
    steer_one_cell(HELD_LEFT);
    steer_one_cell(HELD_UP);
}

TEST(the_cell_that_the_tail_leaves_is_free_but_the_body_is_not) {
    start("rules=classic length=4", 1);
    run_in_a_square();
    assert_false(state->over);
    start("rules=classic length=5", 1);
    run_in_a_square();
    assert_true(state->over);
}

// Lays the snake back and forth along the rows, with its tail at the top left.
static void coil(int length) {
    snake->length = length;
    for (int i = 0; i < length; i++) {
        int row = i / SNAKE_COLUMNS;
        int column = row % 2 ? SNAKE_COLUMNS - 1 - i % SNAKE_COLUMNS : i % SNAKE_COLUMNS;
        snake->body[length - 1 - i] = (struct cell){column, row};
    }
    snake->heading = CONTROL_LEFT;
}

TEST(food_never_lands_on_the_snake_and_filling_the_grid_wins) {
    start("rules=classic", 1);
    coil(SNAKE_CELLS - 2);
    state->food = (struct cell){1, SNAKE_ROWS - 1};
    hold(12, 0);
    assert_cell(state->food, 0, SNAKE_ROWS - 1);
    assert_false(state->over);
    hold(12, 0);
    assert_int_equal(snake->length, SNAKE_CELLS);
    assert_true(match_status(match).over);
    assert_int_equal(match_status(match).winner, 1);
}

TEST(two_classic_players_take_turns_and_the_higher_score_wins) {
    start("rules=classic", 2);
    state->food = (struct cell){13, 0};
    matches_hold(match, 12, 0, HELD_UP);
    assert_false(state->over);
    while (match->progress.turn == 0) {
        hold(1, HELD_UP);
        assert_false(match_status(match).over);
    }
    matches_hold(match, 12, 0, HELD_UP);
    assert_true(match_status(match).over);
    assert_int_equal(match_status(match).winner, 1);
}

TEST(arcade_starts_in_mid_field_and_speeds_up_as_it_eats) {
    start("", 1);
    assert_cell(snake->body[0], 20, 15);
    hold(40, 0);
    assert_int_equal(snake->body[0].x, 25);
    state->eaten = 50;
    hold(40, 0);
    assert_int_equal(snake->body[0].x, 35);
}

TEST(quick_fruit_multiplies_the_points_until_the_clock_runs_out) {
    start("", 1);
    static const int scores[] = {10, 30, 60};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        state->food = cell_towards(snake->body[0], CONTROL_RIGHT);
        steer_one_cell(0);
        assert_int_equal(snake->score, scores[i]);
    }
    snake->combo_left = 1;
    state->food = cell_towards(snake->body[0], CONTROL_RIGHT);
    steer_one_cell(0);
    assert_int_equal(snake->score, 70);
    assert_int_equal(state->bonus_left, 6 * TICKS_PER_SECOND);
}

TEST(walls_come_with_the_second_level_after_a_warning) {
    start("", 1);
    state->eaten = 5;
    state->food = cell_towards(snake->body[0], CONTROL_RIGHT);
    steer_one_cell(0);
    assert_int_equal(state->level, 2);
    assert_int_equal(state->ground[6][8], GROUND_SPROUT);
    state->sprout_left = 1;
    hold(1, 0);
    assert_int_equal(state->ground[6][8], GROUND_WALL);
}

TEST(a_held_diagonal_turns_once_and_does_not_zigzag) {
    start("", 1);
    hold(40, HELD_RIGHT | HELD_UP);
    assert_cell(snake->body[0], 20, 10);
}

TEST(a_late_turn_at_the_fence_saves_the_snake) {
    start("", 1);
    hold(20 * 8 + 2, 0);
    assert_cell(snake->body[0], 39, 15);
    hold(2, HELD_DOWN);
    assert_cell(snake->body[0], 39, 16);
    assert_false(state->over);
}

TEST(a_head_on_crash_is_a_draw_at_odd_and_even_gaps) {
    for (int gap = 4; gap <= 5; gap++) {
        start("length=1", 2);
        state->snakes[1].body[0] = (struct cell){snake->body[0].x + gap, snake->body[0].y};
        hold(40, 0);
        assert_true(match_status(match).over);
        assert_int_equal(match_status(match).winner, WINNER_DRAW);
    }
}

TEST(whoever_crashes_alone_loses_the_duel) {
    start("", 2);
    hold(120, HELD_UP);
    assert_int_equal(match_status(match).winner, 2);
}

TEST(the_best_computer_scores_dozens_in_classic) {
    for (int seed = 1; seed <= 3; seed++) {
        struct match *played =
            matches_start(game_find(games, "snake"),
                          (struct match_setup){
                              .players = 1, .seed = seed, .computer = {true}, .skill = SKILL_BEST},
                          "rules=classic");
        matches_hold(played, 12000, 0, 0);
        assert_in_range(match_status(played).scores[0], 30, SNAKE_CELLS);
        match_destroy(played);
    }
}

RUN_TESTS(T(classic_starts_along_the_top_row_and_steps_every_12_ticks),
          T(leaving_the_grid_ends_classic_on_that_step),
          T(classic_food_adds_one_segment_and_one_point), T(a_turn_straight_back_is_ignored),
          T(a_turn_counts_when_pressed_however_briefly), T(two_turns_queue_and_a_third_does_not),
          T(a_queued_turn_is_judged_against_the_one_before),
          T(the_cell_that_the_tail_leaves_is_free_but_the_body_is_not),
          T(food_never_lands_on_the_snake_and_filling_the_grid_wins),
          T(two_classic_players_take_turns_and_the_higher_score_wins),
          T(arcade_starts_in_mid_field_and_speeds_up_as_it_eats),
          T(quick_fruit_multiplies_the_points_until_the_clock_runs_out),
          T(walls_come_with_the_second_level_after_a_warning),
          T(a_held_diagonal_turns_once_and_does_not_zigzag),
          T(a_late_turn_at_the_fence_saves_the_snake),
          T(a_head_on_crash_is_a_draw_at_odd_and_even_gaps),
          T(whoever_crashes_alone_loses_the_duel), T(the_best_computer_scores_dozens_in_classic))
