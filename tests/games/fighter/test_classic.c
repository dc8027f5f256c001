// Tests that classic has every number of the original game, and none of its faults.
#include "games/fighter/fixture.h"
#include "games/fighter/render/actor/timing.h"
#include "games/fighter/render/update.h"
#include "games/fighter/render/view.h"
#include "games/fighter/rules/hitboxes.h"

#define CLASSIC "rules=classic"

static json_t *field_of(const struct bout *bout, int player, const char *key) {
    g_autoptr(json_t) line = match_describe(bout->match);
    json_t *holder = player < 0 ? line : json_array_get(json_object_get(line, "players"), player);
    return json_incref(json_object_get(holder, key));
}

// Reads a number from the state line, since the manual gives the numbers in its units.
static double number(const struct bout *bout, int player, const char *key) {
    g_autoptr(json_t) value = field_of(bout, player, key);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

static bool is(const struct bout *bout, int player, const char *state) {
    g_autoptr(json_t) value = field_of(bout, player, "state");
    return strcmp(json_string_value(value), state) == 0;
}

#define assert_near(value, wanted) assert_float_equal(value, wanted, 0.05)

TEST(every_fighter_drops_in_at_200_and_900_and_stands_at_450) {
    for (int seed = 1; seed <= 8; seed++) {
        BOUT bout = bout_start(2, seed, CLASSIC);
        for (int player = 0; player < MAX_PLAYERS; player++) {
            assert_near(number(&bout, player, "x"), player ? 900 : 200);
            assert_near(number(&bout, player, "y"), 0);
            assert_near(number(&bout, player, "health"), 100);
            assert_near(number(&bout, player, "facing"), player ? -1 : 1);
        }
        bout_hold(&bout, 20, HELD_RIGHT | BUTTON_LIGHT, 0);
        assert_near(number(&bout, 0, "x"), 200);
        bout_hold(&bout, 20, 0, 0);
        assert_near(number(&bout, 0, "y"), 450);
        assert_true(is(&bout, 0, "idle") && is(&bout, 1, "idle"));
    }
}

TEST(walking_is_400_a_second_and_backward_shows_back) {
    BOUT bout = bout_facing(CLASSIC, 600);
    bout_hold(&bout, 60, HELD_LEFT, HELD_LEFT);
    assert_near(number(&bout, 0, "x"), 40);
    assert_near(number(&bout, 1, "x"), 640);
    assert_true(is(&bout, 0, "back") && is(&bout, 1, "forward"));
}

TEST(they_pass_through_each_other_turn_round_and_stop_at_the_walls) {
    BOUT bout = bout_facing(CLASSIC, 100);
    bout_hold(&bout, 200, HELD_RIGHT, HELD_LEFT);
    assert_near(number(&bout, 0, "x"), 1160);
    assert_near(number(&bout, 1, "x"), 0);
    assert_near(number(&bout, 0, "facing"), -1);
    assert_near(number(&bout, 1, "facing"), 1);
}

TEST(a_jump_rises_158_lasts_40_ticks_carries_267_and_cannot_be_steered) {
    for (int way = 0; way <= 1; way++) {
        BOUT bout = bout_facing(CLASSIC, 600);
        bout_hold(&bout, 1, HELD_UP | (way ? HELD_RIGHT : 0), 0);
        assert_near(number(&bout, 0, "y"), 450 - 950 / 60.0);
        double top = 450;
        int ticks = 1;
        for (; is(&bout, 0, "jump"); ticks++) {
            bout_hold(&bout, 1, HELD_LEFT | BUTTON_LIGHT, 0);
            top = fmin(top, number(&bout, 0, "y"));
        }
        assert_int_equal(ticks, 40);
        assert_near(450 - top, 158.33);
        assert_near(number(&bout, 0, "x") - 440, way * 266.67);
    }
}

TEST(attack_wins_over_jump_and_jump_over_walk_and_both_repeat) {
    BOUT bout = bout_facing(CLASSIC, 600);
    for (int tick = 0; tick < 90; tick++) {
        bout_hold(&bout, 1, BUTTON_LIGHT | HELD_UP | HELD_RIGHT, HELD_UP | HELD_RIGHT);
        assert_true(is(&bout, 0, "attack"));
        assert_int_equal(bout.one->age, tick % 30);
        assert_true(is(&bout, 1, tick % 40 == 39 ? "idle" : "jump"));
    }
    assert_near(number(&bout, 0, "x"), 440);
    bout_hold(&bout, 1, 0, 0);
    assert_true(is(&bout, 0, "idle"));
}

TEST(the_attack_is_live_on_ticks_17_to_19_and_lands_once) {
    for (int age = 15; age <= 21; age++) {
        BOUT bout = bout_facing(CLASSIC, 600);
        bout_hold(&bout, age, BUTTON_LIGHT, 0);
        bout.two->x = 700 * SUBUNITS;
        bout_hold(&bout, 1, 0, 0);
        assert_int_equal(bout.two->health, age >= 17 && age <= 19 ? 90 : 100);
        bout_hold(&bout, 8, 0, 0);
        assert_int_equal(bout.two->health, age <= 19 ? 90 : 100);
    }
}

TEST(it_reaches_220_either_way_and_from_40_to_60_below_the_top) {
    static const int cases[][2] = {{220, 90}, {221, 100}, {-220, 90}, {-221, 100}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BOUT bout = bout_facing(CLASSIC, cases[i][0]);
        bout_hold(&bout, 18, BUTTON_LIGHT, 0);
        assert_int_equal(bout.two->health, cases[i][1]);
        struct box box = fighter_attack_box(bout.one, fighter_stats(bout.state, bout.content, 0));
        struct box wanted = {(cases[i][0] > 0 ? 560 : 340) * SUBUNITS, (490 - FLOOR) * SUBUNITS,
                             100 * SUBUNITS, 20 * SUBUNITS};
        assert_memory_equal(&box, &wanted, sizeof(box));
    }
}

TEST(a_hit_interrupts_for_20_ticks_and_leaves_the_speed) {
    BOUT bout = bout_facing(CLASSIC, 300);
    bout_hold(&bout, 18, BUTTON_LIGHT, HELD_LEFT);
    double x = number(&bout, 1, "x");
    for (int tick = 0; tick < 20; tick++) {
        assert_true(is(&bout, 1, "hit"));
        assert_near(number(&bout, 1, "x"), x - tick * 400 / 60.0);
        bout_hold(&bout, 1, 0, HELD_UP);
    }
    assert_true(is(&bout, 1, "jump"));
}

TEST(ten_hits_end_it_the_timer_stops_and_the_fallen_are_left_alone) {
    BOUT bout = bout_facing(CLASSIC, 200);
    bout_hold(&bout, 9 * 30 + 17, BUTTON_LIGHT, 0);
    assert_false(match_status(bout.match).over);
    bout_hold(&bout, 1, BUTTON_LIGHT, 0);
    assert_int_equal(match_status(bout.match).winner, 1);
    double time_left = number(&bout, -1, "time_left");
    bout.one->x = 900 * SUBUNITS;
    bout_hold(&bout, 200, BUTTON_LIGHT, HELD_UP);
    assert_true(is(&bout, 1, "ko"));
    assert_int_equal(bout.two->age, 200);
    assert_near(number(&bout, 1, "health"), 0);
    assert_near(number(&bout, 1, "facing"), -1);
    assert_near(number(&bout, -1, "time_left"), time_left);
    const struct animation *fall = &fighter_newest_roster(bout_library(), "classic")
                                        ->characters[0]
                                        .figure->animations[ACTION_KO];
    assert_int_equal(fighter_picture_index(fall, NULL, ACTION_KO, 200), fall->count - 1);
}

TEST(attacks_on_the_same_tick_both_count_and_a_double_knock_out_is_a_draw) {
    BOUT bout = bout_facing(CLASSIC, 200);
    bout_hold(&bout, 18, BUTTON_LIGHT, BUTTON_LIGHT);
    assert_true(bout.one->health == 90 && bout.two->health == 90);
    bout_hold(&bout, 400, BUTTON_LIGHT, BUTTON_LIGHT);
    assert_true(is(&bout, 0, "ko") && is(&bout, 1, "ko"));
    assert_int_equal(match_status(bout.match).winner, WINNER_DRAW);
}

TEST(after_60_seconds_both_fall_whatever_their_health) {
    BOUT bout = bout_start(2, 1, CLASSIC);
    assert_near(number(&bout, -1, "time_left"), 60);
    bout.two->health = 10;
    bout_hold(&bout, 3599, 0, 0);
    assert_false(match_status(bout.match).over);
    bout_hold(&bout, 1, 0, 0);
    assert_int_equal(match_status(bout.match).winner, WINNER_DRAW);
    assert_true(is(&bout, 0, "ko") && is(&bout, 1, "ko"));
}

TEST(green_catches_up_in_300_ms_and_the_trail_in_600) {
    BOUT bout = bout_facing(CLASSIC, 200);
    struct fighter_view view = {0};
    struct scene scene = {bout.content, bout.state, &view};
    fighter_update(&scene, &(struct events){0});
    bout.two->health = 90;
    for (int tick = 0; tick <= 40; tick++) {
        fighter_update(&scene, &(struct events){0});
        assert_int_equal(fighter_bar_green(&view.health_bars[1]) == 90, tick >= 18);
        assert_int_equal(fighter_bar_trail(&view.health_bars[1]) == 90, tick >= 36);
        assert_true(fighter_bar_trail(&view.health_bars[1]) >=
                    fighter_bar_green(&view.health_bars[1]));
    }
}

TEST(a_lone_player_meets_the_computer) {
    BOUT bout = bout_start(1, 1, CLASSIC);
    bout_await(&bout, PHASE_FINISH);
    assert_int_equal(match_status(bout.match).winner, 2);
}

RUN_TESTS(T(every_fighter_drops_in_at_200_and_900_and_stands_at_450),
          T(walking_is_400_a_second_and_backward_shows_back),
          T(they_pass_through_each_other_turn_round_and_stop_at_the_walls),
          T(a_jump_rises_158_lasts_40_ticks_carries_267_and_cannot_be_steered),
          T(attack_wins_over_jump_and_jump_over_walk_and_both_repeat),
          T(the_attack_is_live_on_ticks_17_to_19_and_lands_once),
          T(it_reaches_220_either_way_and_from_40_to_60_below_the_top),
          T(a_hit_interrupts_for_20_ticks_and_leaves_the_speed),
          T(ten_hits_end_it_the_timer_stops_and_the_fallen_are_left_alone),
          T(attacks_on_the_same_tick_both_count_and_a_double_knock_out_is_a_draw),
          T(after_60_seconds_both_fall_whatever_their_health),
          T(green_catches_up_in_300_ms_and_the_trail_in_600), T(a_lone_player_meets_the_computer))
