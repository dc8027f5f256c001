// Tests each rule of deluxe on a staged field.
#include "fixture.h"

#include "games/dodger/medals.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/enemies.h"
#include "games/dodger/rules/deluxe/spawns.h"
#include "games/dodger/rules/deluxe/waves.h"

static int count_of_kind(const struct deluxe_state *state, enum enemy_kind kind) {
    int count = 0;
    for (int i = 0; i < state->enemy_count; i++) {
        count += state->enemies[i].kind == kind;
    }
    return count;
}

// Flies through a gate with this many enemies beside it.
static void blast_herd(struct game_under_test *game, int herd, bool gold) {
    struct vec at = vec_add(game->spark->at, (struct vec){12, 0});
    place_gate(game, at)->gold = gold;
    for (int i = 0; i < herd; i++) {
        place_enemy(game, ENEMY_MITE, vec_add(at, (struct vec){-20 + i, 100}));
    }
    hold(game, 6, HELD_RIGHT);
    hold(game, 16, 0);
}

TEST(a_gate_bursts_what_is_near_and_nothing_else) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    place_enemy(&game, ENEMY_MITE, from_middle(-300, 0));
    blast_herd(&game, 3, false);
    assert_int_equal(game.state->gate_count, 0);
    assert_int_equal(game.state->enemy_count, 1);
    assert_int_equal(game.state->shard_count + game.spark->multiplier, 4);
    assert_int_equal(game.spark->score, 15);
    assert_int_equal(game.spark->lives, 3);
}

TEST(a_gates_end_kills_and_halves_the_multiplier) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    game.spark->multiplier = 41;
    place_gate(&game, from_middle(60, game.content->tuning.gate_width / 2));
    hold(&game, 20, HELD_RIGHT);
    assert_int_equal(game.spark->lives, 2);
    assert_int_equal(game.spark->multiplier, 21);
    assert_contains(match_game_progress(game.match).advice, "middle of a gate");
}

TEST(a_gate_drifts_with_the_wind_and_fades_at_the_edge) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    game.content->waves[0].wind = (struct vec){2, 0};
    struct gate *gate = place_gate(&game, from_middle(200, 100));
    hold(&game, 120, 0);
    assert_true(gate->at.x > dodger_middle.x + 230 && gate->at.y == dodger_middle.y + 100);
    hold(&game, 400, 0);
    assert_int_equal(game.state->gate_count, 0);
}

TEST(a_blast_sets_off_the_gates_that_it_reaches) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    place_gate(&game, from_middle(140, 0));
    place_gate(&game, from_middle(-200, 0));
    place_enemy(&game, ENEMY_VORTEX, from_middle(260, 0));
    blast_herd(&game, 0, false);
    assert_int_equal(game.state->gate_count, 1);
    assert_int_equal(game.state->enemy_count, 0);
}

static int points_for(int herd, bool gold) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    game.content->tuning.magnet_reach = 0;
    blast_herd(&game, herd, gold);
    return game.spark->score;
}

TEST(one_big_blast_pays_more_than_two_small_ones_and_gold_pays_double) {
    assert_true(points_for(30, false) > 2.5 * points_for(15, false));
    assert_int_equal(points_for(15, true), 2 * points_for(15, false));
}

TEST(a_close_call_doubles_a_blast) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    place_enemy(&game, ENEMY_MITE, from_middle(-26, 0));
    blast_herd(&game, 2, false);
    assert_int_equal(game.spark->lives, 3);
    assert_true(game.spark->score >= 2 * points_for(3, false));
}

TEST(shards_raise_the_multiplier_past_any_cap_and_the_score_never_overflows) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    game.spark->multiplier = 2000000000;
    blast_herd(&game, 20, false);
    hold(&game, 20, HELD_DOWN);
    hold(&game, 20, 0);
    assert_int_equal(game.spark->multiplier, 2000000020);
    assert_int_equal(game.spark->score, SCORE_LIMIT);
    game.state->fight_ticks = game.content->waves[0].ticks;
    hold(&game, CLEAR_TICKS + 10, 0);
    assert_int_equal(game.state->stage, STAGE_TALLY);
    assert_int_equal(game.spark->score, SCORE_LIMIT);
}

TEST(a_shard_that_is_left_fades) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    game.content->tuning.magnet_reach = 0;
    blast_herd(&game, 5, false);
    assert_int_equal(game.state->shard_count, 5);
    hold(&game, game.content->tuning.shard_ticks, 0);
    assert_int_equal(game.state->shard_count, 0);
    assert_int_equal(game.spark->multiplier, 1);
}

TEST(a_swarm_chases_and_spreads_out) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    for (int i = 0; i < 12; i++) {
        place_enemy(&game, ENEMY_MITE, from_middle(-400, 0.1 * i));
    }
    hold(&game, 120, 0);
    int overlapping = 0;
    for (int i = 0; i < 12; i++) {
        assert_true(deluxe_within(game.state->enemies[i].at, game.spark->at, 320));
        for (int j = 0; j < i; j++) {
            overlapping += deluxe_within(game.state->enemies[i].at, game.state->enemies[j].at, 8);
        }
    }
    assert_in_range(overlapping, 0, 2);
}

TEST(the_nova_clears_a_circle_once_and_scores_nothing) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    place_enemy(&game, ENEMY_MITE, from_middle(250, 0));
    hold(&game, 20, HELD_BUTTON1);
    assert_int_equal(game.state->enemy_count + game.spark->score + game.spark->charge, 0);
    place_enemy(&game, ENEMY_MITE, from_middle(250, 0));
    hold(&game, 1, 0);
    hold(&game, 20, HELD_BUTTON1);
    assert_int_equal(game.state->enemy_count, 1);
}

TEST(a_big_herd_leaves_a_shield_that_rams) {
    GAME_UNDER_TEST game = start_empty(3, 1);
    blast_herd(&game, game.content->tuning.pickup_herd, false);
    assert_true(game.spark->shield > 0);
    place_enemy(&game, ENEMY_MITE, vec_add(game.spark->at, (struct vec){50, 0}));
    hold(&game, 30, HELD_RIGHT);
    assert_int_equal(game.state->enemy_count, 0);
    assert_int_equal(game.spark->lives, 3);
}

TEST(a_cut_serpent_grows_a_head_and_a_pod_leaves_spores) {
    GAME_UNDER_TEST game = start_empty(4, 1);
    place_enemy(&game, ENEMY_SERPENT, (struct vec){100, 50});
    for (int i = 1; i < 5; i++) {
        place_enemy(&game, ENEMY_SEGMENT, (struct vec){100 - 19 * i, 50})->gone = i == 2;
    }
    place_enemy(&game, ENEMY_POD, from_middle(0, 110));
    blast_herd(&game, 0, false);
    assert_int_equal(count_of_kind(game.state, ENEMY_SERPENT), 2);
    assert_int_equal(count_of_kind(game.state, ENEMY_SEGMENT), 2);
    assert_int_equal(count_of_kind(game.state, ENEMY_SPORE), 4);
}

TEST(a_dart_flies_along_the_line_that_it_showed) {
    GAME_UNDER_TEST game = start_empty(3, 1);
    struct enemy *dart = place_enemy(&game, ENEMY_DART, from_middle(-200, 0));
    dart->age = DART_AIMS;
    hold(&game, 1, 0);
    hold(&game, 20, HELD_UP);
    hold(&game, DART_CYCLE - DART_AIMS, 0);
    assert_true(dart->at.x > dodger_middle.x + 100 && dart->at.y == dodger_middle.y);
    assert_int_equal(game.spark->lives, 3);
}

TEST(a_meteor_bursts_the_swarm_and_a_vortex_swallows_it_and_erupts) {
    GAME_UNDER_TEST game = start_empty(7, 1);
    game.spark->invulnerable = 1000;
    place_enemy(&game, ENEMY_METEOR, (struct vec){10, 50});
    place_enemy(&game, ENEMY_MITE, (struct vec){80, 45});
    hold(&game, 10, 0);
    assert_int_equal(count_of_kind(game.state, ENEMY_MITE), 0);
    assert_true(game.spark->score > 0);

    place_enemy(&game, ENEMY_VORTEX, from_middle(-200, 0))->load = VORTEX_FULL - 60;
    place_enemy(&game, ENEMY_MITE, from_middle(-230, 0));
    hold(&game, 40, 0);
    assert_int_equal(count_of_kind(game.state, ENEMY_MITE), 0);
    hold(&game, 62, 0);
    assert_int_equal(count_of_kind(game.state, ENEMY_VORTEX), 0);
    assert_true(count_of_kind(game.state, ENEMY_SHOT) > 10);
}

static double distance_flown(struct controls controls, int ticks) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    game.spark->at.x = game.spark->target.x = 20;
    hold(&game, 30, 0);
    for (int tick = 0; tick < ticks; tick++) {
        step_with(&game, controls, (struct controls){0});
    }
    return game.spark->at.x - 20;
}

TEST(a_flick_is_quick_but_no_device_is_faster_for_long) {
    struct controls stick = {.held = HELD_RIGHT};
    struct controls ball = {.move_x = 400};
    struct controls finger = {.touching = true, .touch_x = TOUCH_FULL, .touch_y = TOUCH_FULL / 2};
    assert_true(distance_flown(ball, 8) > 2 * distance_flown(stick, 8));
    double far = distance_flown(stick, 140);
    assert_float_equal(distance_flown((struct controls){.axis_x = AXIS_FULL}, 140), far, 10);
    assert_in_range(distance_flown(ball, 140), far, far + 110);
    assert_in_range(distance_flown(finger, 140), far, far + 110);
    // A slow roll moves the spark count for count.
    assert_float_equal(distance_flown((struct controls){.move_x = 2}, 100), 200, 2);
}

TEST(the_spark_stops_when_the_ball_does) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    step_with(&game, (struct controls){.move_x = 5000}, (struct controls){0});
    hold(&game, 60, 0);
    assert_true(game.spark->at.x < dodger_middle.x + 30);
}

TEST(two_players_touch_and_stretch_a_beam_that_cuts_and_then_snaps) {
    GAME_UNDER_TEST game = start_empty(1, 2);
    struct controls left = {.held = HELD_LEFT};
    struct controls right = {.held = HELD_RIGHT};
    hold(&game, 5, 0);
    assert_int_equal(game.state->beam_left, 0);
    for (int tick = 0; tick < 45; tick++) {
        step_with(&game, right, left);
    }
    assert_true(game.state->beam_left > 0);
    place_enemy(&game, ENEMY_DROP, from_middle(40, -40))->heading = (struct vec){0, 1};
    hold(&game, 30, 0);
    assert_int_equal(game.state->enemy_count, 0);
    assert_true(game.spark->score > 0);
    for (int tick = 0; tick < 20; tick++) {
        step_with(&game, right, left);
    }
    assert_true(game.state->beam_left == 0 && game.state->beam_rest > 0);
}

TEST(a_friend_joins_and_a_player_who_is_out_comes_back_from_nothing) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    struct controls start = {.held = HELD_START};
    assert_true(match_status(game.match).can_join[1] && !match_status(game.match).can_join[0]);
    step_with(&game, start, start);
    assert_true(game.state->sparks[1].lives == 3 && game.state->sparks[1].invulnerable > 0);
    g_autoptr(json_t) line = match_describe(game.match);
    assert_int_equal(json_array_size(json_object_get(line, "players")), 2);

    game.spark->lives = 1;
    game.spark->score = 500;
    game.state->beam_left = 0;
    game.state->beam_rest = 100;
    place_enemy(&game, ENEMY_MITE, game.spark->at);
    hold(&game, 2, 0);
    assert_true(match_status(game.match).can_join[0] && !match_status(game.match).over);
    hold(&game, 1, HELD_START);
    assert_true(game.spark->lives == 3 && game.spark->score == 0);
}

TEST(a_continue_restarts_the_lost_wave) {
    GAME_UNDER_TEST game = start_empty(7, 1);
    assert_null(match_continue_options(game.match));
    game.spark->lives = 1;
    place_enemy(&game, ENEMY_MITE, game.spark->at);
    hold(&game, 1, 0);
    assert_false(match_status(game.match).can_join[1]);
    g_autofree struct game_options *options = match_continue_options(game.match);
    struct match *next = matches_create((struct match_setup){options, .players = 1});
    assert_int_equal(match_game_progress(next).stage, 7);
    assert_int_equal(match_status(next).scores[0], 0);
    match_destroy(next);
}

TEST(the_tally_pays_its_rows_and_a_press_skips_it) {
    GAME_UNDER_TEST game = start_empty(4, 1);
    game.spark->multiplier = 10;
    game.spark->record = (struct wave_record){.gates = 3, .best_herd = 7, .shards = 9};
    game.state->fight_ticks = game.content->waves[3].ticks;
    hold(&game, CLEAR_TICKS + 2, 0);
    assert_int_equal(game.spark->score, 10 * (3 * 10 + 7 * 20 + 9 * 2 + 500));
    hold(&game, TALLY_SKIP_TICKS, HELD_BUTTON1);
    assert_int_equal(game.state->wave, 4);
    hold(&game, 1, 0);
    hold(&game, 1, HELD_BUTTON1);
    assert_int_equal(game.state->wave, 5);
    assert_int_equal(game.spark->lives, 4);
    assert_int_equal(game.spark->charge, game.content->tuning.nova_shards);
}

TEST(a_warning_that_falls_due_as_the_tally_begins_does_not_sound_all_through_it) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    game.state->fight_ticks = game.content->waves[0].ticks;
    hold(&game, CLEAR_TICKS + 2, 0);
    assert_int_equal(game.state->stage, STAGE_TALLY);
    game.state->ghost_until[ENEMY_SPORE] = game.state->ticks + WARNING_TICKS;
    hold(&game, 1, 0);
    assert_int_equal(game.events.count, 0);
}

TEST(two_players_get_one_life_between_them) {
    GAME_UNDER_TEST game = start_empty(2, 2);
    game.state->sparks[1].lives = 1;
    game.state->fight_ticks = game.content->waves[1].ticks;
    hold(&game, CLEAR_TICKS + TALLY_TICKS + 2, 0);
    assert_int_equal(game.spark->lives, 3);
    assert_int_equal(game.state->sparks[1].lives, 2);
}

static struct game_under_test start_at_resting_boss(int wave, struct vec at) {
    struct game_under_test game = start_empty(wave, 1);
    game.state->boss.at = at;
    game.state->boss.rest = 1000;
    return game;
}

TEST(each_burst_enemy_strikes_the_boss_and_a_near_blast_hurts_it) {
    GAME_UNDER_TEST far = start_at_resting_boss(5, (struct vec){90, 90});
    blast_herd(&far, 60, false);
    hold(&far, 90, 0);
    assert_int_equal(far.state->boss.full_health - far.state->boss.health, 60);

    GAME_UNDER_TEST near = start_at_resting_boss(5, from_middle(0, -170));
    blast_herd(&near, 0, false);
    assert_int_equal(near.state->boss.full_health - near.state->boss.health,
                     near.content->tuning.blast_damage);
}

TEST(a_boss_shows_an_attack_harmlessly_before_it_can_kill_with_it) {
    GAME_UNDER_TEST game = start_at_resting_boss(5, (struct vec){90, 90});
    game.content->waves[4].phases[0].attack_count = 1;
    game.state->boss.rest = 0;
    hold(&game, BOSS_AIM_TICKS + RAY_WARNING_TICKS + 20, 0);
    assert_int_equal(game.spark->lives, 3);
    hold(&game, game.state->boss.rest + BOSS_AIM_TICKS + RAY_WARNING_TICKS + 5, 0);
    assert_int_equal(game.spark->lives, 2);
}

TEST(an_inhaling_boss_draws_a_player_in_and_gives_them_time_to_leave) {
    GAME_UNDER_TEST game = start_at_resting_boss(10, from_middle(-200, 0));
    game.state->boss.health = game.state->boss.full_health / 4;
    game.state->boss.phase = 2;
    game.state->boss.rest = 0;
    hold(&game, BOSS_AIM_TICKS + 3 * TICKS_PER_SECOND + 20, 0);
    assert_true(deluxe_within(game.spark->at, game.state->boss.at, 30));
    assert_false(game.state->boss.harmless);
    assert_int_equal(game.spark->lives, 3);
}

TEST(a_boss_that_is_kept_alive_stops_paying) {
    GAME_UNDER_TEST game = start_at_resting_boss(5, (struct vec){90, 90});
    game.state->fight_ticks = game.content->waves[4].ticks;
    blast_herd(&game, 10, false);
    assert_int_equal(game.spark->score + game.state->shard_count, 0);
}

static bool wins_storm_eye(const struct game_under_test *game, int player) {
    const struct medal *medal = &dodger_medals[3];
    assert_string_equal(medal->id, "storm_eye");
    return medal->is_won(&(struct medal_tick){game->state, game->content, &game->events, player});
}

TEST(a_friend_who_joins_after_the_boss_is_beaten_wins_no_medal_for_it) {
    GAME_UNDER_TEST game = start_at_resting_boss(5, (struct vec){90, 90});
    assert_false(wins_storm_eye(&game, 0));
    game.state->boss.health = 0;
    hold(&game, 1, 0);
    assert_true(wins_storm_eye(&game, 0));
    step_with(&game, (struct controls){0}, (struct controls){.held = HELD_START});
    assert_true(game.state->sparks[1].joined);
    assert_false(wins_storm_eye(&game, 1));
}

TEST(beating_the_last_boss_brings_the_ending) {
    GAME_UNDER_TEST game = start_at_resting_boss(10, (struct vec){90, 90});
    assert_string_equal(match_game_progress(game.match).boss, "eye");
    game.state->boss.health = 1;
    blast_herd(&game, 1, false);
    hold(&game, 90 + BOSS_DEATH_TICKS + TALLY_TICKS, 0);
    assert_true(match_game_progress(game.match).cleared && match_status(game.match).over);
    assert_null(match_continue_options(game.match));
    assert_false(match_finished(game.match));
    hold(&game, ENDING_TICKS, 0);
    assert_true(match_finished(game.match));
}

TEST(a_friend_has_a_waves_bonus_and_life_only_if_they_played_in_it) {
    // The friend joins before the boss's last hit, in the hit stop after it, and in each later
    // part.
    static const int delays[] = {-1, 0, 20, 20 + BOSS_DEATH_TICKS};
    for (int i = 0; i < COUNT_OF(delays); i++) {
        GAME_UNDER_TEST game = start_at_resting_boss(5, (struct vec){90, 90});
        const struct spark *second = &game.state->sparks[1];
        bool played = delays[i] < 0;
        game.spark->lives = 4;
        game.state->boss.health *= played;
        game.state->hit_stop = 5;
        hold(&game, MAX(delays[i], 0), 0);
        step_with(&game, (struct controls){0}, (struct controls){.held = HELD_START});
        game.state->boss.health = 0;
        bool has_medal = false;
        for (; game.state->stage != STAGE_TALLY; hold(&game, 1, 0)) {
            has_medal |= wins_storm_eye(&game, 1);
        }
        assert_int_equal(has_medal, played);
        int shown = 0;
        for (enum bonus bonus = 0; bonus < BONUS_KINDS; bonus++) {
            shown += dodger_bonus(game.state, game.content, 1, bonus).points;
        }
        assert_true(played ? shown > 500 && second->score >= shown : shown + second->score == 0);
        hold(&game, TALLY_TICKS, 0);
        assert_int_equal(game.spark->lives, played ? 4 : 5);
        assert_int_equal(second->lives, played ? 4 : 3);
    }
}

RUN_TESTS(T(a_gate_bursts_what_is_near_and_nothing_else),
          T(a_gates_end_kills_and_halves_the_multiplier),
          T(a_gate_drifts_with_the_wind_and_fades_at_the_edge),
          T(a_blast_sets_off_the_gates_that_it_reaches),
          T(one_big_blast_pays_more_than_two_small_ones_and_gold_pays_double),
          T(a_close_call_doubles_a_blast),
          T(shards_raise_the_multiplier_past_any_cap_and_the_score_never_overflows),
          T(a_shard_that_is_left_fades), T(a_swarm_chases_and_spreads_out),
          T(the_nova_clears_a_circle_once_and_scores_nothing),
          T(a_big_herd_leaves_a_shield_that_rams),
          T(a_cut_serpent_grows_a_head_and_a_pod_leaves_spores),
          T(a_dart_flies_along_the_line_that_it_showed),
          T(a_meteor_bursts_the_swarm_and_a_vortex_swallows_it_and_erupts),
          T(a_flick_is_quick_but_no_device_is_faster_for_long),
          T(the_spark_stops_when_the_ball_does),
          T(two_players_touch_and_stretch_a_beam_that_cuts_and_then_snaps),
          T(a_friend_joins_and_a_player_who_is_out_comes_back_from_nothing),
          T(a_continue_restarts_the_lost_wave), T(the_tally_pays_its_rows_and_a_press_skips_it),
          T(a_warning_that_falls_due_as_the_tally_begins_does_not_sound_all_through_it),
          T(two_players_get_one_life_between_them),
          T(each_burst_enemy_strikes_the_boss_and_a_near_blast_hurts_it),
          T(a_boss_shows_an_attack_harmlessly_before_it_can_kill_with_it),
          T(an_inhaling_boss_draws_a_player_in_and_gives_them_time_to_leave),
          T(a_boss_that_is_kept_alive_stops_paying),
          T(a_friend_who_joins_after_the_boss_is_beaten_wins_no_medal_for_it),
          T(beating_the_last_boss_brings_the_ending),
          T(a_friend_has_a_waves_bonus_and_life_only_if_they_played_in_it))
