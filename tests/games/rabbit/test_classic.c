// Tests that classic has the rules and numbers of the original game.
#include "games/rabbit/rabbit.h"
#include "games/rabbit/render/hammers.h"
#include "games/rabbit/rules/events.h"
#include "games/rabbit/rules/spawner.h"
#include "games/rabbit/versions.h"
#include "support/matches.h"
#include "support/testing.h"

static struct match *start(uint64_t seed, int players) {
    return matches_start(&rabbit_game, (struct match_setup){.players = players, .seed = seed},
                         "rules=classic");
}

static int lane_after(struct match *match, struct controls controls) {
    struct events events;
    match_step(match, (struct controls[MAX_PLAYERS]){controls}, &events);
    return ((const struct rabbit_state *)match_state(match))->rabbits[0].lane;
}

static int lane_holding(struct match *match, unsigned held) {
    return lane_after(match, (struct controls){.held = held});
}

// Starts a match with one row at `y` and no more to come.
static struct match *start_with_row(double y, int pattern) {
    struct match *match = start(1, 1);
    struct rabbit_state *state = matches_state(match);
    state->rows[state->row_count++] = (struct row){.number = 1, .y = y, .pattern = pattern};
    state->spawner.until_row = 100000;
    return match;
}

TEST(the_field_is_375_by_667_on_any_screen) {
    static const double widths[] = {300, 405, 540, 720, 900, 960, 1280, 1680};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        struct rect field = rabbit_game.rule_sets[0]->renderer->field(widths[i]);
        assert_float_equal(field.width / field.height, 375.0 / 667, 1e-6);
        assert_true(field.x >= 0 && field.y >= 0 && field.y + field.height <= 0.96 * CANVAS_HEIGHT);
        assert_float_equal(rect_centre(field).x, widths[i] / 2, 1e-3);
    }
}

TEST(a_press_moves_one_lane_at_once_without_wrapping_or_repeating) {
    static const struct {
        unsigned held;
        int lane;
    } steps[] = {
        {0, 0},         {HELD_LEFT, 0},           {HELD_RIGHT, 1}, {HELD_RIGHT, 1},
        {0, 1},         {HELD_RIGHT, 2},          {0, 2},          {HELD_RIGHT, 2},
        {HELD_LEFT, 1}, {HELD_LEFT | HELD_UP, 1}, {HELD_DOWN, 1},  {HELD_LEFT | HELD_RIGHT, 1},
    };
    struct match *match = start(1, 1);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        assert_int_equal(lane_holding(match, steps[i].held), steps[i].lane);
    }
    match_destroy(match);
}

TEST(buttons_choose_a_lane_and_a_held_one_does_not_pin_the_rabbit) {
    struct match *match = start(1, 1);
    assert_int_equal(lane_holding(match, HELD_BUTTON3), 2);
    assert_int_equal(lane_holding(match, HELD_BUTTON3 | HELD_BUTTON1), 0);
    assert_int_equal(lane_holding(match, HELD_BUTTON2), 1);
    assert_int_equal(lane_holding(match, HELD_BUTTON2 | HELD_RIGHT), 2);
    assert_int_equal(lane_holding(match, HELD_BUTTON2 | HELD_BUTTON4), 2);
    match_destroy(match);
}

TEST(a_touch_or_a_sliding_finger_chooses_the_lane_under_it) {
    static const int lanes[][2] = {{TOUCH_FULL, 2}, {3333, 0}, {3334, 1},
                                   {6666, 1},       {6667, 2}, {0, 0}};
    struct match *match = start(1, 1);
    struct controls finger = {.touching = true};
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        finger.touch_x = lanes[i][0];
        assert_int_equal(lane_after(match, finger), lanes[i][1]);
    }
    finger.held = HELD_RIGHT;
    assert_int_equal(lane_after(match, finger), 1);
    assert_int_equal(lane_holding(match, 0), 1);
    assert_int_equal(lane_after(match, (struct controls){.touching = true}), 0);
    match_destroy(match);
}

TEST(a_row_appears_every_72_ticks_falls_3_a_tick_scores_at_625_and_leaves_at_667) {
    struct match *match = start(3, 1);
    match->setup.computer[0] = true;
    match->bots[0].skill = SKILL_BEST;
    const struct rabbit_state *state = match_state(match);
    for (int tick = 0; tick < 3000; tick++) {
        int count = 0;
        int score = 0;
        for (int born = 72; born <= tick; born += 72) {
            int y = 3 * (tick - born);
            score += y >= 625;
            if (y < 667) {
                assert_true(state->rows[count++].y == y);
            }
        }
        assert_int_equal(state->row_count, count);
        assert_int_equal(state->rabbits[0].score, score);
        matches_hold(match, 1, 0, 0);
    }
    match_destroy(match);
}

TEST(no_row_appears_while_five_are_on_the_field) {
    for (int rows = 4; rows <= 5; rows++) {
        struct match *match = start(1, 1);
        struct rabbit_state *state = matches_state(match);
        for (; state->row_count < rows; state->row_count++) {
            state->rows[state->row_count] = (struct row){.y = 50 - state->row_count, .pattern = 1};
        }
        matches_hold(match, 72, 0, 0);
        assert_int_equal(state->row_count, 5);
        assert_int_equal(state->rows[4].y == 0, rows == 4);
        match_destroy(match);
    }
}

TEST(the_six_patterns_are_equally_likely_whatever_came_before) {
    const struct rabbit_tuning *tuning = &rabbit_classic_versions[0].tuning;
    int pairs[8][8] = {0};
    struct rabbit_state state = {.spawner.rng = rng_seeded(1, 0)};
    rabbit_begin_stage(&state, tuning, 1);
    for (int i = 0; i < 36000; i++) {
        state.row_count = 0;
        state.spawner.until_row = 1;
        rabbit_spawn_row(&state, tuning);
        assert_int_equal(state.rows[0].treat, TREAT_NONE);
        pairs[state.rows[0].pattern][state.spawner.next_pattern]++;
    }
    for (int i = 0; i < 36; i++) {
        assert_in_range(pairs[1 + i / 6][1 + i % 6], 880, 1120);
    }
}

TEST(the_left_lane_is_the_highest_bit) {
    static const char *const hammers[] = {"", "..x", ".x.", ".xx", "x..", "x.x", "xx."};
    for (int pattern = 1; pattern <= 6; pattern++) {
        for (int lane = 0; lane < 3; lane++) {
            struct match *match = start_with_row(540, pattern);
            matches_hold(match, 40, HELD_BUTTON1 << lane, 0);
            assert_int_equal(match_status(match).over, hammers[pattern][lane] == 'x');
            assert_int_equal(match_status(match).scores[0], hammers[pattern][lane] != 'x');
            match_destroy(match);
        }
    }
}

TEST(a_hammer_hits_when_less_than_25_from_the_burrows_centre) {
    for (int y = 570; y <= 630; y++) {
        struct match *match = start_with_row(y - 3, 2);
        matches_hold(match, 1, HELD_RIGHT, 0);
        assert_int_equal(match_status(match).over, abs(y - 600) < 25);
        match_destroy(match);
    }
}

TEST(a_hit_stops_all_the_impact_comes_after_20_ticks_and_the_result_after_36) {
    struct match *match = start_with_row(573, 4);
    const struct rabbit_state *state = match_state(match);
    matches_hold(match, 1, 0, 0);
    for (int since = 1; since <= 36; since++) {
        assert_true(state->over && !match_finished(match));
        struct events events;
        match_step(match, (struct controls[MAX_PLAYERS]){{.held = HELD_BUTTON3}}, &events);
        assert_int_equal(events.count, since == 20);
        assert_true(events.count == 0 || events.list[0].kind == RABBIT_STRUCK);
        assert_true(state->rows[0].y == 576 && state->rabbits[0].lane == 0);
    }
    assert_true(match_finished(match));
    match_destroy(match);
}

TEST(the_swing_rises_falls_and_rests_in_half_a_second) {
    static const double keys[][3] = {
        {0, 1, 0}, {10, 1.5, 45}, {20, 0.5, 0}, {30, 1, 0}, {36, 1, 0}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        struct swing swing = rabbit_swing((int)keys[i][0]);
        assert_float_equal(swing.scale, keys[i][1], 1e-6);
        assert_float_equal(swing.angle * 360 / TAU, keys[i][2], 1e-4);
    }
}

TEST(two_players_take_turns_on_the_same_rows) {
    struct match *match = start(5, 2);
    matches_hold(match, 20000, 0, 0);
    assert_int_equal(match->progress.turn, 1);
    assert_int_equal(match_status(match).winner, WINNER_DRAW);
    const struct rabbit_state *first = match->states[0];
    const struct rabbit_state *second = match->states[1];
    assert_int_equal(first->spawner.rng.state, second->spawner.rng.state);
    match_destroy(match);
}

TEST(the_state_line_has_the_promised_fields) {
    struct match *match = start_with_row(30, 5);
    matches_hold(match, 1, HELD_RIGHT, 0);
    g_autoptr(json_t) line = rabbit_game.rule_sets[0]->describe(match_state(match), match->content);
    g_autofree char *text = json_dumps(line, JSON_COMPACT);
    assert_string_equal(text,
                        "{\"players\":[{\"lane\":1,\"score\":0,\"lives\":1,\"multiplier\":1}],"
                        "\"rows\":[{\"y\":33.0,\"pattern\":5}],\"stage\":1}");
    match_destroy(match);
}

RUN_TESTS(T(the_field_is_375_by_667_on_any_screen),
          T(a_press_moves_one_lane_at_once_without_wrapping_or_repeating),
          T(buttons_choose_a_lane_and_a_held_one_does_not_pin_the_rabbit),
          T(a_touch_or_a_sliding_finger_chooses_the_lane_under_it),
          T(a_row_appears_every_72_ticks_falls_3_a_tick_scores_at_625_and_leaves_at_667),
          T(no_row_appears_while_five_are_on_the_field),
          T(the_six_patterns_are_equally_likely_whatever_came_before),
          T(the_left_lane_is_the_highest_bit),
          T(a_hammer_hits_when_less_than_25_from_the_burrows_centre),
          T(a_hit_stops_all_the_impact_comes_after_20_ticks_and_the_result_after_36),
          T(the_swing_rises_falls_and_rests_in_half_a_second),
          T(two_players_take_turns_on_the_same_rows), T(the_state_line_has_the_promised_fields))
