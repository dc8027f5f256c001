// The original's figures, and the faults of it that are mended.
#include "games/dodger/arena.h"

static const char classic[] = "rules=classic";

TEST(the_player_starts_in_the_centre_and_the_state_line_says_so) {
    g_auto(Arena) arena = arena_open(classic, 1, 1);
    g_autoptr(json_t) line = match_describe(arena.match);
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
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_play(&arena, 1, (struct controls){.move_x = 100, .move_y = -50});
    assert_same(arena.first->at.x, 464);
    assert_same(arena.first->at.y, 268);
    arena_wait(&arena, 9);
    assert_same(arena.first->at.x, 550 - 100 * pow(0.86, 10));
}

TEST(the_stick_moves_the_target_6_a_tick_in_any_direction) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_play(&arena, 1, (struct controls){HELD_RIGHT});
    assert_same(arena.first->at.x, 450 + 0.14 * 6);
    arena_play(&arena, 9, (struct controls){HELD_RIGHT});
    assert_same(arena.first->target.x, 510);
    arena_play(&arena, 10, (struct controls){HELD_LEFT | HELD_UP});
    assert_same(arena.first->target.x, 510 - 60 / sqrt(2));
    assert_same(arena.first->target.y, 275 - 60 / sqrt(2));
}

TEST(an_analogue_stick_moves_it_in_proportion_and_never_faster) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_play(&arena, 10, (struct controls){HELD_DOWN, .axis_x = -250, .axis_y = 500});
    assert_same(arena.first->target.x, 435);
    assert_same(arena.first->target.y, 305);
    arena_play(&arena, 1, (struct controls){.axis_x = AXIS_FULL, .axis_y = AXIS_FULL});
    assert_same(arena.first->target.x, 435 + 6 / sqrt(2));
}

TEST(a_finger_holds_the_target_60_left_and_30_up) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_play(&arena, 1, (struct controls){.touching = true, TOUCH_FULL, TOUCH_FULL / 2});
    arena_wait(&arena, 200);
    assert_same(arena.first->at.x, 840);
    assert_same(arena.first->at.y, 245);
}

TEST(leaving_by_any_edge_kills_even_with_a_shield) {
    static const struct controls ways[] = {
        {.move_x = 460}, {.move_x = -460}, {.move_y = 285}, {.move_y = -285}};
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        g_auto(Arena) arena = arena_open_empty(classic, 1);
        arena.first->powers[POWER_SHIELD] = 300 * (i % 2);
        arena_play(&arena, 1, ways[i / 2]);
        for (int tick = 0; tick < 60; tick++) {
            struct vec at = arena.first->at;
            assert_int_equal(arena.state->over, at.x < 0 || at.x > 900 || at.y < 0 || at.y > 550);
            arena_wait(&arena, 1);
        }
        assert_true(arena.state->over);
    }
}

TEST(the_stick_alone_never_leaves_the_field) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_play(&arena, 6000, (struct controls){HELD_LEFT | HELD_UP});
    assert_same(arena.first->at.x + arena.first->at.y, 0);
    arena_play(&arena, 1000, (struct controls){.axis_x = 900, .axis_y = 900});
    assert_same(arena.first->at.x, 900);
    assert_same(arena.first->at.y, 550);
    assert_false(arena.state->over);
}

TEST(standing_still_scores_25_after_60_ticks_and_298_after_600) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_wait(&arena, 1);
    assert_same(arena.first->score, 0.4 * 1.0008);
    arena_wait(&arena, 59);
    assert_int_equal(match_status(arena.match).scores[0], 25);
    arena_wait(&arena, 540);
    assert_int_equal(match_status(arena.match).scores[0], 298);
    assert_same(arena.state->difficulty, 1.48);
}

TEST(each_unit_moved_scores_a_tenth) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_play(&arena, 1, (struct controls){.move_x = 300, .move_y = 400});
    assert_same(arena.first->score, 0.4 * 1.0008 + 7);
}

TEST(dots_drift_with_the_wind_times_their_factor) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_wait(&arena, 999);
    dodger_add_dot(arena.state, (struct dot){.at = {800, 50}, .radius = 4, .factor = 1.25});
    arena_wait(&arena, 1);
    assert_same(arena.state->dots[0].at.x, 800 - 1.3 * 1.8 * 1.25);
    assert_same(arena.state->dots[0].at.y, 50 + 1.8 * 1.25);
}

TEST(one_dot_comes_each_tick_while_there_are_fewer_than_35_times_the_difficulty) {
    g_auto(Arena) arena = arena_open(classic, 1, 1);
    for (int tick = 1; tick <= 1500; tick++) {
        int before = arena.state->dot_count;
        arena_watch(&arena, 1);
        int fresh = 0;
        for (int i = 0; i < arena.state->dot_count; i++) {
            fresh += arena.state->dots[i].moved.y == 0;
        }
        assert_int_equal(fresh, before < 35 * arena.state->difficulty);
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

// Takes each dot, or each green one, as it appears. Returns how many came.
static int check_entries(bool green, int ticks, double least_diameter, double most_diameter) {
    g_auto(Arena) arena = arena_open(classic, 1, 2);
    struct range x = {INFINITY, -INFINITY};
    struct range y = x;
    struct range diameter = x;
    struct range factor = x;
    int count = 0;
    int from_above = 0;
    for (int tick = 0; tick < ticks; tick++) {
        arena.state->dot_count = 0;
        arena.state->pickups[POWER_SHIELD].radius = 0;
        arena_wait(&arena, 1);
        const struct dot *dot = green ? &arena.state->pickups[POWER_SHIELD] : arena.state->dots;
        if (dot->radius > 0) {
            bool above = dot->at.y == -20;
            assert_true(above || dot->at.x == 920);
            widen(above ? &x : &y, above ? dot->at.x : dot->at.y);
            widen(&diameter, 2 * dot->radius);
            widen(&factor, dot->factor);
            from_above += above;
            count++;
        }
    }
    assert_spans(x, 0, 900);
    assert_spans(y, -110, 550);
    assert_spans(diameter, least_diameter, most_diameter);
    assert_spans(factor, 1, 1.4);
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
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    for (int i = 0; i < COUNT_OF(places); i++) {
        dodger_add_dot(arena.state, (struct dot){.at = places[i], .radius = 4, .factor = 1});
    }
    arena_wait(&arena, 1);
    assert_int_equal(arena.state->dot_count, 3);
    assert_near(arena.state->dots[0].at.x, 919, 1);
}

TEST(touching_a_dot_ends_the_game_and_the_score) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_put_dot(&arena, 9.01, 0, 5);
    arena_wait(&arena, 1);
    assert_false(arena.state->over);
    assert_same(arena.first->score, 0.4 * 1.0008);
    arena_put_dot(&arena, 0, 9, 5);
    arena_wait(&arena, 1);
    assert_true(match_status(arena.match).over);
    double score = arena.first->score;
    arena_play(&arena, 50, (struct controls){HELD_UP});
    assert_same(arena.first->score, score);
}

TEST(no_green_dot_comes_while_there_is_one_or_a_shield) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena.rules->pickup_chances[POWER_SHIELD] = 1;
    arena.state->pickups[POWER_SHIELD] = arena_still_dot(&arena, 100, 0, 5);
    arena_wait(&arena, 5);
    assert_same(arena.state->pickups[POWER_SHIELD].at.x, 550);
    arena_give(&arena, POWER_SHIELD);
    arena_wait(&arena, 299);
    assert_same(arena.state->pickups[POWER_SHIELD].radius, 0);
    arena_wait(&arena, 1);
    assert_true(arena.state->pickups[POWER_SHIELD].radius > 0);
}

TEST(taking_a_green_dot_bursts_all_within_100_of_it_for_10_each) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena.state->pickups[POWER_SHIELD] = arena_still_dot(&arena, 10, 0, 6);
    arena_put_dot(&arena, 110, 0, 4);
    arena_put_dot(&arena, 10, -99, 4);
    arena_put_dot(&arena, -91, 0, 4);
    arena_wait(&arena, 1);
    assert_int_equal(arena.first->powers[POWER_SHIELD], 300);
    assert_int_equal(arena.state->dot_count, 1);
    assert_same(arena.state->dots[0].at.x, 359);
    assert_same(arena.first->score, 20 + 0.4 * 1.0008);
}

TEST(a_shield_bursts_dots_within_16_and_their_radius_for_300_ticks) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_give(&arena, POWER_SHIELD);
    arena_put_dot(&arena, 0, 20.01, 4);
    for (int tick = 1; tick < 300; tick++) {
        arena_put_dot(&arena, 20, 0, 4);
        arena_wait(&arena, 1);
        assert_int_equal(arena.state->dot_count, 1);
    }
    assert_same(arena.first->score, 2990 + 0.4 * (300 + 0.0008 * 300 * 301 / 2));
    arena_put_dot(&arena, 0, 0, 4);
    arena_wait(&arena, 1);
    assert_true(arena.state->over);
}

TEST(a_fast_move_cannot_jump_through_a_dot) {
    for (int x = 10; x < 280; x += 7) {
        for (int aside = 6; aside <= 8; aside += 2) {
            g_auto(Arena) arena = arena_open_empty(classic, 1);
            arena_put_dot(&arena, x, aside, 3);
            arena_play(&arena, 1, (struct controls){.move_x = 2000});
            assert_same(arena.first->at.x, 730);
            assert_int_equal(arena.state->over, aside <= 7);
        }
    }
}

TEST(nor_can_a_fast_dot_jump_through_the_player_or_a_fast_move_miss_a_green_dot) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena.state->difficulty = 100;
    dodger_add_dot(arena.state, (struct dot){.at = {515, 225}, .radius = 3, .factor = 1});
    arena_wait(&arena, 1);
    assert_true(arena.state->over);

    g_auto(Arena) other = arena_open_empty(classic, 1);
    other.state->pickups[POWER_SHIELD] = arena_still_dot(&other, 100, 0, 5);
    arena_play(&other, 1, (struct controls){.move_x = 2000});
    assert_int_equal(other.first->powers[POWER_SHIELD], 300);
}

TEST(an_hour_with_a_player_who_cannot_die_stays_far_under_the_ceiling) {
    g_auto(Arena) arena = arena_open(classic, 1, 1);
    int most = 0;
    for (int tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        arena_watch(&arena, 1);
        most = MAX(most, arena.state->dot_count);
    }
    assert_null(dodger_check(arena.state, arena.rules));
    assert_same(arena.state->ticks, 216000);
    assert_near(arena.state->difficulty, 173.8, 1e-6);
    assert_in_range(most, 70, 130);
    assert_in_range(sizeof(struct dodger_state), 1, 48 * 1024);
}

TEST(the_ceiling_holds_however_many_dots_are_asked_for) {
    g_auto(Arena) arena = arena_open(classic, 1, 1);
    for (int i = 0; i < 1000; i++) {
        arena_put_dot(&arena, 200, 0, 4);
    }
    arena.rules->density = 1000;
    arena_wait(&arena, 10);
    assert_int_equal(arena.state->dot_count, 400);
}

TEST(the_buttons_do_nothing) {
    g_auto(Arena) arena = arena_open_empty(classic, 1);
    arena_put_dot(&arena, 20, 0, 4);
    arena_play(&arena, 1, (struct controls){HELD_BUTTON1});
    assert_int_equal(arena.events.count, 0);
    assert_int_equal(arena.state->dot_count, 1);
}

TEST(two_players_take_turns_in_the_same_storm) {
    g_auto(Arena) arena = arena_open(classic, 2, 3);
    matches_hold(arena.match, 20000, 0, 0);
    struct game_status status = match_status(arena.match);
    assert_int_equal(arena.match->turns, 2);
    assert_int_equal(status.winner, WINNER_DRAW);
    assert_true(status.scores[1] > 0);
}

RUN_TESTS(T(the_player_starts_in_the_centre_and_the_state_line_says_so),
          T(the_dot_closes_14_per_cent_of_the_way_to_the_pointer),
          T(the_stick_moves_the_target_6_a_tick_in_any_direction),
          T(an_analogue_stick_moves_it_in_proportion_and_never_faster),
          T(a_finger_holds_the_target_60_left_and_30_up),
          T(leaving_by_any_edge_kills_even_with_a_shield),
          T(the_stick_alone_never_leaves_the_field),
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
          T(an_hour_with_a_player_who_cannot_die_stays_far_under_the_ceiling),
          T(the_ceiling_holds_however_many_dots_are_asked_for), T(the_buttons_do_nothing),
          T(two_players_take_turns_in_the_same_storm))
