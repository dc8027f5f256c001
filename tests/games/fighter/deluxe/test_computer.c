// Tests the deluxe fighter's computer players, and a small seeded part of its balance.
#include "balance/pairings.h"
#include "games/fighter/ai/deluxe/think.h"
#include "games/fighter/deluxe/fight.h"

static const char *const ids[] = {"koji", "mira", "oskar", "wen"};

// Plays a tick in which player 1 holds `held`, unless a bot plays for them.
static void play(struct fight *fight, unsigned held) {
    struct controls controls[MAX_PLAYERS] = {{.held = held}};
    match_play_bots(fight->match, controls);
    fight_step(fight, controls);
}

// Returns a ladder in which the fighter follows from the seed.
static struct fight ladder(struct match_setup setup, const char *more) {
    g_autofree char *options = g_strdup_printf("fighter1=%s %s", ids[setup.seed % 4], more);
    setup.players = 1;
    return fight_start(setup, options);
}

// Returns the first tick on which the bot's controls depend on a blow that starts at tick 0.
static int ticks_to_notice(int skill, uint64_t seed) {
    struct match_setup setup = {
        .players = 2, .seed = seed, .computer = {false, true}, .skill = skill};
    FIGHT attacked = fight_start(setup, "fighter1=koji fighter2=koji");
    FIGHT spared = fight_start(setup, "fighter1=koji fighter2=koji");
    while (attacked.state->phase != DELUXE_FIGHT || attacked.state->phase_age < 35) {
        play(&attacked, LEFT);
        play(&spared, LEFT);
    }
    int tick = 0;
    for (; tick < 60 && attacked.two->input.held == spared.two->input.held; tick++) {
        play(&attacked, tick == 0 ? SPECIAL_BUTTON : 0);
        play(&spared, 0);
        // A blow that lands is felt at once.
        if (fight_saw(&attacked, DELUXE_HIT) || fight_saw(&attacked, DELUXE_BLOCKED)) {
            return 60;
        }
    }
    return tick - 1;
}

TEST(a_bot_notices_nothing_sooner_than_its_reaction_time) {
    static const int milliseconds[] = {400, 250, 170};
    for (int skill = SKILL_BEGINNER; skill <= SKILL_BEST; skill++) {
        int soonest = 60;
        for (uint64_t seed = 1; seed <= 30; seed++) {
            int ticks = ticks_to_notice(skill, seed);
            soonest = MIN(soonest, ticks);
        }
        int reaction = milliseconds[skill] * TICKS_PER_SECOND / 1000;
        assert_in_range(soonest, reaction, reaction + 6);
    }
}

// Returns the damage that a player who only sweeps takes for each hundred that they do.
static int cost_of_sweeping(bool remembers) {
    int damage[MAX_PLAYERS] = {0};
    for (uint64_t seed = 1; seed <= 8; seed++) {
        FIGHT fight = ladder((struct match_setup){.seed = seed}, "bout=2");
        struct deluxe_ai_memory *memory = fight.match->bots[1].memory;
        for (int tick = 0; tick < 3000; tick++) {
            memory->habits = remembers ? memory->habits : (struct habits){0};
            fight.one->health = fight.two->health = 500;
            play(&fight, DOWN | (tick % 4 == 0 ? HEAVY_BUTTON : 0));
            damage[0] += 500 - fight.one->health;
            damage[1] += 500 - fight.two->health;
        }
    }
    return 100 * damage[0] / damage[1];
}

TEST(the_computer_punishes_a_move_more_once_it_has_been_repeated) {
    int fresh = cost_of_sweeping(false);
    int learned = cost_of_sweeping(true);
    print_message("Sweeping costs %d, and %d against a computer with no memory.\n", learned, fresh);
    assert_true(learned > 2 * fresh);
}

// Returns the damage that the good bot takes for each thousand that it does, in mirror matches.
static int damage_taken(const char *options) {
    int damage[MAX_PLAYERS] = {0};
    for (uint64_t seed = 1; seed <= 8; seed++) {
        g_autofree char *mirror = g_strdup_printf("%s fighter2=%s", options, ids[seed % 4]);
        FIGHT fight = ladder(
            (struct match_setup){.seed = seed, .computer = {true}, .skill = SKILL_GOOD}, mirror);
        while (fight.state->bout_winner == WINNER_NONE) {
            play(&fight, 0);
            if (fight.state->phase == DELUXE_FINISH && fight.state->phase_age == 1) {
                damage[0] += fight_damage(&fight, 0);
                damage[1] += fight_damage(&fight, 1);
            }
        }
    }
    return 1000 * damage[0] / damage[1];
}

TEST(the_computer_is_harder_up_the_ladder_and_with_the_difficulty) {
    int first = damage_taken("bout=1");
    int middle = damage_taken("bout=2");
    assert_true(first < middle && middle < damage_taken("bout=4"));
    assert_true(damage_taken("bout=1 difficulty=easy") < first);
    assert_true(first < damage_taken("bout=1 difficulty=hard"));
}

TEST(scripts_that_do_not_look_lose) {
    // Each holds its two sets of controls in turn, for this many ticks each.
    static const struct {
        unsigned first, second;
        int ticks;
    } scripts[] = {
        {0, 0, 1},
        {LEFT | DOWN, LEFT | DOWN, 1},
        {LIGHT_BUTTON, 0, 3},
        {HEAVY_BUTTON, 0, 4},
        {HEAVY_BUTTON, SPECIAL_BUTTON, 5},
        {SPECIAL_BUTTON, 0, 4},
        {RIGHT | SPECIAL_BUTTON, RIGHT, 4},
        {DOWN | SPECIAL_BUTTON, DOWN, 4},
        {LEFT | SPECIAL_BUTTON, LEFT, 4},
        {DOWN | LIGHT_BUTTON, DOWN | HEAVY_BUTTON, 6},
        {RIGHT | HEAVY_BUTTON, RIGHT, 4},
        {UP | RIGHT, HEAVY_BUTTON, 22},
    };
    int passed = 0;
    for (int run = 0; run < 4 * COUNT_OF(scripts); run++) {
        FIGHT fight = ladder((struct match_setup){.seed = run}, "");
        for (int tick = 0; fight.state->winner == WINNER_NONE && fight.state->bout < 2; tick++) {
            bool second = tick / scripts[run / 4].ticks % 2;
            play(&fight, second ? scripts[run / 4].second : scripts[run / 4].first);
        }
        if (fight.state->bout == 2) {
            print_message("script %d passes two bouts with %s\n", run / 4, ids[run % 4]);
            passed++;
        }
    }
    assert_in_range(passed, 0, 4 * COUNT_OF(scripts) / 20);
}

static bool clears_easy_with_one_button(uint64_t seed) {
    FIGHT fight = ladder((struct match_setup){.seed = seed}, "difficulty=easy");
    struct deluxe_ai_memory memory = {0};
    struct rng rng = rng_seeded(seed, 'T');
    while (fight.state->winner == WINNER_NONE) {
        struct deluxe_ai ai = {
            &memory,
            &rng,
            fight.state,
            fight.content,
            0,
            fighter_deluxe_ability(GOOD_LEVEL),
            .one_button = true,
        };
        play(&fight, fighter_deluxe_think(&ai) & (HELD_DIRECTIONS | LIGHT_BUTTON));
    }
    return match_game_progress(fight.match).cleared;
}

TEST(each_fighter_can_clear_easy_with_one_button_within_three_credits) {
    for (uint64_t first = 0; first < COUNT_OF(ids); first++) {
        bool cleared = false;
        for (uint64_t credit = 0; credit < 3 && !cleared; credit++) {
            cleared = clears_easy_with_one_button(first + credit * COUNT_OF(ids));
        }
        assert_true(cleared);
    }
}

TEST(the_best_bot_smashes_most_melons_and_reaches_the_ending) {
    int cleared = 0;
    for (uint64_t seed = 0; seed < COUNT_OF(ids); seed++) {
        FIGHT fight =
            ladder((struct match_setup){.seed = seed, .computer = {true}, .skill = SKILL_BEST}, "");
        int melons = 0;
        while (fight.state->winner == WINNER_NONE) {
            play(&fight, 0);
            melons = MAX(melons, fight.state->tally.counts[TALLY_MELONS]);
        }
        cleared += match_game_progress(fight.match).cleared;
        assert_true(fight.state->bout < DOUBLE_BOUT || melons >= 8);
    }
    assert_true(cleared >= 2);
}

TEST(the_boss_uses_every_move) {
    int starts[MOVE_LIST_LIMIT] = {0};
    for (uint64_t seed = 0; seed < 16; seed++) {
        FIGHT fight = ladder(
            (struct match_setup){.seed = seed, .computer = {true}, .skill = SKILL_BEST}, "bout=5");
        while (fight.state->bout_winner == WINNER_NONE) {
            play(&fight, 0);
            if (fight.two->move != NO_MOVE) {
                starts[fight.two->move]++;
            }
        }
    }
    const struct move_list *list = fight_roster()->boss.moves;
    for (int i = 0; i < list->move_count; i++) {
        if (starts[i] == 0) {
            fail_msg("the boss never uses %s", list->moves[i].id);
        }
    }
}

// So few bouts show only a gross fault. `make balance` plays enough to hold them to 40 to 60%.
TEST(no_pairing_is_lopsided_and_no_move_is_unused_or_dominates) {
    g_autofree struct game_options *options = matches_options(&fighter_game, "rules=deluxe");
    struct match_setup setup = {options, collection_library(matches_collection(), &fighter_game),
                                .skill = SKILL_GOOD};
    struct move_counts counts[COUNT_OF(ids)] = {0};
    for (int first = 0; first < COUNT_OF(ids); first++) {
        for (int second = first + 1; second < COUNT_OF(ids); second++) {
            struct pairing pairing =
                pairing_play(setup, (const char *[]){ids[first], ids[second]}, 20,
                             (struct move_counts *[]){&counts[first], &counts[second]});
            assert_in_range((int)pairing_share(pairing), 18, 82);
        }
        const struct move_list *list = fight_roster()->characters[first].moves;
        for (int i = 0; i < list->move_count; i++) {
            assert_in_range(counts[first].starts[i], 1,
                            move_counts_total(counts[first].starts) / 3);
            assert_in_range(counts[first].damage[i], 0,
                            move_counts_total(counts[first].damage) / 3);
        }
    }
}

RUN_TESTS(T(a_bot_notices_nothing_sooner_than_its_reaction_time),
          T(the_computer_punishes_a_move_more_once_it_has_been_repeated),
          T(the_computer_is_harder_up_the_ladder_and_with_the_difficulty),
          T(scripts_that_do_not_look_lose),
          T(each_fighter_can_clear_easy_with_one_button_within_three_credits),
          T(the_best_bot_smashes_most_melons_and_reaches_the_ending), T(the_boss_uses_every_move),
          T(no_pairing_is_lopsided_and_no_move_is_unused_or_dominates))
