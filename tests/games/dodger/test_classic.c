// Tests that classic has the rules and numbers of the original game, without its faults.
#include "games/dodger/fixture.h"

static const char classic[] = "rules=classic";

TEST(the_player_starts_in_the_centre_and_the_state_line_says_so) {
    g_auto(Fixture) fixture = fixture_open(classic, 1, 1);
    g_autoptr(json_t) line = match_describe(fixture.match);
    struct vec at;
    double difficulty;
    int shield;
    int score;
    int dots;
    assert_false(json_unpack(line, "{s:[{s:f, s:f, s:i, s:i}], s:i, s:f}", "players", "x", &at.x,
                             "y", &at.y, "shield", &shield, "score", &score, "dots", &dots,
                             "difficulty", &difficulty));
    assert_same(at.x, 450);
    assert_same(at.y, 275);
    assert_same(difficulty, 1);
    assert_int_equal(shield + score + dots, 0);
}

TEST(the_dot_closes_14_per_cent_of_the_way_to_the_pointer) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_play(&fixture, 1, (struct controls){.move_x = 100, .move_y = -50});
    assert_same(fixture.first->at.x, 464);
    assert_same(fixture.first->at.y, 268);
    fixture_wait(&fixture, 9);
    assert_same(fixture.first->at.x, 550 - 100 * pow(0.86, 10));
}

TEST(the_joystick_moves_the_target_6_a_tick_in_any_direction) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_play(&fixture, 1, (struct controls){HELD_RIGHT});
    assert_same(fixture.first->at.x, 450 + 0.14 * 6);
    fixture_play(&fixture, 9, (struct controls){HELD_RIGHT});
    assert_same(fixture.first->target.x, 510);
    fixture_play(&fixture, 10, (struct controls){HELD_LEFT | HELD_UP});
    assert_same(fixture.first->target.x, 510 - 60 / sqrt(2));
    assert_same(fixture.first->target.y, 275 - 60 / sqrt(2));
}

TEST(an_analogue_joystick_moves_it_in_proportion_and_never_faster) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_play(&fixture, 10, (struct controls){HELD_DOWN, .axis_x = -250, .axis_y = 500});
    assert_same(fixture.first->target.x, 435);
    assert_same(fixture.first->target.y, 305);
    fixture_play(&fixture, 1, (struct controls){.axis_x = AXIS_FULL, .axis_y = AXIS_FULL});
    assert_same(fixture.first->target.x, 435 + 6 / sqrt(2));
}

TEST(a_finger_holds_the_target_60_left_and_30_up) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_play(&fixture, 1, (struct controls){.touching = true, TOUCH_FULL, TOUCH_FULL / 2});
    fixture_wait(&fixture, 200);
    assert_same(fixture.first->at.x, 840);
    assert_same(fixture.first->at.y, 245);
}

TEST(leaving_by_any_edge_kills_even_with_a_shield) {
    static const struct controls ways[] = {
        {.move_x = 460}, {.move_x = -460}, {.move_y = 285}, {.move_y = -285}};
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
        fixture.first->powers[POWER_SHIELD] = 300 * (i % 2);
        fixture_play(&fixture, 1, ways[i / 2]);
        for (int tick = 0; tick < 60; tick++) {
            struct vec at = fixture.first->at;
            assert_int_equal(fixture.state->over, at.x < 0 || at.x > 900 || at.y < 0 || at.y > 550);
            fixture_wait(&fixture, 1);
        }
        assert_true(fixture.state->over);
    }
}

TEST(the_joystick_alone_never_leaves_the_field) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_play(&fixture, 6000, (struct controls){HELD_LEFT | HELD_UP});
    assert_same(fixture.first->at.x + fixture.first->at.y, 0);
    fixture_play(&fixture, 1000, (struct controls){.axis_x = 900, .axis_y = 900});
    assert_same(fixture.first->at.x, 900);
    assert_same(fixture.first->at.y, 550);
    assert_false(fixture.state->over);
}

TEST(standing_still_scores_25_after_60_ticks_and_298_after_600) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_wait(&fixture, 1);
    assert_same(fixture.first->score, 0.4 * 1.0008);
    fixture_wait(&fixture, 59);
    assert_int_equal(match_status(fixture.match).scores[0], 25);
    fixture_wait(&fixture, 540);
    assert_int_equal(match_status(fixture.match).scores[0], 298);
    assert_same(fixture.state->difficulty, 1.48);
}

TEST(each_unit_moved_scores_a_tenth) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_play(&fixture, 1, (struct controls){.move_x = 300, .move_y = 400});
    assert_same(fixture.first->score, 0.4 * 1.0008 + 7);
}

TEST(dots_drift_with_the_wind_times_their_factor) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_wait(&fixture, 999);
    dodger_add_dot(fixture.state, (struct dot){.at = {800, 50}, .radius = 4, .wind_factor = 1.25});
    fixture_wait(&fixture, 1);
    assert_same(fixture.state->dots[0].at.x, 800 - 1.3 * 1.8 * 1.25);
    assert_same(fixture.state->dots[0].at.y, 50 + 1.8 * 1.25);
}

TEST(one_dot_comes_each_tick_while_there_are_fewer_than_35_times_the_difficulty) {
    g_auto(Fixture) fixture = fixture_open(classic, 1, 1);
    for (int tick = 1; tick <= 1500; tick++) {
        int before = fixture.state->dot_count;
        fixture_wait_invulnerable(&fixture, 1);
        int fresh = 0;
        for (int i = 0; i < fixture.state->dot_count; i++) {
            fresh += fixture.state->dots[i].moved.y == 0;
        }
        assert_int_equal(fresh, before < 35 * fixture.state->difficulty);
    }
}

static void widen(struct range *range, double value) {
    *range = (struct range){fmin(range->low, value), fmax(range->high, value)};
}

static void assert_spans(struct range seen, double low, double high) {
    double slack = (high - low) / 50;
    assert_near(seen.low, low + slack / 2, slack / 2);
    assert_near(seen.high, high - slack / 2, slack / 2);
}

// Checks and removes each red or green dot as it appears. Returns how many came.
static int check_entries(bool green, int ticks, double least_diameter, double most_diameter) {
    g_auto(Fixture) fixture = fixture_open(classic, 1, 2);
    struct range x = {INFINITY, -INFINITY};
    struct range y = x;
    struct range diameter = x;
    struct range wind_factor = x;
    int count = 0;
    int from_above = 0;
    for (int tick = 0; tick < ticks; tick++) {
        fixture.state->dot_count = 0;
        fixture.state->pickups[POWER_SHIELD].radius = 0;
        fixture_wait(&fixture, 1);
        const struct dot *dot = green ? &fixture.state->pickups[POWER_SHIELD] : fixture.state->dots;
        if (dot->radius > 0) {
            bool above = dot->at.y == -20;
            assert_true(above || dot->at.x == 920);
            widen(above ? &x : &y, above ? dot->at.x : dot->at.y);
            widen(&diameter, 2 * dot->radius);
            widen(&wind_factor, dot->wind_factor);
            from_above += above;
            count++;
        }
    }
    assert_spans(x, 0, 900);
    assert_spans(y, -110, 550);
    assert_spans(diameter, least_diameter, most_diameter);
    assert_spans(wind_factor, 1, 1.4);
    assert_near((double)from_above / count, 0.5, 0.05);
    return count;
}

TEST(red_dots_enter_by_halves_from_above_and_from_the_right) {
    assert_int_equal(check_entries(false, 3000, 6, 10), 3000);
}

TEST(green_dots_enter_likewise_with_a_chance_of_3_in_1000) {
    assert_near(check_entries(true, 300000, 10, 18), 900, 90);
}

TEST(dots_are_dropped_past_the_left_and_the_bottom_only) {
    static const struct vec places[] = {{-4, 100}, {100, 554}, {920, -100}, {500, -20}, {3, 547}};
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    for (int i = 0; i < COUNT_OF(places); i++) {
        dodger_add_dot(fixture.state, (struct dot){.at = places[i], .radius = 4, .wind_factor = 1});
    }
    fixture_wait(&fixture, 1);
    assert_int_equal(fixture.state->dot_count, 3);
    assert_near(fixture.state->dots[0].at.x, 919, 1);
}

TEST(touching_a_dot_ends_the_game_and_the_score) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_put_dot(&fixture, 9.01, 0, 5);
    fixture_wait(&fixture, 1);
    assert_false(fixture.state->over);
    assert_same(fixture.first->score, 0.4 * 1.0008);
    fixture_put_dot(&fixture, 0, 9, 5);
    fixture_wait(&fixture, 1);
    assert_true(match_status(fixture.match).over);
    double score = fixture.first->score;
    fixture_play(&fixture, 50, (struct controls){HELD_UP});
    assert_same(fixture.first->score, score);
}

TEST(no_green_dot_comes_while_there_is_one_or_a_shield) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture.tuning->pickup_chances[POWER_SHIELD] = 1;
    fixture.state->pickups[POWER_SHIELD] = fixture_still_dot(&fixture, 100, 0, 5);
    fixture_wait(&fixture, 5);
    assert_same(fixture.state->pickups[POWER_SHIELD].at.x, 550);
    fixture_give(&fixture, POWER_SHIELD);
    fixture_wait(&fixture, 299);
    assert_same(fixture.state->pickups[POWER_SHIELD].radius, 0);
    fixture_wait(&fixture, 1);
    assert_true(fixture.state->pickups[POWER_SHIELD].radius > 0);
}

TEST(taking_a_green_dot_bursts_all_within_100_of_it_for_10_each) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture.state->pickups[POWER_SHIELD] = fixture_still_dot(&fixture, 10, 0, 6);
    fixture_put_dot(&fixture, 110, 0, 4);
    fixture_put_dot(&fixture, 10, -99, 4);
    fixture_put_dot(&fixture, -91, 0, 4);
    fixture_wait(&fixture, 1);
    assert_int_equal(fixture.first->powers[POWER_SHIELD], 300);
    assert_int_equal(fixture.state->dot_count, 1);
    assert_same(fixture.state->dots[0].at.x, 359);
    assert_same(fixture.first->score, 20 + 0.4 * 1.0008);
}

TEST(a_shield_bursts_dots_within_16_and_their_radius_for_300_ticks) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_give(&fixture, POWER_SHIELD);
    fixture_put_dot(&fixture, 0, 20.01, 4);
    for (int tick = 1; tick < 300; tick++) {
        fixture_put_dot(&fixture, 20, 0, 4);
        fixture_wait(&fixture, 1);
        assert_int_equal(fixture.state->dot_count, 1);
    }
    assert_same(fixture.first->score, 2990 + 0.4 * (300 + 0.0008 * 300 * 301 / 2));
    fixture_put_dot(&fixture, 0, 0, 4);
    fixture_wait(&fixture, 1);
    assert_true(fixture.state->over);
}

TEST(a_fast_move_cannot_jump_through_a_dot) {
    for (int x = 10; x < 280; x += 7) {
        for (int aside = 6; aside <= 8; aside += 2) {
            g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
            fixture_put_dot(&fixture, x, aside, 3);
            fixture_play(&fixture, 1, (struct controls){.move_x = 2000});
            assert_same(fixture.first->at.x, 730);
            assert_int_equal(fixture.state->over, aside <= 7);
        }
    }
}

TEST(nor_can_a_fast_dot_jump_through_the_player_or_a_fast_move_miss_a_green_dot) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture.state->difficulty = 100;
    dodger_add_dot(fixture.state, (struct dot){.at = {515, 225}, .radius = 3, .wind_factor = 1});
    fixture_wait(&fixture, 1);
    assert_true(fixture.state->over);

    g_auto(Fixture) other = fixture_open_empty(classic, 1);
    other.state->pickups[POWER_SHIELD] = fixture_still_dot(&other, 100, 0, 5);
    fixture_play(&other, 1, (struct controls){.move_x = 2000});
    assert_int_equal(other.first->powers[POWER_SHIELD], 300);
}

TEST(an_hour_with_a_player_who_cannot_die_stays_far_under_the_dot_limit) {
    g_auto(Fixture) fixture = fixture_open(classic, 1, 1);
    int most = 0;
    for (int tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        fixture_wait_invulnerable(&fixture, 1);
        most = MAX(most, fixture.state->dot_count);
    }
    assert_null(dodger_check_invariants(fixture.state, fixture.tuning));
    assert_same(fixture.state->ticks, 216000);
    assert_near(fixture.state->difficulty, 173.8, 1e-6);
    assert_in_range(most, 70, 130);
    assert_in_range(sizeof(struct dodger_state), 1, 48 * 1024);
}

TEST(the_dot_limit_holds_however_many_dots_are_asked_for) {
    g_auto(Fixture) fixture = fixture_open(classic, 1, 1);
    for (int i = 0; i < 1000; i++) {
        fixture_put_dot(&fixture, 200, 0, 4);
    }
    fixture.tuning->density = 1000;
    fixture_wait(&fixture, 10);
    assert_int_equal(fixture.state->dot_count, 400);
}

TEST(the_buttons_do_nothing) {
    g_auto(Fixture) fixture = fixture_open_empty(classic, 1);
    fixture_put_dot(&fixture, 20, 0, 4);
    fixture_play(&fixture, 1, (struct controls){HELD_BUTTON1});
    assert_int_equal(fixture.events.count, 0);
    assert_int_equal(fixture.state->dot_count, 1);
}

TEST(two_players_take_turns_in_the_same_storm) {
    g_auto(Fixture) fixture = fixture_open(classic, 2, 3);
    matches_hold(fixture.match, 20000, 0, 0);
    struct game_status status = match_status(fixture.match);
    assert_int_equal(fixture.match->turns, 2);
    assert_int_equal(status.winner, WINNER_DRAW);
    assert_true(status.scores[1] > 0);
}

RUN_TESTS(T(the_player_starts_in_the_centre_and_the_state_line_says_so),
          T(the_dot_closes_14_per_cent_of_the_way_to_the_pointer),
          T(the_joystick_moves_the_target_6_a_tick_in_any_direction),
          T(an_analogue_joystick_moves_it_in_proportion_and_never_faster),
          T(a_finger_holds_the_target_60_left_and_30_up),
          T(leaving_by_any_edge_kills_even_with_a_shield),
          T(the_joystick_alone_never_leaves_the_field),
          T(standing_still_scores_25_after_60_ticks_and_298_after_600),
          T(each_unit_moved_scores_a_tenth), T(dots_drift_with_the_wind_times_their_factor),
          T(one_dot_comes_each_tick_while_there_are_fewer_than_35_times_the_difficulty),
          T(red_dots_enter_by_halves_from_above_and_from_the_right),
          T(green_dots_enter_likewise_with_a_chance_of_3_in_1000),
          T(dots_are_dropped_past_the_left_and_the_bottom_only),
          T(touching_a_dot_ends_the_game_and_the_score),
          T(no_green_dot_comes_while_there_is_one_or_a_shield),
          T(taking_a_green_dot_bursts_all_within_100_of_it_for_10_each),
          T(a_shield_bursts_dots_within_16_and_their_radius_for_300_ticks),
          T(a_fast_move_cannot_jump_through_a_dot),
          T(nor_can_a_fast_dot_jump_through_the_player_or_a_fast_move_miss_a_green_dot),
          T(an_hour_with_a_player_who_cannot_die_stays_far_under_the_dot_limit),
          T(the_dot_limit_holds_however_many_dots_are_asked_for), T(the_buttons_do_nothing),
          T(two_players_take_turns_in_the_same_storm))
