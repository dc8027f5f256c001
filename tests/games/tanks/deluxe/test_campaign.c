// Checks the deluxe campaign as a whole: its stages, its fairness, joining, continuing and the
// ending.
#include "games/tanks/deluxe/fixture.h"
#include "games/tanks/medals.h"
#include "games/tanks/rules/deluxe/field/damage.h"

enum {
    STAGE_TICKS_LIMIT = 200 * TICKS_PER_SECOND
};

static void start_stage(int number, int players, uint64_t seed) {
    g_autofree char *options = g_strdup_printf("stage=%d", number);
    start((struct match_setup){.players = players,
                               .seed = seed,
                               .skill = SKILL_BEST,
                               .computer = {true, players == 2}},
          options);
}

static bool is_in_play(void) {
    return state->phase != PHASE_TALLY && state->phase != PHASE_OVER &&
           state->stage_ticks < STAGE_TICKS_LIMIT;
}

static int play_stage(int number, int players, uint64_t seed) {
    int most_at_once = 0;
    for (start_stage(number, players, seed); is_in_play(); hold(1, 0, 0)) {
        most_at_once = max_int(most_at_once, battle_enemies_present(state));
    }
    return most_at_once;
}

TEST(the_best_bot_clears_every_stage_alone_and_with_a_friend) {
    for (int number = 1; number <= BATTLE_STAGES; number++) {
        for (int players = 1; players <= MAX_PLAYERS; players++) {
            bool cleared = false;
            for (int seed = 1; seed <= 4 && !cleared; seed++) {
                assert_true(play_stage(number, players, seed) >= 3);
                cleared = state->phase == PHASE_TALLY;
            }
            if (!cleared) {
                fail_msg("%d cannot clear stage %d", players, number);
            }
            assert_in_range(stage()->recruit_count, 16, 20);
            assert_int_equal(stage()->landscape, (number - 1) / 4);
            assert_int_equal(state->boss_beaten, number % 4 == 0);
            assert_true(number % 4 != 0 || counted[BATTLE_BOSS_ENRAGED] >= 1);
        }
    }
}

// These are the ticks at which each enemy, and the boss, last gave warning.
struct warnings {
    int enemies[ENEMY_LIMIT], boss;
    int first_seen[ENEMY_KINDS];
    unsigned attacks;
};

static void check_warning(struct warnings *warnings, const struct event *event) {
    int now = state->stage_ticks;
    if (event->kind == BATTLE_ENEMY_MET) {
        warnings->first_seen[event->value] = now + ARRIVAL_TICKS;
    } else if (event->kind == BATTLE_ENEMY_AIMED) {
        warnings->enemies[event->value] = now;
        int seen = warnings->first_seen[state->enemies[event->value].kind];
        assert_true(now - seen >= 2 * TICKS_PER_SECOND);
    } else if (event->kind == BATTLE_ENEMY_FIRED) {
        assert_in_range(now - warnings->enemies[event->value], LEAST_WARNING_TICKS, 60);
    } else if (event->kind == BATTLE_BOSS_WARNED) {
        warnings->boss = now;
    } else if (event->kind == BATTLE_BOSS_ATTACKED) {
        assert_in_range(now - warnings->boss, LEAST_WARNING_TICKS, 200);
        warnings->attacks |= 1U << event->value;
    }
}

TEST(every_attack_is_announced_and_a_new_enemy_holds_its_fire) {
    struct warnings warnings = {.boss = 0};
    for (int number = 1; number <= BATTLE_STAGES; number++) {
        start_stage(number, 1, 5);
        // A slow player who cannot lose sees every attack.
        match->bots[0].skill = SKILL_BEGINNER;
        while (is_in_play()) {
            one->lives = 2;
            state->base_health = 3;
            hold(1, 0, 0);
            for (int i = 0; i < events.count; i++) {
                check_warning(&warnings, &events.list[i]);
            }
            for (int i = 0; i < state->blast_count; i++) {
                const struct blast *blast = &state->blasts[i];
                assert_true(blast->kind == BLAST_MINE ||
                            blast->age + blast->fuse_left >= LEAST_WARNING_TICKS);
            }
        }
    }
    assert_int_equal(warnings.attacks, (1 << BOSS_ATTACKS) - 1);
}

TEST(the_first_air_raid_falls_far_from_the_player) {
    start_bare(1, "stage=11");
    while (state->raids == 0) {
        hold(1, 0, 0);
    }
    hold(150, 0, 0);
    assert_int_equal(counted[BATTLE_BLAST], 9);
    assert_int_equal(one->lives_lost, 0);
    hold(7 * TICKS_PER_SECOND, 0, 0);
    assert_int_equal(one->lives_lost, 1);
}

TEST(an_open_core_takes_triple_damage) {
    for (start_stage(4, 1, 1); state->boss.kind == BOSS_NONE;) {
        state->sent = stage()->boss_after;
        hold(1, 0, 0);
    }
    assert_string_equal(match_game_progress(match).boss, "crawler");
    int health = state->boss.health;
    battle_hit_boss(battle(), (struct hit){.damage = 1}, state->boss.box);
    state->boss.action = BOSS_VENTING;
    battle_hit_boss(battle(), (struct hit){.damage = 1}, state->boss.box);
    assert_int_equal(health - state->boss.health, 400);
}

TEST(a_friend_joins_at_any_time_and_again_when_they_are_out) {
    static const enum battle_phase phases[] = {PHASE_INTRO, PHASE_PLAY, PHASE_BOSS_ENTRANCE,
                                               PHASE_CLEARED, PHASE_TALLY};
    for (int i = 0; i < COUNT_OF(phases); i++) {
        for (start_stage(4, 1, 1); state->phase != phases[i]; one->lives = 2) {
            assert_false(match_status(match).over);
            hold(1, 0, HELD_UP | HELD_BUTTON1);
        }
        assert_true(match_status(match).can_join[1] && !two->playing);
        hold(1, 0, HELD_START);
        assert_true(!match_status(match).can_join[1] && player_on_field(two));
    }
    start_bare(2, "");
    two->lives = 0;
    two->score = 900;
    battle_hit_player(battle(), 1);
    hold(100, 0, 0);
    assert_true(match_status(match).can_join[1] && !match_status(match).over);
    hold(1, 0, HELD_START);
    assert_true(two->playing && two->score == 0 && two->lives == 2);
}

TEST(nobody_can_join_once_the_last_boss_has_fallen) {
    for (start_stage(12, 1, 1); state->boss.kind == BOSS_NONE; hold(1, 0, 0)) {
        state->sent = stage()->boss_after;
    }
    hold(BOSS_ENTRANCE_TICKS, 0, 0);
    assert_true(match_status(match).can_join[1]);
    battle_hit_boss(battle(), (struct hit){.damage = 1000}, state->boss.box);
    while (!match_status(match).over) {
        assert_false(match_status(match).can_join[1]);
        hold(1, 0, HELD_START);
    }
    assert_true(state->cleared && !two->joined);
}

TEST(two_players_meet_more_enemies_at_once_and_tougher_ones) {
    int most[MAX_PLAYERS] = {0};
    int plated[MAX_PLAYERS] = {0};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        start((struct match_setup){.players = i + 1, .seed = 1}, "");
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
            state->base_health = 3;
            one->shield_left = two->shield_left = 2;
            state->wave_left = 0;
            hold(1, 0, 0);
            most[i] = max_int(most[i], battle_enemies_present(state));
            for (int slot = 0; slot < ENEMY_LIMIT; slot++) {
                plated[i] += state->enemies[slot].present && state->enemies[slot].health > 1;
            }
        }
    }
    assert_int_equal(most[1], most[0] + 2);
    assert_true(plated[0] == 0 && plated[1] > 0);
}

TEST(the_computer_plays_a_lone_duel_and_flag_match_to_the_end) {
    static const char *const matches[] = {"mode=duel map=fueldump", "map=citadel",
                                          "mode=flag map=lagoon", "mode=flag map=icerink",
                                          "mode=duel map=thicket"};
    for (int i = 0; i < COUNT_OF(matches); i++) {
        start((struct match_setup){.players = 1, .seed = 1}, matches[i]);
        assert_false(match_status(match).can_join[1]);
        for (int second = 0; second < 60 && !match_status(match).over; second++) {
            hold(TICKS_PER_SECOND, 0, 0);
        }
        assert_int_equal(match_status(match).winner, 2);
    }
}

TEST(a_continue_restarts_the_lost_stage_with_no_score) {
    start_bare(1, "stage=7");
    one->score = 5000;
    one->lives = 0;
    battle_hit_player(battle(), 0);
    hold(20, 0, 0);
    assert_true(match_status(match).over);
    assert_non_null(match_game_progress(match).advice);
    g_autofree struct game_options *options = match_continue_options(match);
    struct match_setup setup = match->setup;
    setup.options = options;
    adopt(matches_create(setup));
    assert_int_equal(match_game_progress(match).stage, 7);
    assert_int_equal(one->score, 0);
}

TEST(a_press_skips_the_tally_and_the_last_tally_leads_to_the_ending) {
    start_bare(1, "stage=11");
    state->enemies[ENEMY_LIMIT - 1].present = false;
    while (state->phase != PHASE_TALLY) {
        hold(1, 0, 0);
    }
    assert_int_equal(one->score, 3 * 500);
    hold(TALLY_SKIP_TICKS, 0, 0);
    hold(1, HELD_BUTTON1, 0);
    assert_int_equal(match_game_progress(match).stage, 12);
    state->phase = PHASE_TALLY;
    hold(TALLY_TICKS, 0, 0);
    assert_true(match_game_progress(match).cleared && match_status(match).over);
    assert_null(match_continue_options(match));
}

TEST(a_state_line_keeps_every_released_field) {
    struct match *arcade =
        matches_start(&tanks_game, (struct match_setup){.players = 1}, "rules=arcade");
    g_autoptr(json_t) old = match_describe(arcade);
    match_destroy(arcade);
    start_stage(1, 1, 1);
    g_autoptr(json_t) line = match_describe(match);
    const char *key;
    json_t *value;
    json_object_foreach (old, key, value) {
        assert_non_null(json_object_get(line, key));
    }
    json_object_foreach (json_array_get(json_object_get(old, "players"), 0), key, value) {
        assert_non_null(json_object_get(json_array_get(json_object_get(line, "players"), 0), key));
    }
}

// Plays until the phase begins, and returns a bit for each medal that the player wins on the way.
static unsigned medals_until(enum battle_phase phase, int player) {
    unsigned won = 0;
    while (state->phase != phase) {
        hold(1, 0, 0);
        assert_false(match_status(match).over);
        for (int i = 0; tanks_medals[i].id; i++) {
            won |= tanks_medals[i].is_won(&(struct medal_tick){state, content, &events, player})
                   << i;
        }
    }
    return won;
}

TEST(a_friend_has_a_stages_bonus_and_medals_only_if_they_played_in_it) {
    enum {
        BEFORE_LAST_HIT,
        AFTER_LAST_HIT,
        WHEN_CLEARED,
        IN_TALLY
    };
    const unsigned lamplighter_and_giant_killer = 1U << 2 | 1U << 3;
    for (int when = BEFORE_LAST_HIT; when <= IN_TALLY; when++) {
        for (start((struct match_setup){.players = 1}, "stage=8"); state->boss.kind == BOSS_NONE;
             hold(1, 0, 0)) {
            state->sent = stage()->boss_after;
        }
        bool played = when == BEFORE_LAST_HIT;
        hold(BOSS_ENTRANCE_TICKS, 0, played ? HELD_START : 0);
        battle_hit_boss(battle(), (struct hit){.damage = 1000}, state->boss.box);
        if (when >= WHEN_CLEARED) {
            assert_true(medals_until(when == IN_TALLY ? PHASE_TALLY : PHASE_CLEARED, 0));
        }
        hold(1, 0, HELD_START);
        assert_true(two->playing);
        assert_int_equal(medals_until(PHASE_TALLY, 1), played ? lamplighter_and_giant_killer : 0);
        assert_int_equal(state->is_for_two, played);
        assert_int_equal(one->base_points, 1500);
        assert_int_equal(two->base_points, played ? 1500 : 0);
        assert_int_equal(two->score > 0, played);
        hold(TALLY_TICKS, 0, 0);
        assert_true(state->is_for_two && !two->came_late);
    }
}

RUN_TESTS(T(the_best_bot_clears_every_stage_alone_and_with_a_friend),
          T(every_attack_is_announced_and_a_new_enemy_holds_its_fire),
          T(the_first_air_raid_falls_far_from_the_player), T(an_open_core_takes_triple_damage),
          T(a_friend_joins_at_any_time_and_again_when_they_are_out),
          T(nobody_can_join_once_the_last_boss_has_fallen),
          T(two_players_meet_more_enemies_at_once_and_tougher_ones),
          T(the_computer_plays_a_lone_duel_and_flag_match_to_the_end),
          T(a_continue_restarts_the_lost_stage_with_no_score),
          T(a_press_skips_the_tally_and_the_last_tally_leads_to_the_ending),
          T(a_state_line_keeps_every_released_field),
          T(a_friend_has_a_stages_bonus_and_medals_only_if_they_played_in_it))
