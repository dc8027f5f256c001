// Tests the computer's levels, and the balance between sides and fighters. It prints its figures.
#include "games/fighter/ai/opponent.h"
#include "games/fighter/fixture.h"
#include "games/fighter/rules/invariants.h"
#include "games/fighter/rules/rules.h"

enum {
    MATCHES = 100,
    TOP = AI_LEVEL_COUNT - 1,
    SPAMMER = -1,
};

struct duel {
    const char *rules;
    int levels[MAX_PLAYERS];
    int fighters[MAX_PLAYERS];
    uint64_t seed;
    unsigned direction, button; // A spammer repeats these, which are for facing right.
};

static unsigned spam(const struct duel *duel, const struct body *body, int tick) {
    unsigned direction = duel->direction & ~HELD_RIGHT;
    direction |= duel->direction & HELD_RIGHT ? held_towards(body->facing) : 0;
    return direction | (tick % 2 ? duel->button : 0);
}

// Plays a whole match, and returns the winner.
static int play(struct duel duel) {
    const struct character *characters = bout_roster()->characters;
    g_autofree char *options =
        g_strdup_printf("rules=%s fighter1=%s fighter2=%s", duel.rules,
                        characters[duel.fighters[0]].id, characters[duel.fighters[1]].id);
    BOUT bout = bout_start(2, duel.seed, options);
    struct ai_memory memories[MAX_PLAYERS] = {{rng_seeded(duel.seed, 1)},
                                              {rng_seeded(duel.seed, 2)}};
    struct controls controls[MAX_PLAYERS] = {0};
    struct events events;
    for (int tick = 0; bout.state->winner == WINNER_NONE; tick++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            controls[player].held = duel.levels[player] == SPAMMER
                                        ? spam(&duel, &bout.state->bodies[player], tick)
                                        : fighter_ai_decide(&memories[player], duel.levels[player],
                                                            player, bout.state, bout.content);
        }
        events.count = 0;
        fighter_game_rules.step(bout.state, bout.content, controls, &events);
        assert_null(fighter_check_invariants(bout.state, bout.content));
    }
    return bout.state->winner;
}

// Returns how many matches `level` wins against `other`, over every pairing and from both sides.
static int wins(struct duel duel, int level, int other, int matches) {
    int count = bout_roster()->shipped;
    int won = 0;
    for (int i = 0; i < matches; i++) {
        int side = i / (count * count) % 2;
        duel.levels[side] = level;
        duel.levels[!side] = other;
        duel.fighters[0] = i % count;
        duel.fighters[1] = i / count % count;
        duel.seed = i + 1;
        won += play(duel) == side + 1;
    }
    return won;
}

TEST(each_level_beats_the_one_below_in_70_of_100) {
    int least = MATCHES;
    for (const char *const *rules = matches_rule_sets; *rules; rules++) {
        for (int level = 1; level < AI_LEVEL_COUNT; level++) {
            int won = wins((struct duel){*rules}, level, level - 1, MATCHES);
            print_message("%s: level %d beats level %d in %d of 100\n", *rules, level + 1, level,
                          won);
            least = MIN(least, won);
        }
    }
    assert_in_range(least, 70, MATCHES);
}

TEST(between_equals_no_side_and_no_fighter_has_the_edge) {
    int count = bout_roster()->shipped;
    int worst = 0;
    for (int level = 0; level < AI_LEVEL_COUNT; level += 2) {
        int won[ROSTER_LIMIT] = {0};
        int played[ROSTER_LIMIT] = {0};
        int sides[3] = {0};
        for (int i = 0; i < 40 * count * count; i++) {
            struct duel duel = {"arcade", {level, level}, {i % count, i / count % count}, i + 1};
            if (duel.fighters[0] != duel.fighters[1]) {
                int winner = play(duel);
                sides[winner]++;
                for (int player = 0; player < MAX_PLAYERS; player++) {
                    won[duel.fighters[player]] += winner == player + 1;
                    played[duel.fighters[player]]++;
                }
            }
        }
        print_message("level %d: sides %d to %d", level + 1, sides[1], sides[2]);
        for (int i = 0; i < count; i++) {
            int share = 100 * won[i] / MAX(played[i], 1);
            print_message(", %s %d%%", bout_roster()->characters[i].id, share);
            worst = MAX(worst, abs(share - 50));
        }
        print_message("\n");
        assert_in_range(100 * sides[1] / MAX(sides[1] + sides[2], 1), 42, 58);
    }
    assert_in_range(worst, 0, 14);
}

TEST(repeating_one_move_does_not_beat_the_top_level) {
    static const unsigned moves[][2] = {
        {0, BUTTON_LIGHT},          {HELD_RIGHT, BUTTON_LIGHT},
        {0, BUTTON_HEAVY},          {HELD_RIGHT, BUTTON_HEAVY},
        {HELD_DOWN, BUTTON_LIGHT},  {HELD_DOWN, BUTTON_HEAVY},
        {0, BUTTON_SPECIAL},        {HELD_DOWN | HELD_RIGHT, BUTTON_HEAVY},
        {HELD_RIGHT, BUTTON_THROW}, {HELD_UP | HELD_RIGHT, BUTTON_HEAVY},
        {HELD_UP, BUTTON_HEAVY},    {HELD_UP | HELD_RIGHT, BUTTON_LIGHT},
    };
    int most = 0;
    for (int i = 0; i < COUNT_OF(moves); i++) {
        int won = wins((struct duel){"arcade", .direction = moves[i][0], .button = moves[i][1]},
                       SPAMMER, TOP, 32);
        print_message("repeating move %d wins %d of 32\n", i + 1, won);
        most = MAX(most, won);
    }
    assert_in_range(most, 0, 3);
}

// Two bouts that differ in what the opponent does get the same controls until the delay is over.
TEST(the_computer_needs_a_human_time_to_react) {
    for (int level = 0; level < AI_LEVEL_COUNT; level++) {
        int quickest = INT_MAX;
        for (int seed = 1; seed <= 20; seed++) {
            BOUT calm = bout_facing("fighter1=koji fighter2=koji", 330);
            BOUT attacked = bout_facing("fighter1=koji fighter2=koji", 330);
            struct ai_memory memories[2] = {{rng_seeded(seed, 1)}, {rng_seeded(seed, 1)}};
            for (int tick = 0; tick < 100; tick++) {
                if (fighter_ai_decide(&memories[0], level, 1, calm.state, calm.content) !=
                    fighter_ai_decide(&memories[1], level, 1, attacked.state, attacked.content)) {
                    quickest = MIN(quickest, tick - 40);
                }
                bout_hold(&calm, 1, 0, 0);
                bout_hold(&attacked, 1, tick == 40 ? HELD_DOWN | BUTTON_HEAVY : 0, 0);
                attacked.one->connected = true;
            }
        }
        assert_in_range(quickest, fighter_ai_reaction_ticks(level), 60);
        assert_in_range(fighter_ai_reaction_ticks(level), 12, OBSERVATION_COUNT - 2);
    }
}

RUN_TESTS(T(each_level_beats_the_one_below_in_70_of_100),
          T(between_equals_no_side_and_no_fighter_has_the_edge),
          T(repeating_one_move_does_not_beat_the_top_level),
          T(the_computer_needs_a_human_time_to_react))
