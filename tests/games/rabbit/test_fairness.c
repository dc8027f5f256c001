// Tests that a person can survive every stage, and how long each skill of the bot lasts.
#include <stdlib.h>

#include "games/rabbit/ai/bot.h"
#include "games/rabbit/rabbit.h"
#include "games/rabbit/rules/invariants.h"
#include "games/rabbit/rules/rows.h"
#include "games/rabbit/rules/rules.h"
#include "games/rabbit/rules/spawner.h"
#include "games/rabbit/versions.h"
#include "support/matches.h"
#include "support/testing.h"

static const struct rabbit_tuning *const arcade =
    &rabbit_arcade_versions[RABBIT_ARCADE_VERSION - 1].tuning;

// This player takes 250 ms to react, and 150 ms from one push to the next.
static const struct rabbit_bot_limits careful = {.reaction = 15, .push = 9};

// Plays one whole stage, and returns whether the rabbit was never hit.
static bool survives(const struct rabbit_bot_limits *limits, int stage, uint64_t seed) {
    struct rabbit_tuning tuning = *arcade;
    tuning.lives = 1;
    tuning.first_stage = stage;
    struct rabbit_state state = {0};
    g_autofree void *memory = g_malloc0(rabbit_bot.memory_size);
    struct bot bot = {.rng = rng_seeded(seed, 'b'), .memory = memory};
    rabbit_rules.start(&state, &tuning, 1, seed);
    struct controls controls[MAX_PLAYERS] = {0};
    struct events events;
    for (int since_push = limits->push; state.stage == stage && !state.rabbits[0].hit_row;
         since_push++) {
        controls[0] = rabbit_bot_play_within(&bot, limits, &state, &tuning);
        if (controls[0].held) {
            assert_true(controls[0].held == HELD_LEFT || controls[0].held == HELD_RIGHT);
            assert_true(since_push >= limits->push);
            since_push = 0;
        }
        assert_false(controls[0].touching);
        events.count = 0;
        rabbit_rules.step(&state, &tuning, controls, &events);
    }
    return !state.rabbits[0].hit_row;
}

TEST(a_joystick_and_250_ms_survive_the_fastest_stage_on_1000_seeds) {
    for (int seed = 1; seed <= 1000; seed++) {
        if (!survives(&careful, STAGE_LIMIT, seed)) {
            fail_msg("hit on seed %d", seed);
        }
    }
}

TEST(the_same_player_survives_every_slower_stage) {
    for (int stage = 1; stage < STAGE_LIMIT; stage++) {
        for (int seed = 1; seed <= 20; seed++) {
            assert_true(survives(&careful, stage, seed));
        }
    }
}

TEST(a_player_who_needs_350_ms_does_not_survive_the_fastest) {
    struct rabbit_bot_limits slow = {.reaction = 21, .push = 9};
    for (int seed = 1; seed <= 20; seed++) {
        assert_false(survives(&slow, STAGE_LIMIT, seed));
    }
}

// This test uses no bot. From any free lane, a late player's pushes must fit in the time left.
TEST(every_pair_of_rows_that_is_spawned_leaves_time_to_cross) {
    const struct rabbit_tuning *tuning = arcade;
    bool seen[7][7] = {0};
    for (int stage = 1; stage <= STAGE_LIMIT; stage++) {
        double speed = rabbit_stage(tuning, stage)->speed;
        int harmless_tick = (int)ceil(tuning->harmless_y / speed);
        int strike_tick = (int)floor(STRIKE_Y / speed) + 1;
        struct rabbit_state state = {.spawner.rng = rng_seeded(stage, 0)};
        rabbit_begin_stage(&state, tuning, stage);
        for (int i = 0; i < 3000; i++) {
            state.row_count = state.spawner.spawned_in_stage = 0;
            state.spawner.until_row = 1;
            rabbit_spawn_row(&state, tuning);
            int before = state.rows[0].pattern;
            int after = state.spawner.next_pattern;
            int free_ticks = state.spawner.until_row + strike_tick - harmless_tick;
            seen[before][after] |= stage == STAGE_LIMIT;
            for (int lane = 0; lane < RABBIT_LANES; lane++) {
                int pushes = rabbit_pushes_to_safety(after, lane);
                assert_true(pattern_has(before, lane) || 15 + 9 * (pushes - 1) < free_ticks);
            }
        }
    }
    for (int i = 0; i < 36; i++) {
        assert_true(seen[1 + i / 6][1 + i % 6] || i / 6 == i % 6);
    }
}

TEST(the_computer_cannot_answer_a_row_sooner_than_its_reaction) {
    struct rabbit_state state = {.players = 1, .stage = 1};
    g_autofree void *memory = g_malloc0(rabbit_bot.memory_size);
    struct bot bot = {.memory = memory};
    for (int tick = -40; tick <= 15; tick++) {
        state.row_count = tick >= 0;
        state.rows[0] = (struct row){.number = 1, .y = 400, .pattern = 4};
        assert_int_equal(rabbit_bot_play_within(&bot, &careful, &state, arcade).held,
                         tick == 15 ? HELD_RIGHT : 0);
    }
}

static int seconds_lasted(enum skill skill, int players, const char *options, uint64_t seed) {
    struct match *match = matches_start(
        &rabbit_game,
        (struct match_setup){
            .players = players, .seed = seed, .computer = {true, true}, .skill = skill},
        options);
    int seconds = 0;
    for (; !match_status(match).over && seconds < 3600; seconds++) {
        matches_hold(match, TICKS_PER_SECOND, 0, 0);
        assert_null(rabbit_check_invariants(match_state(match), match->content));
    }
    match_destroy(match);
    return seconds;
}

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int median_seconds(enum skill skill) {
    int seconds[21];
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        seconds[i] = seconds_lasted(skill, 1, "", i + 1);
    }
    qsort(seconds, COUNT_OF(seconds), sizeof(*seconds), compare);
    return seconds[COUNT_OF(seconds) / 2];
}

TEST(a_beginner_lasts_about_a_minute_and_a_good_player_three_to_five) {
    assert_in_range(median_seconds(SKILL_BEGINNER), 45, 75);
    assert_in_range(median_seconds(SKILL_GOOD), 180, 300);
}

TEST(the_best_plays_for_six_minutes_and_still_ends_a_duel) {
    for (int seed = 1; seed <= 3; seed++) {
        assert_in_range(seconds_lasted(SKILL_BEST, 2, "", seed), 360, 600);
        assert_in_range(seconds_lasted(SKILL_BEST, 1, "rules=classic", seed), 360, 600);
    }
}

RUN_TESTS(T(a_joystick_and_250_ms_survive_the_fastest_stage_on_1000_seeds),
          T(the_same_player_survives_every_slower_stage),
          T(a_player_who_needs_350_ms_does_not_survive_the_fastest),
          T(every_pair_of_rows_that_is_spawned_leaves_time_to_cross),
          T(the_computer_cannot_answer_a_row_sooner_than_its_reaction),
          T(a_beginner_lasts_about_a_minute_and_a_good_player_three_to_five),
          T(the_best_plays_for_six_minutes_and_still_ends_a_duel))
