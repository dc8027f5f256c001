// Checks how well the computer plays, and that it does not cheat.
#include "games/tanks/fixture.h"

enum {
    TICK_LIMIT = 5 * 60 * TICKS_PER_SECOND
};

// Returns the winner, and fails if the match does not end.
static int play_to_end(void) {
    while (!match_status(match).over) {
        hold(1, 0, 0);
        if (state->tick == TICK_LIMIT) {
            fail_msg("no end on %s, seed %d", tanks_map_of(state, match->content)->name,
                     (int)match->setup.seed);
        }
    }
    return match_status(match).winner;
}

TEST(each_level_beats_the_one_below_in_70_of_100_matches) {
    for (int trial = 0; trial < 4; trial++) {
        enum skill better = SKILL_GOOD + trial % 2;
        int wins = 0;
        for (int seed = 0; seed < 100; seed++) {
            // The better level plays every map from both sides.
            int side = seed / library()->count % 2;
            g_autofree char *options =
                g_strdup_printf("rules=%s map=%s", matches_rule_sets[trial / 2],
                                library()->maps[seed % library()->count].name);
            start(
                (struct match_setup){
                    .players = 2, .seed = seed, .computer = {true, true}, .skill = better - 1},
                options);
            match->bots[side].skill = better;
            wins += play_to_end() == side + 1;
        }
        print_message("%s: level %d won %d\n", matches_rule_sets[trial / 2], (int)better + 1, wins);
        assert_in_range(wins, 70, 100);
    }
}

TEST(every_level_beats_a_player_who_does_nothing_on_every_map) {
    static const char *const games[] = {"rules=classic", "mode=duel", "mode=flag"};
    static const char *const levels[] = {"easy", "normal", "hard"};
    for (int trial = 0; trial < 9 * library()->count; trial++) {
        g_autofree char *options =
            g_strdup_printf("%s difficulty=%s map=%s", games[trial % 3], levels[trial / 3 % 3],
                            library()->maps[trial / 9].name);
        start((struct match_setup){.players = 1, .seed = trial}, options);
        assert_int_equal(play_to_end(), 2);
    }
}

TEST(two_of_the_best_finish_a_duel_and_a_flag_match_on_every_map) {
    static const char *const games[] = {"rules=classic", "mode=duel", "mode=flag"};
    for (int trial = 0; trial < 3 * library()->count; trial++) {
        g_autofree char *options =
            g_strdup_printf("%s map=%s", games[trial % 3], library()->maps[trial / 3].name);
        start(
            (struct match_setup){
                .players = 2, .seed = trial, .computer = {true, true}, .skill = SKILL_BEST},
            options);
        assert_int_not_equal(play_to_end(), WINNER_NONE);
    }
}

TEST(even_sides_settle_a_flag_match_through_narrow_doors) {
    for (int seed = 0; seed < 30; seed++) {
        start(
            (struct match_setup){
                .players = 2, .seed = seed, .computer = {true, true}, .skill = seed % 3},
            "mode=flag map=foundry");
        assert_int_not_equal(play_to_end(), WINNER_NONE);
    }
}

TEST(it_shoots_its_way_through_thick_wood) {
    for (int seed = 0; seed < 6; seed++) {
        start((struct match_setup){.players = 1, .seed = seed},
              seed % 2 ? "rules=classic" : "map=open");
        add_wall('w', 0, 20, GRID, 4);
        add_wall('#', 0, 8, 20, 1);
        assert_int_equal(play_to_end(), 2);
    }
}

TEST(it_dodges_a_shell_and_takes_a_power_up) {
    int dodged = 0;
    int taken = 0;
    for (int seed = 0; seed < 20; seed++) {
        start((struct match_setup){.players = 1, .seed = seed}, "map=open difficulty=hard");
        place_tank(one, 480, 200, CONTROL_DOWN);
        two->reload_left = 1000;
        hold(1, HELD_BUTTON1, 0);
        hold(60, 0, 0);
        dodged += two->lives == 3;
        start((struct match_setup){.players = 1, .seed = seed}, "map=open difficulty=hard");
        state->powerup =
            (struct powerup){true, POWER_LIFE, box_square(40 * CELL, 45 * CELL, POWERUP_SIDE)};
        hold(90, 0, 0);
        taken += two->lives == 4;
    }
    assert_in_range(dodged, 17, 20);
    assert_int_equal(taken, 20);
}

// A second match is given the computer's controls as player 2's, and must play out the same.
TEST(it_has_only_a_players_controls) {
    struct match *copy =
        matches_start(&tanks_game, (struct match_setup){.players = 2, .seed = 3}, "map=depot");
    start((struct match_setup){.players = 1, .seed = 3}, "map=depot");
    const struct tank *copied = &((const struct tanks_state *)match_state(copy))->tanks[1];
    while (!match_status(match).over) {
        struct ai_memory memory = state->computer;
        struct bot bot = {1, state->skill, state->computer_rng, &memory};
        matches_hold(copy, 1, 0,
                     tanks_game.rule_sets[0]->bot->play(&bot, state, match->content).held);
        hold(1, 0, 0);
        assert_memory_equal(&copied->box, &two->box, sizeof(two->box));
        assert_int_equal(copied->hits, two->hits);
    }
    assert_int_equal(match_status(copy).winner, 2);
    match_destroy(copy);
}

RUN_TESTS(T(each_level_beats_the_one_below_in_70_of_100_matches),
          T(every_level_beats_a_player_who_does_nothing_on_every_map),
          T(two_of_the_best_finish_a_duel_and_a_flag_match_on_every_map),
          T(even_sides_settle_a_flag_match_through_narrow_doors),
          T(it_shoots_its_way_through_thick_wood), T(it_dodges_a_shell_and_takes_a_power_up),
          T(it_has_only_a_players_controls))
