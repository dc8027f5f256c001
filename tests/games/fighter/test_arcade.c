// Tests arcade's moves, rounds, ladder and character select.
#include "games/fighter/ai/opponent.h"
#include "games/fighter/fixture.h"
#include "games/fighter/lobby.h"
#include "games/fighter/rules/rounds.h"

#define MIRROR "fighter1=koji fighter2=koji"

enum {
    CLOSE = 150,
};

// Presses an attack, waits for all that comes of it, and returns the damage.
static int strike(const struct bout *bout, unsigned attack, unsigned defence) {
    int before = bout->two->health;
    bout_hold(bout, 1, attack, defence);
    bout_hold(bout, 70, 0, defence);
    return before - bout->two->health;
}

static void corner(const struct bout *bout) {
    bout->two->x = FIELD_WIDTH * SUBUNITS;
    bout->one->x = (FIELD_WIDTH - 200) * SUBUNITS;
    bout_hold(bout, 10, 0, 0);
}

TEST(opposite_directions_are_neutral) {
    for (int classic = 0; classic <= 1; classic++) {
        BOUT bout = bout_facing(classic ? "rules=classic" : "", 400);
        bout_hold(&bout, 10, HELD_LEFT | HELD_RIGHT, HELD_UP | HELD_DOWN);
        assert_true(bout.one->action == ACTION_IDLE && bout.two->action == ACTION_IDLE);
        assert_true(bout.one->x == 500 * SUBUNITS && bout.two->y == 0);
    }
}

TEST(bodies_push_each_other_but_not_through_the_wall) {
    BOUT bout = bout_facing(MIRROR, 200);
    bout_hold(&bout, 400, HELD_RIGHT, 0);
    const struct stats *stats = fighter_stats(bout.state, bout.content, 0);
    assert_int_equal(bout.two->x,
                     FIELD_WIDTH * SUBUNITS - fighter_wall_margin(bout.content, stats));
    assert_int_equal(bout.two->x - bout.one->x, stats->width * SUBUNITS);
}

TEST(a_light_attack_lands_in_5_ticks_stops_time_and_pushes_back) {
    BOUT bout = bout_facing(MIRROR, CLOSE);
    bout_hold(&bout, 5, BUTTON_LIGHT, 0);
    assert_int_equal(bout.two->health, 100);
    bout_hold(&bout, 1, 0, 0);
    assert_int_equal(bout.two->health, 96);
    int time_left = bout.state->time_left;
    bout_hold(&bout, 6, 0, 0);
    assert_true(bout.state->time_left == time_left && bout.one->age == 5);
    bout_hold(&bout, 20, 0, 0);
    assert_in_range(bout.two->x / SUBUNITS - 500 - CLOSE, 35, 60);
}

TEST(each_block_stops_what_it_should) {
    static const struct {
        unsigned attack, defence;
        int damage;
    } cases[] = {
        {BUTTON_HEAVY, HELD_RIGHT, 0},
        {BUTTON_HEAVY, HELD_RIGHT | HELD_DOWN, 0},
        {BUTTON_HEAVY, HELD_DOWN, 11},
        {HELD_DOWN | BUTTON_HEAVY, HELD_RIGHT, 9},
        {HELD_DOWN | BUTTON_HEAVY, HELD_RIGHT | HELD_DOWN, 0},
        {BUTTON_SPECIAL, HELD_RIGHT, 2},
        {BUTTON_THROW, HELD_RIGHT | HELD_DOWN, 13},
        {HELD_RIGHT | BUTTON_HEAVY, HELD_RIGHT, 13},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BOUT bout = bout_facing(MIRROR, CLOSE);
        corner(&bout);
        assert_int_equal(strike(&bout, cases[i].attack, cases[i].defence), cases[i].damage);
    }
    for (int low = 0; low <= 1; low++) {
        BOUT bout = bout_facing(MIRROR, CLOSE);
        corner(&bout);
        bout_hold(&bout, 27, HELD_UP, 0);
        assert_int_equal(strike(&bout, BUTTON_HEAVY, HELD_RIGHT | (low ? HELD_DOWN : 0)), 9 * low);
    }
}

TEST(every_ground_move_of_every_fighter_hits_every_other_standing_or_crouching) {
    static const unsigned attacks[] = {BUTTON_LIGHT, BUTTON_HEAVY, HELD_DOWN | BUTTON_LIGHT,
                                       HELD_DOWN | BUTTON_HEAVY, BUTTON_THROW};
    const struct roster *roster = bout_roster();
    for (int pair = 0; pair < roster->shipped * roster->shipped; pair++) {
        g_autofree char *options = g_strdup_printf("fighter1=%s fighter2=%s",
                                                   roster->characters[pair % roster->shipped].id,
                                                   roster->characters[pair / roster->shipped].id);
        for (int i = 0; i < 2 * COUNT_OF(attacks); i++) {
            BOUT bout = bout_facing(options, CLOSE);
            if (strike(&bout, attacks[i / 2], i % 2 ? HELD_DOWN : 0) == 0) {
                fail_msg("%s: case %d misses", options, i);
            }
        }
    }
}

TEST(a_throw_can_be_escaped_and_two_cancel_out) {
    for (int delay = 0; delay <= 10; delay += 10) {
        BOUT bout = bout_facing(MIRROR, CLOSE);
        bout_hold(&bout, delay, BUTTON_THROW, 0);
        assert_int_equal(strike(&bout, BUTTON_THROW, delay ? BUTTON_HEAVY : BUTTON_THROW), 0);
        assert_int_equal(bout.one->health, 100);
    }
}

TEST(a_sweep_knocks_down_and_the_fallen_cannot_be_hit) {
    BOUT bout = bout_facing(MIRROR, CLOSE);
    corner(&bout);
    bout_hold(&bout, 54, HELD_DOWN | BUTTON_HEAVY, 0);
    assert_int_equal(bout.two->action, ACTION_DOWN);
    assert_int_equal(strike(&bout, HELD_DOWN | BUTTON_LIGHT, 0), 0);
    assert_int_equal(bout.two->action, ACTION_IDLE);
}

TEST(a_fall_from_any_height_ends_on_the_floor) {
    BOUT bout = bout_facing(MIRROR, 400);
    for (int speed = 10; speed <= 1300; speed += 5) {
        body_begin(bout.two, ACTION_FALL);
        bout.two->vy = -speed;
        bout.state->time_left = ROUND_TICKS;
        bout_hold(&bout, 90, 0, 0);
        assert_true(bout.two->action == ACTION_IDLE && bout.two->vy == 0);
    }
}

TEST(a_quarter_circle_fires_from_either_side_and_then_cools_for_3_seconds) {
    BOUT bout = bout_facing(MIRROR, 600);
    bout_hold(&bout, 3, HELD_DOWN, HELD_DOWN);
    bout_hold(&bout, 3, HELD_DOWN | HELD_RIGHT, HELD_DOWN | HELD_LEFT);
    bout_hold(&bout, 3, HELD_RIGHT, HELD_LEFT);
    bout_hold(&bout, 15, BUTTON_LIGHT, BUTTON_HEAVY);
    assert_true(bout.one->shot.live && bout.two->shot.live);
    assert_int_equal(bout.one->cool_down, 180);
    bout_hold(&bout, 160, 0, 0);
    assert_true(bout.one->health == 100 && bout.two->health == 100);
    bout_hold(&bout, 17, BUTTON_SPECIAL, 0);
    assert_int_equal(bout.one->action, ACTION_IDLE);
    // A press that comes a little early is kept.
    bout_hold(&bout, 3, 0, BUTTON_SPECIAL);
    assert_int_equal(bout.two->action, ACTION_SPECIAL);
}

TEST(a_double_tap_dashes_but_a_walk_resumed_does_not) {
    for (int held = 3; held <= 30; held += 27) {
        BOUT bout = bout_facing(MIRROR, 600);
        bout_hold(&bout, held, HELD_RIGHT, 0);
        bout_hold(&bout, 3, 0, 0);
        bout_hold(&bout, 1, HELD_RIGHT, 0);
        assert_int_equal(bout.one->action, held == 3 ? ACTION_DASH : ACTION_FORWARD);
    }
}

TEST(the_combo_on_the_help_page_works_for_everyone) {
    for (int i = 0; i < bout_roster()->shipped; i++) {
        g_autofree char *options =
            g_strdup_printf("fighter1=%s fighter2=koji", bout_roster()->characters[i].id);
        BOUT bout = bout_facing(options, CLOSE);
        for (unsigned button = BUTTON_LIGHT; button <= BUTTON_SPECIAL; button *= 2) {
            int hits = bout.state->records[0].hits;
            for (int tick = 0; tick < 60 && bout.state->records[0].hits == hits; tick++) {
                bout_hold(&bout, 1, button, 0);
            }
        }
        if (bout.state->records[0].best_combo != 3) {
            fail_msg("%s: only %d hits", options, bout.state->records[0].best_combo);
        }
    }
}

TEST(no_combo_is_endless_even_in_the_corner) {
    int longest = 0;
    for (int seed = 1; seed <= 16; seed++) {
        BOUT bout = bout_start(2, seed, "practice=yes");
        struct rng rng = rng_seeded(seed, 'm');
        corner(&bout);
        for (int press = 0, stunned = 0; press < 1500; press++) {
            unsigned direction = rng_chance(&rng, 0.3) ? HELD_DOWN : HELD_RIGHT;
            unsigned button =
                rng_chance(&rng, 0.8) ? BUTTON_LIGHT : BUTTON_LIGHT << rng_below(&rng, 4);
            int hits = bout.state->records[0].hits;
            bout_hold(&bout, 1, direction | (press % 2 ? button : 0), 0);
            // A combo's first hit finds its victim free to block, if only on that very tick.
            bool fresh = bout.state->records[0].hits > hits && bout.two->combo == 1;
            stunned = bout.two->combo > 0 && !fresh ? stunned + 1 : 0;
            assert_in_range(stunned, 0, 5 * TICKS_PER_SECOND);
        }
        longest = MAX(longest, bout.state->records[0].best_combo);
    }
    assert_in_range(longest, 3, COMBO_LIMIT);
}

TEST(mirrored_controls_give_a_mirrored_fight) {
    for (int seed = 1; seed <= 10; seed++) {
        BOUT straight = bout_start(2, 1, "fighter1=mira fighter2=oskar");
        BOUT mirrored = bout_start(2, 1, "fighter1=oskar fighter2=mira");
        struct rng rng = rng_seeded(seed, 'm');
        struct controls hands[MAX_PLAYERS] = {0};
        for (int tick = 0; tick < 3000; tick++) {
            unsigned flipped[MAX_PLAYERS];
            for (int player = 0; player < MAX_PLAYERS; player++) {
                matches_random_controls(&rng, &hands[player]);
                unsigned held = hands[player].held;
                flipped[player] = !(held & HELD_LEFT) == !(held & HELD_RIGHT)
                                      ? held
                                      : held ^ (HELD_LEFT | HELD_RIGHT);
            }
            bout_hold(&straight, 1, hands[0].held, hands[1].held);
            bout_hold(&mirrored, 1, flipped[1], flipped[0]);
            assert_int_equal(straight.one->x, FIELD_WIDTH * SUBUNITS - mirrored.two->x);
            assert_int_equal(straight.one->health, mirrored.two->health);
            assert_int_equal(straight.two->health, mirrored.one->health);
        }
    }
}

static void time_out(const struct bout *bout, int first, int second) {
    bout_await(bout, PHASE_FIGHT);
    bout->one->health = first;
    bout->two->health = second;
    bout->state->time_left = 1;
    bout_await(bout, PHASE_FINISH);
}

TEST(time_out_goes_to_the_healthier_and_two_rounds_win) {
    BOUT bout = bout_start(2, 1, "");
    time_out(&bout, 50, 49);
    time_out(&bout, 10, 90);
    assert_false(match_status(bout.match).over);
    time_out(&bout, 1, 2);
    struct game_status status = match_status(bout.match);
    assert_true(status.winner == 2 && status.unranked);
    assert_true(status.scores[0] == 1 && status.scores[1] == 2);
}

TEST(the_ladder_meets_the_others_and_a_double_and_has_an_ending) {
    static const int opponents[BOUT_COUNT] = {2, 3, 0, 1};
    BOUT bout = bout_start(1, 1, "fighter1=mira");
    for (int number = 0; number < BOUT_COUNT; number++) {
        bout_await(&bout, PHASE_VERSUS);
        assert_int_equal(bout.state->fighters[1], opponents[number]);
        assert_int_equal(fighter_ai_level(bout.state, bout.content), number);
        time_out(&bout, 50, 1);
        time_out(&bout, 50, 1);
    }
    bout_await(&bout, PHASE_ENDING);
    assert_false(match_status(bout.match).over);
    bout_hold(&bout, CHAMPION_TICKS, 0, 0);
    assert_int_equal(match_status(bout.match).winner, 1);
    assert_int_equal(match_status(bout.match).scores[0], 2 * 10 * 1000 + 8 * 50 * 20 + 10000);
    assert_false(fighter_game.rule_sets[0]->continue_options(bout.state, bout.content, NULL));
}

TEST(a_lost_ladder_continues_at_its_bout) {
    BOUT bout = bout_start(1, 1, "fighter1=wen bout=3");
    time_out(&bout, 1, 50);
    time_out(&bout, 1, 50);
    assert_int_equal(match_status(bout.match).winner, 2);
    struct fighter_options *options = matches_options(&fighter_game, "");
    assert_true(fighter_game.rule_sets[0]->continue_options(bout.state, bout.content, options));
    assert_int_equal(options->bout, 3);
    assert_string_equal(options->fighters[0], "wen");
    g_free(options);
}

TEST(practice_never_ends_and_heals) {
    BOUT bout = bout_start(1, 1, "practice=yes");
    for (int blow = 0; blow < 200; blow++) {
        bout_hold(&bout, 20, HELD_RIGHT, 0);
        bout_hold(&bout, 20, BUTTON_HEAVY, 0);
    }
    assert_int_equal(bout.state->phase, PHASE_FIGHT);
    assert_true(bout.two->health < 100);
    bout_hold(&bout, 300, 0, 0);
    assert_int_equal(bout.two->health, 100);
}

TEST(character_select_sets_the_options_and_ends_by_itself) {
    g_autofree void *memory = g_malloc0(fighter_lobby.memory_size);
    struct fighter_options *options = matches_options(&fighter_game, "");
    struct lobby lobby = {memory, bout_library(), options, .people = 2};
    assert_int_equal(fighter_lobby.step(&lobby, (struct nav[2]){0}, 1280), LOBBY_OPEN);
    lobby.age++;
    fighter_lobby.step(&lobby, (struct nav[2]){{HELD_LEFT}, {HELD_RIGHT}}, 1280);
    while (fighter_lobby.step(&lobby, (struct nav[2]){0}, 1280) == LOBBY_OPEN) {
        assert_true(++lobby.age < 30 * TICKS_PER_SECOND);
    }
    assert_string_equal(options->fighters[0], "wen");
    assert_string_equal(options->fighters[1], "oskar");
    g_free(lobby.options);
}

RUN_TESTS(T(opposite_directions_are_neutral), T(bodies_push_each_other_but_not_through_the_wall),
          T(a_light_attack_lands_in_5_ticks_stops_time_and_pushes_back),
          T(each_block_stops_what_it_should),
          T(every_ground_move_of_every_fighter_hits_every_other_standing_or_crouching),
          T(a_throw_can_be_escaped_and_two_cancel_out),
          T(a_sweep_knocks_down_and_the_fallen_cannot_be_hit),
          T(a_fall_from_any_height_ends_on_the_floor),
          T(a_quarter_circle_fires_from_either_side_and_then_cools_for_3_seconds),
          T(a_double_tap_dashes_but_a_walk_resumed_does_not),
          T(the_combo_on_the_help_page_works_for_everyone),
          T(no_combo_is_endless_even_in_the_corner), T(mirrored_controls_give_a_mirrored_fight),
          T(time_out_goes_to_the_healthier_and_two_rounds_win),
          T(the_ladder_meets_the_others_and_a_double_and_has_an_ending),
          T(a_lost_ladder_continues_at_its_bout), T(practice_never_ends_and_heals),
          T(character_select_sets_the_options_and_ends_by_itself))
