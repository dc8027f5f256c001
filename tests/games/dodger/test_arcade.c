// Tests what arcade adds to the original game.
#include "games/dodger/fixture.h"
#include "games/dodger/rules/formations.h"
#include "games/dodger/rules/vectors.h"

static const char arcade[] = "rules=arcade";

static void graze(struct fixture *fixture, int times) {
    for (int i = 0; i < times; i++) {
        fixture->state->dot_count = 0;
        fixture_put_dot(fixture, 20, 0, 5);
        fixture_wait(fixture, 1);
    }
    fixture->state->dot_count = 0;
}

static void take_hit(struct fixture *fixture) {
    fixture->first->invulnerable_left = 0;
    fixture_put_dot(fixture, 0, 0, 5);
    fixture_wait(fixture, 1 + fixture->tuning->hit_stop_ticks);
}

TEST(every_device_shows_on_the_next_tick_and_settles_in_a_tenth_of_a_second) {
    static const struct controls devices[] = {
        {HELD_RIGHT}, {.axis_x = 400}, {.move_x = 3}, {.touching = true, 7000, 5545}};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
        fixture_play(&fixture, 1, devices[i]);
        double way = fixture.first->target.x - 450;
        assert_true(way > 1);
        assert_true(fixture.first->at.x - 450 > 0.4 * way);
        fixture_wait(&fixture, 5);
        assert_near(fixture.first->at.x, 450 + way, 0.03 * way);
    }
}

TEST(a_tap_of_the_joystick_is_a_nudge_and_a_hold_is_full_speed) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_play(&fixture, 3, (struct controls){HELD_LEFT});
    assert_same(fixture.first->target.x, 450 - 7.5);
    fixture_play(&fixture, 30, (struct controls){HELD_LEFT});
    assert_near(fixture.first->moved.x, -5, 1e-6);
}

TEST(the_pointer_speed_scales_a_trackball_and_not_the_joystick) {
    g_auto(Fixture) fixture = fixture_open_empty("pointer_speed=250", 1);
    fixture_play(&fixture, 1, (struct controls){.move_x = 10, .axis_y = AXIS_FULL});
    assert_same(fixture.first->target.x, 475);
    assert_same(fixture.first->target.y, 280);
}

TEST(walls_stop_a_wild_spin_and_the_way_back_starts_at_once) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_play(&fixture, 60, (struct controls){.move_x = MOVE_LIMIT, .move_y = -MOVE_LIMIT});
    assert_int_equal(fixture.first->lives, 3);
    assert_same(fixture.first->at.x, 893);
    fixture_play(&fixture, 1, (struct controls){.move_x = -10});
    assert_same(fixture.first->at.x, 888.5);
}

TEST(a_finger_reaches_every_corner) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    for (int corner = 0; corner < 4; corner++) {
        fixture_play(
            &fixture, 60,
            (struct controls){.touching = true, corner % 2 * TOUCH_FULL, corner / 2 * TOUCH_FULL});
        assert_same(fixture.first->at.x, corner % 2 ? 893 : 7);
        assert_same(fixture.first->at.y, corner / 2 ? 543 : 7);
    }
}

TEST(a_hit_stops_time_clears_a_space_and_gives_invulnerability) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_put_dot(&fixture, 0, 0, 5);
    fixture_put_dot(&fixture, 1, 0, 5);
    fixture_put_dot(&fixture, 129, 0, 5);
    fixture_put_dot(&fixture, 131, 0, 5);
    fixture_wait(&fixture, 11);
    assert_int_equal(fixture.first->lives, 2);
    assert_int_equal(fixture.state->ticks, 1);
    assert_int_equal(fixture.state->dot_count, 1);
    assert_true(fixture.first->score < 1);
    fixture_put_dot(&fixture, 0, 0, 5);
    fixture_wait(&fixture, 149);
    assert_int_equal(fixture.first->lives, 2);
    fixture_wait(&fixture, 1);
    assert_int_equal(fixture.first->lives, 1);
}

TEST(the_third_hit_ends_the_game) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    for (int hit = 0; hit < 3; hit++) {
        assert_false(fixture.state->over);
        take_hit(&fixture);
    }
    assert_true(fixture.state->over);
    assert_int_equal(match_status(fixture.match).winner, WINNER_NONE);
}

TEST(a_dot_is_grazed_once_and_only_from_near) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_put_dot(&fixture, 34, 0, 5);
    fixture_put_dot(&fixture, -34.1, 0, 5);
    fixture_wait(&fixture, 10);
    assert_int_equal(match_status(fixture.match).scores[0], 10 + 4);
}

TEST(every_third_graze_raises_the_multiplier_up_to_8) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    for (int count = 1; count <= 40; count++) {
        double before = fixture.first->score;
        int multiplier = MIN(1 + count / 3, 8);
        graze(&fixture, 1);
        assert_near(fixture.first->score - before, 10 * multiplier, 0.5);
    }
}

TEST(two_idle_seconds_or_a_hit_end_the_chain) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    graze(&fixture, 6);
    fixture_wait(&fixture, 119);
    assert_int_equal(dodger_multiplier(fixture.first, fixture.tuning), 3);
    fixture_wait(&fixture, 1);
    assert_int_equal(dodger_multiplier(fixture.first, fixture.tuning), 1);
    graze(&fixture, 6);
    take_hit(&fixture);
    assert_int_equal(dodger_multiplier(fixture.first, fixture.tuning), 1);
}

TEST(a_nova_bursts_all_within_270_and_takes_30_grazes_to_come_back) {
    static const struct controls fire = {HELD_BUTTON1};
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_put_dot(&fixture, 269, 0, 5);
    fixture_put_dot(&fixture, -271, 0, 5);
    fixture_play(&fixture, 40, fire);
    assert_int_equal(fixture.state->dot_count, 1);
    assert_int_equal(match_status(fixture.match).scores[0], 10 + 16);
    graze(&fixture, 29);
    fixture_play(&fixture, 1, fire);
    assert_int_equal(fixture_count_events(&fixture, DODGER_FIRED), 0);
    assert_int_equal(fixture_count_events(&fixture, DODGER_MISFIRED), 1);
    graze(&fixture, 1);
    assert_int_equal(fixture_count_events(&fixture, DODGER_CHARGED), 1);
    fixture_play(&fixture, 1, fire);
    assert_int_equal(fixture_count_events(&fixture, DODGER_FIRED), 1);
}

TEST(a_quick_second_touch_fires_and_a_first_or_a_slow_one_does_not) {
    static const struct controls finger = {.touching = true, 5000, 5000};
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_play(&fixture, 5, finger);
    fixture_wait(&fixture, 15);
    fixture_play(&fixture, 5, finger);
    assert_true(dodger_charged(fixture.first, fixture.tuning));
    fixture_wait(&fixture, 14);
    fixture_play(&fixture, 1, finger);
    assert_int_equal(fixture_count_events(&fixture, DODGER_FIRED), 1);
}

TEST(a_crowd_of_bursts_never_hides_a_hit) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 2);
    fixture.first->powers[POWER_SHIELD] = 100;
    for (int i = 0; i < 200; i++) {
        fixture_put_dot(&fixture, 0, 0, 5);
    }
    fixture_put_dot(&fixture, 140, 0, 5);
    fixture.state->ticks = 1;
    fixture_wait(&fixture, 1);
    assert_int_equal(fixture_count_events(&fixture, DODGER_HIT), 1);
    assert_int_equal(match_status(fixture.match).scores[0], 2000);
}

TEST(slow_time_slows_the_storm_for_five_seconds_and_not_the_player) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    double full = vec_length(dodger_wind(fixture.state));
    fixture_give(&fixture, POWER_SLOW);
    fixture_play(&fixture, 40, (struct controls){HELD_RIGHT});
    assert_near(fixture.first->moved.x, 5, 1e-6);
    fixture_wait(&fixture, 259);
    assert_near(vec_length(dodger_wind(fixture.state)) / full, 0.45, 0.02);
    fixture_wait(&fixture, 25);
    assert_near(vec_length(dodger_wind(fixture.state)) / full, 1, 0.04);
}

TEST(a_shrunk_player_fits_a_narrower_gap_for_eight_seconds) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_give(&fixture, POWER_SHRINK);
    fixture_put_dot(&fixture, 8.1, 0, 5);
    fixture_wait(&fixture, 479);
    assert_int_equal(fixture.first->lives, 3);
    fixture_wait(&fixture, 1);
    assert_int_equal(fixture.first->lives, 2);
}

TEST(a_wave_pays_by_its_number_and_double_without_a_hit) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    take_hit(&fixture);
    for (int wave = 1; wave <= 2; wave++) {
        fixture_wait_invulnerable(&fixture, 899 - fixture.state->wave_age);
        double before = fixture.first->score;
        fixture_wait_invulnerable(&fixture, 1);
        assert_int_equal(fixture.state->wave, wave + 1);
        assert_near(fixture.first->score - before, wave == 1 ? 100 : 400, 0.5);
    }
}

TEST(each_wave_turns_the_wind_smoothly_its_own_way_and_sends_its_formation) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    for (int number = 1; number <= fixture.tuning->wave_count + 1; number++) {
        const struct dodger_wave *wave = dodger_wave(fixture.tuning, number);
        int most = 0;
        for (int tick = 0; tick < 899; tick++) {
            struct vec before = fixture.state->wind;
            fixture_wait_invulnerable(&fixture, 1);
            assert_true(vec_length(vec_sub(fixture.state->wind, before)) < 0.035);
            most = tick > 600 ? MAX(most, fixture.state->dot_count) : 0;
        }
        assert_int_equal(most > 0, wave->formation != FORMATION_NONE);
        assert_near(vec_length(fixture.state->wind), hypot(1.3, 1), 1e-9);
        assert_near(dodger_dot_product(vec_unit(fixture.state->wind), wave->heading),
                    vec_length(wave->heading), 1e-9);
        fixture_wait_invulnerable(&fixture, 1);
    }
}

TEST(no_formation_starts_in_the_field_without_a_warning) {
    struct rng rng = rng_seeded(1, 't');
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    for (int round = 0; round < 4000; round++) {
        struct vec aim = {rng_between(&rng, 7, 893), 0};
        aim.y = rng_between(&rng, 7, 543);
        fixture.state->wind = dodger_rotated(fixture.state->wind, rng_between(&rng, 0, 0.5));
        fixture.state->dot_count = 0;
        dodger_launch(fixture.state, fixture.tuning, (enum formation)(1 + round % FORMATION_SNARE),
                      aim);
        assert_true(fixture.state->dot_count > 0);
        assert_null(dodger_check_invariants(fixture.state, fixture.tuning));
        for (int i = 0; i < fixture.state->dot_count; i++) {
            const struct dot *dot = &fixture.state->dots[i];
            struct rect field = rect_inset((struct rect){0, 0, 900, 550}, -dot->radius);
            assert_true(dot->warning_left >= 55 || !rect_contains(field, dot->at));
        }
    }
}

TEST(a_warning_cannot_harm) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture_put_dot(&fixture, 0, 0, 5);
    fixture.state->dots[0].warning_left = 55;
    fixture_wait(&fixture, 54);
    assert_int_equal(fixture.first->lives, 3);
    fixture_wait(&fixture, 1);
    assert_int_equal(fixture.first->lives, 2);
}

TEST(every_gate_has_a_wide_gap_inside_the_field) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 1);
    fixture.state->wind = dodger_wave(fixture.tuning, 5)->heading;
    for (int y = 7; y <= 543; y++) {
        fixture.state->dot_count = 0;
        dodger_launch(fixture.state, fixture.tuning, FORMATION_GATE, (struct vec){450, y});
        int gaps = 0;
        for (int i = 1; i < fixture.state->dot_count; i++) {
            double top = fixture.state->dots[i - 1].at.y;
            double bottom = fixture.state->dots[i].at.y;
            gaps += bottom - top >= 110 && top >= -12 && bottom <= 562;
        }
        assert_int_equal(gaps, 1);
    }
}

TEST(no_corner_is_safe_to_sit_in) {
    for (int corner = 0; corner < 4; corner++) {
        g_auto(Fixture) fixture = fixture_open(arcade, 1, corner + 1);
        unsigned held = (corner % 2 ? HELD_LEFT : HELD_RIGHT) | (corner / 2 ? HELD_UP : HELD_DOWN);
        fixture_play(&fixture, 60 * TICKS_PER_SECOND, (struct controls){held});
        assert_true(fixture.state->over);
    }
}

TEST(two_play_at_once_until_both_are_out_and_the_higher_score_wins) {
    g_auto(Fixture) fixture = fixture_open_empty(arcade, 2);
    assert_same(fixture.first->at.x + fixture.second->at.x, 900);
    matches_hold(fixture.match, 20, HELD_UP, HELD_DOWN);
    assert_same(fixture.first->at.y + fixture.second->at.y, 550);
    assert_true(fixture.first->at.y < 200);
    graze(&fixture, 10);
    for (int hit = 0; hit < 3; hit++) {
        take_hit(&fixture);
    }
    assert_false(fixture.state->over);
    fixture.second->lives = 1;
    dodger_add_dot(fixture.state, (struct dot){.at = fixture.second->at, .radius = 5});
    fixture_wait(&fixture, 1);
    assert_int_equal(match_status(fixture.match).winner, 1);
}

TEST(a_pickup_that_both_touch_goes_to_either_equally) {
    int firsts = 0;
    for (int delay = 0; delay < 10; delay++) {
        g_auto(Fixture) fixture = fixture_open_empty(arcade, 2);
        fixture.second->at = fixture.second->target = fixture.first->at;
        fixture_wait(&fixture, delay);
        fixture_give(&fixture, POWER_SHRINK);
        assert_int_equal(fixture.first->powers[POWER_SHRINK] + fixture.second->powers[POWER_SHRINK],
                         480);
        firsts += fixture.first->powers[POWER_SHRINK] > 0;
    }
    assert_int_equal(firsts, 5);
}

static int dots_after_ten_seconds(const char *options) {
    g_auto(Fixture) fixture = fixture_open(options, 1, 1);
    fixture_wait_invulnerable(&fixture, 600);
    return fixture.state->dot_count;
}

TEST(difficulty_thickens_the_arcade_storm_and_leaves_classic_alone) {
    int normal = dots_after_ten_seconds("difficulty=normal");
    assert_true(dots_after_ten_seconds("difficulty=easy") < normal);
    assert_true(dots_after_ten_seconds("difficulty=hard") > normal);
    assert_int_equal(dots_after_ten_seconds("rules=classic difficulty=hard"),
                     dots_after_ten_seconds("rules=classic"));
}

TEST(an_hour_with_a_player_who_cannot_die_keeps_every_invariant) {
    g_auto(Fixture) fixture = fixture_open("difficulty=hard", 1, 1);
    for (int second = 0; second < 3600; second++) {
        fixture_wait_invulnerable(&fixture, TICKS_PER_SECOND);
        assert_null(dodger_check_invariants(fixture.state, fixture.tuning));
        // The limit may be reached after ten minutes, which is longer than a person lasts.
        assert_true(second > 600 || fixture.state->dot_count < DODGER_DOT_LIMIT);
    }
    assert_int_equal(fixture.state->wave, 241);
}

RUN_TESTS(T(every_device_shows_on_the_next_tick_and_settles_in_a_tenth_of_a_second),
          T(a_tap_of_the_joystick_is_a_nudge_and_a_hold_is_full_speed),
          T(the_pointer_speed_scales_a_trackball_and_not_the_joystick),
          T(walls_stop_a_wild_spin_and_the_way_back_starts_at_once),
          T(a_finger_reaches_every_corner),
          T(a_hit_stops_time_clears_a_space_and_gives_invulnerability),
          T(the_third_hit_ends_the_game), T(a_dot_is_grazed_once_and_only_from_near),
          T(every_third_graze_raises_the_multiplier_up_to_8),
          T(two_idle_seconds_or_a_hit_end_the_chain),
          T(a_nova_bursts_all_within_270_and_takes_30_grazes_to_come_back),
          T(a_quick_second_touch_fires_and_a_first_or_a_slow_one_does_not),
          T(a_crowd_of_bursts_never_hides_a_hit),
          T(slow_time_slows_the_storm_for_five_seconds_and_not_the_player),
          T(a_shrunk_player_fits_a_narrower_gap_for_eight_seconds),
          T(a_wave_pays_by_its_number_and_double_without_a_hit),
          T(each_wave_turns_the_wind_smoothly_its_own_way_and_sends_its_formation),
          T(no_formation_starts_in_the_field_without_a_warning), T(a_warning_cannot_harm),
          T(every_gate_has_a_wide_gap_inside_the_field), T(no_corner_is_safe_to_sit_in),
          T(two_play_at_once_until_both_are_out_and_the_higher_score_wins),
          T(a_pickup_that_both_touch_goes_to_either_equally),
          T(difficulty_thickens_the_arcade_storm_and_leaves_classic_alone),
          T(an_hour_with_a_player_who_cannot_die_keeps_every_invariant))
