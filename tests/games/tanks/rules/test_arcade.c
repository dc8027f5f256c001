// Checks what the arcade rules add to the classic ones.
#include "games/tanks/content/versions.h"
#include "games/tanks/fixture.h"

static void wait_for_respawn(void) {
    const struct tanks_tuning *tuning = tanks_arcade_versions[0].tuning;
    hold(tuning->hit_stop_ticks + tuning->wreck_ticks, 0, 0);
}

static void start_campaign(const char *options) {
    start((struct match_setup){.players = 1, .seed = 1}, options);
}

static void win_stage(void) {
    two->lives = two->shield_left = 0;
    hit(1);
}

TEST(the_starts_and_the_added_maps_are_the_same_from_both_sides) {
    start_duel("map=open");
    for (int round = 0; round < 4; round++) {
        assert_int_equal(one->box.x, FIELD - two->box.x - two->box.width);
        assert_int_equal(one->box.y, FIELD - two->box.y - two->box.width);
        one->target_side = two->target_side = (35 + 5 * MIN(round, 2)) * UNIT;
        one->shield_left = two->shield_left = 0;
        put_shell_on(0);
        hit(1);
        wait_for_respawn();
    }
    assert_int_equal(library()->count, 10);
    for (int i = 4; i < library()->count; i++) {
        const struct tanks_map *map = &library()->maps[i];
        assert_int_equal(map->max_span, BASE_CELLS);
        for (int cell = 0; cell < GRID * GRID; cell++) {
            int x = cell % GRID;
            int y = cell / GRID;
            assert_int_equal(grid_has(&map->wood, x, y), grid_has(&map->wood, 51 - x, 51 - y));
            assert_int_equal(grid_has(&map->iron, x, y), grid_has(&map->iron, 51 - x, 51 - y));
        }
    }
}

TEST(a_respawned_tank_has_a_shield_for_two_seconds) {
    start_duel("map=open");
    place_tank(one, 200, 200, CONTROL_UP);
    hit(0);
    assert_false(tank_on_field(one));
    wait_for_respawn();
    assert_at(one->box, 10, 10);
    hold(118, 0, 0);
    hit(0);
    assert_int_equal(one->lives, 2);
    hit(0);
    assert_int_equal(one->lives, 1);
}

TEST(corner_assist_steers_into_a_gap_from_12_away_and_only_in_arcade) {
    for (int trial = 0; trial < 2 * 27; trial++) {
        bool classic = trial % 2;
        int offset = trial / 2 - 13;
        start_duel(classic ? "rules=classic" : "map=open");
        set_side(one, 30);
        add_wall('#', 10, 20, 10, 1);
        add_wall('#', 23, 20, 10, 1);
        place_tank(one, 200 + offset, 160, CONTROL_DOWN);
        hold(40, HELD_DOWN, 0);
        assert_int_equal(one->box.y > 200 * UNIT, abs(offset) <= (classic ? 0 : 12));
    }
}

TEST(a_shell_opens_a_way_as_wide_as_its_tank) {
    start_duel("map=open");
    add_wall('w', 10, 20, 20, 1);
    place_tank(one, 173, 100, CONTROL_DOWN);
    hold(1, HELD_BUTTON1, 0);
    hold(60, HELD_DOWN, 0);
    assert_int_equal(grid_count(&state->wood), 16);
    assert_at(one->box, 173, 225);
}

TEST(a_tap_of_fire_just_before_the_gun_is_ready_counts_only_in_arcade) {
    for (int trial = 0; trial < 4; trial++) {
        bool classic = trial % 2;
        bool too_early = trial / 2;
        start_duel(classic ? "rules=classic" : "map=open");
        hold(1, HELD_BUTTON1, 0);
        hold(too_early ? 21 : 22, 0, 0);
        hold(1, HELD_BUTTON1, 0);
        hold(60, 0, 0);
        assert_int_equal(state->shells_fired, classic || too_early ? 1 : 2);
    }
}

TEST(a_grown_tank_rams_through_wood) {
    for (int side = 30; side <= 35; side += 5) {
        start_duel("map=open");
        add_wall('w', 10, 20, 20, 2);
        set_side(one, side);
        place_tank(one, 170, 150, CONTROL_DOWN);
        hold(60, HELD_DOWN, 0);
        assert_int_equal(one->box.y > 220 * UNIT, side == 35);
    }
}

static void take_enemy_flag(void) {
    place_tank(two, 300, 0, CONTROL_UP);
    place_tank(one, 440, 480, CONTROL_RIGHT);
    hold(12, HELD_RIGHT, 0);
    assert_true(state->flags[1].carried);
}

TEST(carrying_the_flag_home_is_slow_and_wins) {
    start_duel("map=open mode=flag");
    take_enemy_flag();
    place_tank(one, 10, 200, CONTROL_UP);
    hold(60, HELD_UP, 0);
    assert_at(one->box, 10, 112.5);
    assert_false(match_status(match).over);
    hold(60, HELD_UP, 0);
    assert_int_equal(match_status(match).winner, 1);
    assert_int_equal(match_status(match).scores[0], 1);
}

TEST(the_flags_option_asks_for_more) {
    start_duel("map=open mode=flag flags=2");
    for (int taken = 1; taken <= 2; taken++) {
        take_enemy_flag();
        place_tank(one, 10, 10, CONTROL_UP);
        hold(1, 0, 0);
        assert_int_equal(match_status(match).over, taken == 2);
    }
}

TEST(a_hit_drops_the_flag_which_goes_home_when_touched_or_after_ten_seconds) {
    for (int touched = 0; touched <= 1; touched++) {
        start_duel("map=open mode=flag");
        take_enemy_flag();
        place_tank(one, 200, 200, CONTROL_UP);
        hold(1, 0, 0);
        hit(0);
        hold(touched ? 100 : 600, 0, 0);
        assert_int_equal(one->lives, 3);
        assert_at(state->flags[1].box, 207, 207);
        place_tank(two, touched ? 200 : 300, 200, CONTROL_UP);
        hold(6, 0, 0);
        assert_at(state->flags[1].box, 487, 487);
    }
}

TEST(a_wreck_waits_longer_as_a_flag_match_goes_on) {
    static const int rows[][2] = {{19, 1}, {20, 2}, {160, 9}, {600, 9}};
    for (int i = 0; i < 2 * COUNT_OF(rows); i++) {
        start_duel(i % 2 ? "map=open mode=flag" : "map=open");
        state->stage_ticks = rows[i / 2][0] * TICKS_PER_SECOND;
        hit(0);
        assert_int_equal(one->wreck_left, (i % 2 ? rows[i / 2][1] : 1) * TICKS_PER_SECOND);
    }
}

TEST(the_campaign_scores_a_stage_and_moves_on) {
    start_campaign("");
    assert_string_equal(tanks_map_of(state, match->content)->name, "crosses");
    take_powerup(POWER_SPEED);
    win_stage();
    struct game_status status = match_status(match);
    assert_false(status.over || status.unranked);
    assert_int_equal(status.scores[0], 50 + 200 + 500 + 90 * 20 + 1000);
    hold(tanks_arcade_versions[0].tuning->hit_stop_ticks + STAGE_BREAK_TICKS + STAGE_READY_TICKS, 0,
         0);
    assert_string_equal(tanks_map_of(state, match->content)->name, "depot");
    assert_int_equal(state->break_left, 0);
    assert_int_equal(one->lives, 4);
    assert_int_equal(one->speed, 150);
}

TEST(a_lost_campaign_continues_at_its_stage_and_a_won_one_ends) {
    struct tanks_options *options = matches_options(&tanks_game, "");
    start_campaign("stage=7");
    one->lives = 0;
    hit(0);
    assert_int_equal(match_status(match).winner, 2);
    assert_true(tanks_game.rule_sets[0]->continue_options(state, match->content, options));
    assert_int_equal(options->stage, 7);
    start_campaign("stage=10");
    win_stage();
    assert_int_equal(match_status(match).winner, 1);
    assert_false(tanks_game.rule_sets[0]->continue_options(state, match->content, options));
    start_campaign("map=lanes");
    assert_true(match_status(match).unranked);
    assert_false(tanks_game.rule_sets[0]->continue_options(state, match->content, options));
    g_free(options);
}

TEST(difficulty_moves_the_computer_a_level) {
    start_campaign("stage=4 difficulty=easy");
    assert_int_equal(state->skill, SKILL_BEGINNER);
    start_campaign("stage=4 difficulty=hard");
    assert_int_equal(state->skill, SKILL_BEST);
    start_campaign("rules=classic");
    assert_int_equal(state->skill, SKILL_GOOD);
}

RUN_TESTS(T(the_starts_and_the_added_maps_are_the_same_from_both_sides),
          T(a_respawned_tank_has_a_shield_for_two_seconds),
          T(corner_assist_steers_into_a_gap_from_12_away_and_only_in_arcade),
          T(a_shell_opens_a_way_as_wide_as_its_tank),
          T(a_tap_of_fire_just_before_the_gun_is_ready_counts_only_in_arcade),
          T(a_grown_tank_rams_through_wood), T(carrying_the_flag_home_is_slow_and_wins),
          T(the_flags_option_asks_for_more),
          T(a_hit_drops_the_flag_which_goes_home_when_touched_or_after_ten_seconds),
          T(a_wreck_waits_longer_as_a_flag_match_goes_on),
          T(the_campaign_scores_a_stage_and_moves_on),
          T(a_lost_campaign_continues_at_its_stage_and_a_won_one_ends),
          T(difficulty_moves_the_computer_a_level))
