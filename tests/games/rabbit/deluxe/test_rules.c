// Tests each rule of deluxe rabbit, mostly on a few rows written for it.
#include "games/rabbit/deluxe/game.h"
#include "games/rabbit/medals.h"
#include "games/rabbit/options.h"
#include "games/rabbit/rules/deluxe/scoring.h"

TEST(each_hazard_strikes_its_own_lanes_on_its_own_beats) {
    static const struct {
        const char *row;
        int lanes[9];
    } cases[] = {
        {"H.H", {5}},    {">..", {2}},       {".<.", {1}},
        {"R..", {4}},    {"..L", {1}},       {"b..", {1, 2}},
        {"..d", {4, 2}}, {"B..", {1, 2, 4}}, {"..D", {4, 2, 1}},
        {".F.", {0, 2}}, {".M.", {6}},       {"W..", {1, 1, 1, 1, 1, 1, 1, 1}},
        {".w.", {2, 2}}, {"X..", {0, 0, 3}}, {".O.", {0, 0, 5}},
        {".?.", {7}},    {"cpo", {0}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int lane = 0; lane < RABBIT_LANES; lane++) {
            struct match *match = start_with_rows(1, "", cases[i].row);
            struct rabbit_player *rabbit = &state_of(match)->rabbits[0];
            rabbit->lane = lane;
            for (int beat = 0; beat < COUNT_OF(cases[i].lanes); beat++) {
                wait_until(match, 119 + 30 * beat);
                rabbit->lives = 3;
                rabbit->invulnerable_left = 0;
                wait_until(match, 120 + 30 * beat);
                if ((rabbit->lives == 2) != (cases[i].lanes[beat] >> lane & 1)) {
                    fail_msg("%s in lane %d on beat %d", cases[i].row, lane, beat);
                }
            }
            match_destroy(match);
        }
    }
}

TEST(a_seeker_follows_until_its_last_beat) {
    for (int hop_at = 90; hop_at <= 91; hop_at++) {
        struct match *match = start_with_rows(1, "", ".?.");
        press_at(match, hop_at, HELD_LEFT);
        wait_until(match, 130);
        assert_int_equal(state_of(match)->rabbits[0].lives, hop_at == 90 ? 2 : 3);
        match_destroy(match);
    }
}

TEST(only_a_dodge_in_the_last_sixth_of_a_second_is_close) {
    static const int cases[][3] = {{109, 0, 10}, {110, 1, 40}, {120, 1, 40}, {121, 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct match *match = start_with_rows(1, "", ".H.");
        press_at(match, cases[i][0], HELD_LEFT);
        wait_until(match, 130);
        assert_int_equal(state_of(match)->rabbits[0].chain, cases[i][1]);
        assert_int_equal(state_of(match)->rabbits[0].score, cases[i][2]);
        match_destroy(match);
    }
}

TEST(safe_rows_lower_the_multiplier_and_a_hit_ends_it_while_the_tiger_gloats) {
    struct match *match = start_with_rows(1, "", "H.. H.. H.. H.. H.. .H.");
    struct rabbit_deluxe_state *state = state_of(match);
    state->rabbits[0].chain = 99;
    wait_until(match, 239);
    assert_int_equal(rabbit_chain_multiplier(&state->rabbits[0]), TOP_MULTIPLIER);
    wait_until(match, 240);
    assert_int_equal(rabbit_chain_multiplier(&state->rabbits[0]), TOP_MULTIPLIER - 1);
    wait_until(match, 270);
    assert_int_equal(state->rabbits[0].chain, 0);
    assert_int_equal(rabbit_tiger_mood(state, match->content, 0), TIGER_GLOATING);
    match_destroy(match);
}

TEST(a_carrot_is_thrown_by_up_or_by_the_burrows_own_button_and_smashes_its_lane) {
    static const struct {
        unsigned held;
        bool throws;
    } cases[] = {{HELD_UP, true},    {HELD_BUTTON2, true},         {HELD_BUTTON4, true},
                 {HELD_DOWN, false}, {HELD_UP | HELD_LEFT, false}, {HELD_BUTTON1, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct match *match = start_with_rows(1, "", ".c. HH. .H. M..");
        struct rabbit_deluxe_state *state = state_of(match);
        wait_until(match, 120);
        assert_int_equal(state->rabbits[0].carrots, 1);
        state->boards[0].tiger.lane = 1;
        press_at(match, 125, cases[i].held);
        wait_until(match, 125 + SHOT_TICKS);
        assert_int_equal(state->rabbits[0].carrots, !cases[i].throws);
        // The hammer in the next lane and the mallet are left.
        assert_int_equal(state->boards[0].drop_count, cases[i].throws ? 2 : 4);
        match_destroy(match);
    }
}

TEST(the_burrows_own_button_wastes_no_carrot_while_the_tiger_is_elsewhere) {
    struct match *match = start_with_rows(1, "", "-");
    state_of(match)->rabbits[0].carrots = 1;
    state_of(match)->boards[0].tiger.lane = 0;
    press_at(match, 5, HELD_BUTTON2);
    assert_int_equal(state_of(match)->rabbits[0].carrots, 1);
    match_destroy(match);
}

static void hit_the_tiger(struct match *match) {
    struct rabbit_deluxe_state *state = state_of(match);
    state->boards[0].shots[0] = (struct rabbit_shot){0, state->boards[0].tiger.lane, 1};
    matches_hold(match, 1, 0, 0);
}

TEST(three_carrots_enrage_the_tiger_which_doubles_points_for_a_while) {
    struct match *match = start_with_rounds(
        1, "",
        "stage village\ntitle T\ntune village 30 3\nwave 99\nrows -\nwave 9 rage\nrows H.H\n");
    struct rabbit_deluxe_state *state = state_of(match);
    for (int hit = 1; hit <= ANGER_LIMIT; hit++) {
        assert_int_equal(rabbit_tiger_mood(state, match->content, 0), TIGER_SLY);
        hit_the_tiger(match);
        wait_until(match, 30 * hit);
    }
    assert_int_equal(rabbit_tiger_mood(state, match->content, 0), TIGER_RAGING);
    assert_int_equal(state->boards[0].drop_count, 2);
    hit_the_tiger(match);
    assert_int_equal(state->rabbits[0].score, 3 * 50 + 100);
    wait_until(match, 90 + 12 * 30);
    assert_int_equal(rabbit_tiger_mood(state, match->content, 0), TIGER_SLY);
    match_destroy(match);
}

TEST(a_boss_guards_then_takes_treble_damage_when_tired_and_falls_after_its_last_phase) {
    struct match *match = start_deluxe((struct match_setup){.players = 1}, "stage=4");
    struct rabbit_deluxe_state *state = state_of(match);
    const struct rabbit_deluxe_content *content = match->content;
    rabbit_begin_round(state, content, state->round + 1);
    assert_string_equal(match_game_progress(match).boss, "general");
    matches_hold(match, BOSS_ENTRANCE_TICKS + 1, 0, 0);
    int phases_seen = 0;
    int damages_seen = 0;
    while (state->step == STEP_PLAY) {
        enum wave_kind wave = rabbit_wave(state, content)->kind;
        int health = state->boss_health;
        int damage = wave == WAVE_LESSON ? 0 : wave == WAVE_TIRED ? 3 : 1;
        phases_seen |= 1 << state->boss_phase;
        state->rabbits[0].invulnerable_left = 999;
        hit_the_tiger(match);
        if (health > damage) {
            assert_int_equal(state->boss_health, health - damage);
            damages_seen |= 1 << damage;
        }
        matches_hold(match, state->step == STEP_PLAY ? 99 : 0, 0, 0);
    }
    assert_int_equal(phases_seen, 3);
    assert_int_equal(damages_seen, 1 | 2 | 8);
    assert_int_equal(state->step, STEP_DEFEAT);
    assert_null(match_game_progress(match).boss);
    match_destroy(match);
}

static bool wins_tiger_tamer(struct match *match, int player) {
    const struct medal *medal = &rabbit_medals[3];
    assert_string_equal(medal->id, "tiger_tamer");
    struct events none = {.count = 0};
    return medal->is_won(&(struct medal_tick){state_of(match), match->content, &none, player});
}

TEST(a_friend_who_joins_after_the_boss_has_fallen_wins_no_medal_for_it) {
    struct match *match = start_deluxe((struct match_setup){.players = 1}, "stage=4");
    struct rabbit_deluxe_state *state = state_of(match);
    rabbit_begin_round(state, match->content, state->round + 1);
    while (state->step != STEP_DEFEAT) {
        assert_false(wins_tiger_tamer(match, 0));
        state->boss_health = 0;
        matches_hold(match, 1, 0, 0);
    }
    assert_true(wins_tiger_tamer(match, 0));
    matches_hold(match, 1, 0, HELD_START);
    assert_int_equal(state->players, 2);
    assert_false(wins_tiger_tamer(match, 1));
    match_destroy(match);
}

TEST(a_bonus_round_pays_for_all_its_treats_in_a_tally_that_a_press_skips) {
    struct match *match = start_with_rounds(1, "",
                                            "stage village\ntitle T\ntune village 30 3\nwave 1\n"
                                            "bonus treasury\ntitle B\ntune fortune 15 5\nwave 3\n"
                                            "rows .o. .e. .i.\n");
    struct rabbit_deluxe_state *state = state_of(match);
    rabbit_begin_round(state, match->content, 1);
    while (state->step == STEP_PLAY) {
        matches_hold(match, 1, 0, 0);
    }
    assert_int_equal(state->rabbits[0].score, 2 * (10 + 50 + 100) + 5000);
    press_at(match, TALLY_SKIP_TICKS - 2, HELD_BUTTON1);
    assert_false(state->over);
    press_at(match, TALLY_SKIP_TICKS, HELD_BUTTON1);
    assert_true(state->cleared);
    match_destroy(match);
}

TEST(a_friend_joins_at_any_time_and_plays_on_when_player_1_is_out) {
    struct match *match = start_with_rows(1, "", ".H.");
    struct rabbit_deluxe_state *state = state_of(match);
    state->rabbits[0].lives = 1;
    state->rabbits[0].score = 70;
    assert_true(match_status(match).can_join[1] && !match_status(match).can_join[0]);
    matches_hold(match, 50, 0, HELD_START);
    matches_hold(match, 1, 0, HELD_LEFT);
    wait_until(match, 130);
    assert_int_equal(state->rabbits[1].lives, 3);
    assert_false(match_status(match).over);
    assert_true(match_status(match).can_join[0] && !match_status(match).can_join[1]);
    matches_hold(match, 1, HELD_START, 0);
    assert_int_equal(state->rabbits[0].lives, 3);
    assert_int_equal(state->rabbits[0].score, 0);
    match_destroy(match);
}

TEST(in_a_duel_four_close_dodges_send_three_hammers_and_the_last_rabbit_wins) {
    struct match *match =
        start_with_rows(2, "mode=duel", "H.. - H.. - H.. - H.. - - - - - - - - -");
    struct rabbit_deluxe_state *state = state_of(match);
    state->rabbits[1].lives = 1;
    state->rabbits[1].score = 9999;
    for (int dodge = 0; dodge < DODGES_PER_VOLLEY; dodge++) {
        assert_int_equal(state->boards[1].incoming, 0);
        press_at(match, 100 + 60 * dodge, HELD_LEFT);
        press_at(match, 116 + 60 * dodge, HELD_RIGHT);
        wait_until(match, 120 + 60 * dodge);
    }
    wait_until(match, 385);
    assert_int_equal(state->boards[0].drop_count, 0);
    assert_int_equal(state->boards[1].drop_count, 3);
    assert_true(state->boards[1].drops[0].sent);
    wait_until(match, 400);
    assert_int_equal(match_status(match).winner, 1);
    assert_false(match_status(match).can_join[1]);
    assert_null(match_continue_options(match));
    match_destroy(match);
}

TEST(in_a_duel_each_player_touches_their_own_half_of_the_field) {
    struct match *match = start_with_rows(2, "mode=duel", "-");
    struct controls controls[MAX_PLAYERS] = {{.touching = true, .touch_x = TOUCH_FULL * 45 / 100},
                                             {.touching = true, .touch_x = TOUCH_FULL * 55 / 100}};
    struct events events;
    match_step(match, controls, &events);
    assert_int_equal(state_of(match)->rabbits[0].lane, 2);
    assert_int_equal(state_of(match)->rabbits[1].lane, 0);
    match_destroy(match);
}

TEST(a_lost_game_continues_at_its_stage_and_gives_advice) {
    struct match *match = start_deluxe((struct match_setup){.players = 1}, "stage=6");
    while (!match_finished(match)) {
        matches_hold(match, 60, 0, 0);
    }
    assert_contains(match_game_progress(match).advice, "Push up");
    g_autofree struct game_options *options = match_continue_options(match);
    struct match *next = matches_create((struct match_setup){options, .players = 1});
    assert_int_equal(match_game_progress(next).stage, 6);
    assert_int_equal(match_status(next).scores[0], 0);
    match_destroy(next);
    match_destroy(match);
}

static int count_strikes(const char *options) {
    struct match *match = start_deluxe((struct match_setup){.players = 1}, options);
    struct rabbit_deluxe_state *state = state_of(match);
    int strikes = 0;
    while (state->step == STEP_PLAY) {
        state->rabbits[0].invulnerable_left = 999;
        matches_hold(match, 30, 0, 0);
        strikes += rabbit_next_strike(&state->boards[0], 30, state->clock).time == state->clock;
    }
    match_destroy(match);
    return strikes;
}

TEST(easy_has_five_lives_and_hard_has_fewer_rests) {
    struct match *match = start_deluxe((struct match_setup){.players = 1}, "difficulty=easy");
    assert_int_equal(state_of(match)->rabbits[0].lives, 5);
    assert_true(count_strikes("difficulty=hard") > count_strikes("") + 5);
    match_destroy(match);
}

TEST(the_best_bot_meets_every_feature_and_reaches_the_ending) {
    struct match *match = start_deluxe(
        (struct match_setup){.players = 1, .seed = 1, .computer = {true}, SKILL_BEST}, "");
    uint64_t features = 0;
    while (!match_status(match).over) {
        matches_hold(match, 10, 0, 0);
        features |= match_game_progress(match).features;
        assert_null(match->rule_set->rules->check_invariants(state_of(match), match->content));
    }
    for (int i = 0; match->rule_set->features[i]; i++) {
        if (!(features >> i & 1)) {
            fail_msg("%s never came", match->rule_set->features[i]);
        }
    }
    assert_true(match_game_progress(match).cleared);
    assert_int_equal(match_game_progress(match).stage, RABBIT_STAGES);
    assert_null(match_continue_options(match));
    match_destroy(match);
}

static void beat_boss_until(struct match *match, enum round_step step) {
    while (state_of(match)->step != step) {
        state_of(match)->boss_health = 0;
        matches_hold(match, 1, 0, 0);
    }
}

TEST(a_friend_has_a_rounds_bonus_only_if_they_played_in_it) {
    for (enum round_step step = STEP_PLAY; step <= STEP_TALLY; step++) {
        struct match *match = start_deluxe((struct match_setup){.players = 1}, "stage=4");
        struct rabbit_deluxe_state *state = state_of(match);
        rabbit_begin_round(state, match->content, state->round + 1);
        beat_boss_until(match, step);
        matches_hold(match, 1, 0, HELD_START);
        beat_boss_until(match, STEP_TALLY);
        int shown = 0;
        for (enum tally_item item = 0; item < TALLY_ITEMS; item++) {
            shown += rabbit_tally_entry(state, match->content, 1, item).points;
        }
        assert_true(state->rabbits[0].score > 0);
        assert_int_equal(state->rabbits[1].score, shown);
        assert_int_equal(shown, step == STEP_PLAY ? state->rabbits[0].score : 0);
        matches_hold(match, TALLY_TICKS, 0, 0);
        assert_false(state->rabbits[1].feats.came_late);
        match_destroy(match);
    }
}

RUN_TESTS(T(each_hazard_strikes_its_own_lanes_on_its_own_beats),
          T(a_seeker_follows_until_its_last_beat),
          T(only_a_dodge_in_the_last_sixth_of_a_second_is_close),
          T(safe_rows_lower_the_multiplier_and_a_hit_ends_it_while_the_tiger_gloats),
          T(a_carrot_is_thrown_by_up_or_by_the_burrows_own_button_and_smashes_its_lane),
          T(the_burrows_own_button_wastes_no_carrot_while_the_tiger_is_elsewhere),
          T(three_carrots_enrage_the_tiger_which_doubles_points_for_a_while),
          T(a_boss_guards_then_takes_treble_damage_when_tired_and_falls_after_its_last_phase),
          T(a_friend_who_joins_after_the_boss_has_fallen_wins_no_medal_for_it),
          T(a_bonus_round_pays_for_all_its_treats_in_a_tally_that_a_press_skips),
          T(a_friend_joins_at_any_time_and_plays_on_when_player_1_is_out),
          T(in_a_duel_four_close_dodges_send_three_hammers_and_the_last_rabbit_wins),
          T(in_a_duel_each_player_touches_their_own_half_of_the_field),
          T(a_lost_game_continues_at_its_stage_and_gives_advice),
          T(easy_has_five_lives_and_hard_has_fewer_rests),
          T(the_best_bot_meets_every_feature_and_reaches_the_ending),
          T(a_friend_has_a_rounds_bonus_only_if_they_played_in_it))
