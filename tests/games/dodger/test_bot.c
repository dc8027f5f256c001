// Tests how long each skill of the bot lasts, and that it keeps to its reaction time.
#include "games/dodger/ai/bot.h"
#include "games/dodger/fixture.h"
#include "games/dodger/rules/formations.h"

// Returns how long the bot lasts, up to `limit` seconds.
static int seconds_lasted(const char *options, enum skill skill, uint64_t seed, int limit) {
    struct match *match = matches_start(
        &dodger_game,
        (struct match_setup){.players = 1, .seed = seed, .computer = {true}, .skill = skill},
        options);
    int seconds = 0;
    for (; seconds < limit && !match_status(match).over; seconds++) {
        matches_hold(match, TICKS_PER_SECOND, 0, 0);
    }
    match_destroy(match);
    return seconds;
}

static int mean_seconds(enum skill skill, int seeds) {
    int sum = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        sum += seconds_lasted("rules=arcade", skill, seed, 600);
    }
    return sum / seeds;
}

TEST(a_beginner_lasts_about_a_minute) {
    assert_in_range(mean_seconds(SKILL_BEGINNER, 30), 45, 80);
}

TEST(a_good_player_lasts_three_to_five_minutes) {
    assert_in_range(mean_seconds(SKILL_GOOD, 10), 180, 300);
}

TEST(the_best_player_outlasts_a_minute_of_classic) {
    assert_int_equal(seconds_lasted("rules=classic", SKILL_BEST, 1, 60), 60);
}

// Returns how many ticks pass before a threat changes the bot's path.
static int ticks_to_react(enum skill skill, uint64_t seed) {
    g_auto(Fixture) plain = fixture_open_empty("rules=arcade", 1);
    g_auto(Fixture) threatened = fixture_open_empty("rules=arcade", 1);
    struct fixture *fixtures[] = {&plain, &threatened};
    struct bot bots[2];
    for (int i = 0; i < 2; i++) {
        bots[i] = (struct bot){0, skill, rng_seeded(seed, 'b'), g_malloc0(dodger_bot.memory_size)};
    }
    dodger_launch(threatened.state, threatened.tuning, FORMATION_SNARE, threatened.first->at);
    int tick = 0;
    for (; tick < 300 && plain.first->at.x == threatened.first->at.x &&
           plain.first->at.y == threatened.first->at.y;
         tick++) {
        for (int i = 0; i < 2; i++) {
            fixture_play(fixtures[i], 1,
                         dodger_bot.play(&bots[i], fixtures[i]->state, fixtures[i]->tuning));
        }
    }
    g_free(bots[0].memory);
    g_free(bots[1].memory);
    return tick;
}

TEST(nothing_changes_what_it_does_sooner_than_its_reaction_time) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        assert_in_range(ticks_to_react(SKILL_BEGINNER, seed), 21, 299);
        assert_in_range(ticks_to_react(SKILL_GOOD, seed), 15, 299);
    }
}

RUN_TESTS(T(a_beginner_lasts_about_a_minute), T(a_good_player_lasts_three_to_five_minutes),
          T(the_best_player_outlasts_a_minute_of_classic),
          T(nothing_changes_what_it_does_sooner_than_its_reaction_time))
