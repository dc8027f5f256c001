// Tests each rule of the deluxe fighter through the controls, with its ladder and its practice.
#include "games/fighter/deluxe/fight.h"
#include "games/fighter/options.h"
#include "games/fighter/rules/deluxe/combat/contact.h"

static const struct deluxe_move *move_of(const struct fight *fight, const char *id) {
    int index = fighter_deluxe_find_move(fight_list(fight, 0), id);
    assert_int_not_equal(index, NO_MOVE);
    return &fight_list(fight, 0)->moves[index];
}

static void await_event(struct fight *fight, int event) {
    fight->seen = 0;
    for (int tick = 0; !fight_saw(fight, event); tick++) {
        assert_true(tick < 300);
        fight_hold(fight, 1, 0);
    }
}

// Returns the damage that an entry does to an opponent who holds `defence`.
static int damage_of(const char *fighter, const char *places, unsigned button, unsigned defence) {
    FIGHT fight = fight_between(fighter, "koji", 40);
    fight_place(&fight, 40, true);
    fight.one->meter = METER_STOCK;
    fight.other = defence;
    fight_enter(&fight, places, 1, button);
    fight_hold(&fight, 320, 0);
    return fight_damage(&fight, 1);
}

TEST(motions_are_read_from_a_worn_stick_and_a_slow_hand) {
    static const struct {
        const char *fighter, *places;
        int ticks;
        const char *move;
    } cases[] = {
        {"koji", "236", 1, "wok_fire.light"},
        {"koji", "236", 6, "wok_fire.light"},
        {"koji", "26", 4, "wok_fire.light"},
        {"koji", "2365", 4, "wok_fire.light"},
        {"koji", "2369", 3, "wok_fire.light"},
        {"koji", "1236", 3, "wok_fire.light"},
        {"koji", "6666666236", 3, "wok_fire.light"},
        {"koji", "623", 6, "rising_wok.light"},
        {"koji", "6523", 3, "rising_wok.light"},
        {"koji", "5626", 3, "rising_wok.light"},
        {"koji", "6323", 3, "rising_wok.light"},
        {"koji", "214", 5, "starter.light"},
        {"koji", "24", 4, "starter.light"},
        {"koji", "236236", 5, "banquet"},
        {"koji", "2626", 5, "banquet"},
        {"oskar", "63214", 5, "crane.light"},
        {"oskar", "624", 5, "crane.light"},
        {"koji", "236", 30, "light"},
        {"koji", "16", 3, "light"},
        {"koji", "63", 3, "low_light"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FIGHT fight = fight_between(cases[i].fighter, "koji", 600);
        fight.one->meter = METER_STOCK;
        fight_enter(&fight, cases[i].places, cases[i].ticks, LIGHT_BUTTON);
        assert_string_equal(fight_move(&fight, 0), cases[i].move);
    }
}

TEST(the_special_button_does_a_little_less) {
    static const char *const entries[][3] = {
        {"koji", "236", "5"},   {"koji", "623", "2"},  {"koji", "214", "6"},
        {"mira", "623", "6"},   {"oskar", "624", "2"}, {"oskar", "236236", "4"},
        {"wen", "236236", "4"},
    };
    for (int i = 0; i < COUNT_OF(entries); i++) {
        int full = damage_of(entries[i][0], entries[i][1], LIGHT_BUTTON, 0);
        int easy = damage_of(entries[i][0], entries[i][2], SPECIAL_BUTTON, 0);
        assert_true(full > 0);
        assert_in_range(easy * 100 / full, 75, 82);
    }
}

TEST(a_block_must_be_at_the_right_height_and_does_not_stop_a_grab) {
    assert_int_equal(damage_of("koji", "5", HEAVY_BUTTON, RIGHT), 0);
    assert_int_equal(damage_of("koji", "2", HEAVY_BUTTON, RIGHT | DOWN), 0);
    assert_true(damage_of("koji", "2", HEAVY_BUTTON, RIGHT) > 0);
    assert_true(damage_of("oskar", "624", LIGHT_BUTTON, RIGHT | DOWN) > 100);
    assert_in_range(damage_of("koji", "236", LIGHT_BUTTON, RIGHT), 1, 15);
    for (int low = 0; low < 2; low++) {
        FIGHT fight = fight_between("koji", "koji", 0);
        fight_place(&fight, 120, true);
        fight.other = RIGHT | (low ? DOWN : 0);
        fight_enter(&fight, "6", 1, HEAVY_BUTTON);
        assert_string_equal(fight_move(&fight, 0), "command");
        await_event(&fight, low ? DELUXE_HIT : DELUXE_BLOCKED);
    }
}

TEST(a_blow_from_a_hop_is_an_overhead_only_on_the_way_down) {
    for (int wait = 0; wait <= 16; wait += 16) {
        FIGHT fight = fight_between("koji", "koji", 0);
        fight_place(&fight, 0, true);
        fight.other = RIGHT | DOWN;
        fight_hold(&fight, 1, UP);
        fight_hold(&fight, SQUAT_TICKS + wait, 0);
        fight_enter(&fight, "5", 1, LIGHT_BUTTON);
        await_event(&fight, wait > 0 ? DELUXE_HIT : DELUXE_BLOCKED);
    }
}

TEST(a_super_costs_a_stock_and_freezes_play) {
    FIGHT fight = fight_between("koji", "mira", 100);
    fight.one->meter = METER_STOCK - 1;
    fight_enter(&fight, "4", 1, SPECIAL_BUTTON);
    assert_string_equal(fight_move(&fight, 0), "wok_fire.light");
    fight_hold(&fight, 90, 0);
    assert_true(fight_saw(&fight, DELUXE_STOCK_GAINED));
    int meter = fight.one->meter;
    fight_enter(&fight, "4", 1, SPECIAL_BUTTON);
    int clock = fight.state->time_left;
    fight_hold(&fight, SUPER_FREEZE_TICKS, 0);
    assert_true(fight.state->time_left == clock && fight.one->age == 0);
    fight.two->health = 50;
    await_event(&fight, DELUXE_KNOCKED_OUT);
    assert_int_equal(fight.one->meter, meter - METER_STOCK);
    assert_int_equal(fight.two->combo, 1 + move_of(&fight, "banquet_finish")->hits);
    assert_true(fight.state->super_finish);
}

TEST(only_a_move_that_touched_can_be_cancelled_and_a_combo_scales) {
    FIGHT far = fight_between("koji", "koji", 500);
    fight_enter(&far, "5", 1, HEAVY_BUTTON);
    fight_hold(&far, 10, 0);
    fight_enter(&far, "236", 1, LIGHT_BUTTON);
    assert_string_equal(fight_move(&far, 0), "heavy");

    FIGHT near = fight_between("koji", "koji", 20);
    fight_enter(&near, "5", 1, HEAVY_BUTTON);
    await_event(&near, DELUXE_HIT);
    int first = fight_damage(&near, 1);
    assert_int_equal(first, move_of(&near, "heavy")->damage);
    fight_enter(&near, "236", 3, LIGHT_BUTTON);
    await_event(&near, DELUXE_HIT);
    assert_int_equal(near.two->combo, 2);
    assert_int_equal(fight_damage(&near, 1) - first,
                     move_of(&near, "wok_fire.light")->damage * 88 / 100);
}

TEST(a_daring_move_pays_once_a_round) {
    FIGHT fight = fight_between("koji", "koji", 20);
    fight.state->first_hit_made = true;
    int points[2];
    for (int sweep = 0; sweep < COUNT_OF(points); sweep++) {
        int before = fight.state->scores[0];
        fight_place(&fight, 20, false);
        fight_enter(&fight, "2", 1, HEAVY_BUTTON);
        fight_hold(&fight, 150, 0);
        points[sweep] = fight.state->scores[0] - before;
    }
    assert_true(points[1] > 0 && points[0] > 10 * points[1]);
}

TEST(a_counter_hit_does_more) {
    FIGHT fight = fight_between("koji", "koji", 20);
    fight.other = HEAVY_BUTTON;
    fight_enter(&fight, "5", 1, LIGHT_BUTTON);
    await_event(&fight, DELUXE_COUNTER_HIT);
    assert_int_equal(fight_damage(&fight, 1), move_of(&fight, "light")->damage * 125 / 100);
}

TEST(a_throw_goes_either_way_and_can_be_escaped) {
    for (int delay = 0; delay <= 30; delay += 10) {
        FIGHT fight = fight_between("koji", "koji", 0);
        bool backward = delay == 30;
        fight_enter(&fight, backward ? "4" : "6", 1, HEAVY_BUTTON);
        fight_hold(&fight, 3, backward ? LEFT : 0);
        assert_int_equal(fight.two->action, BODY_HELD);
        fight_hold(&fight, delay, 0);
        fight.other = LIGHT_BUTTON;
        fight_hold(&fight, 80, 0);
        assert_int_equal(fight_saw(&fight, DELUXE_ESCAPED), delay < 20);
        assert_int_equal(fight_damage(&fight, 1) == 0, delay < 20);
        assert_int_equal(fight.two->x < fight.one->x, backward);
    }
}

TEST(a_roll_passes_blows_and_bodies_but_not_grabs) {
    for (int grabs = 0; grabs < 2; grabs++) {
        FIGHT fight = fight_between("koji", "oskar", 30);
        fight.other = grabs ? DOWN | SPECIAL_BUTTON : HEAVY_BUTTON;
        // The two buttons need not come on the same tick.
        fight_hold(&fight, 1, LIGHT_BUTTON);
        fight_hold(&fight, 1, LIGHT_BUTTON | HEAVY_BUTTON);
        assert_int_equal(fight.one->action, BODY_ROLL);
        fight_hold(&fight, ROLL_TICKS, 0);
        assert_int_equal(fight_saw(&fight, DELUXE_GRABBED), grabs);
        assert_true(grabs || (fight.one->x > fight.two->x && fight_damage(&fight, 0) == 0));
    }
}

TEST(a_roll_out_of_a_block_costs_a_stock) {
    for (int stocks = 0; stocks < 2; stocks++) {
        FIGHT fight = fight_between("koji", "koji", 0);
        fight.two->meter = stocks * METER_STOCK;
        fight.other = RIGHT | DOWN;
        fight_enter(&fight, "5", 1, HEAVY_BUTTON);
        await_event(&fight, DELUXE_BLOCKED);
        fight.other |= ROLL_BUTTON;
        fight_hold(&fight, 13, 0);
        assert_int_equal(fight.two->action, stocks ? BODY_ROLL : BODY_LOW_BLOCK);
        assert_true(fight.two->meter < METER_STOCK);
    }
}

static int height_of_jump(int ticks) {
    FIGHT fight = fight_between("koji", "koji", 600);
    int top = 0;
    for (int tick = 0; tick < 50; tick++) {
        fight_hold(&fight, 1, tick < ticks ? UP : 0);
        top = MAX(top, -fight.one->y / SUBUNITS);
    }
    return top;
}

TEST(a_tap_hops_and_two_taps_run) {
    assert_in_range(height_of_jump(SQUAT_TICKS), 100, height_of_jump(SQUAT_TICKS + 1) / 2);
    FIGHT fight = fight_between("koji", "koji", 600);
    fight_enter(&fight, "656", 4, 0);
    assert_int_equal(fight.one->action, BODY_RUN);
    fight_enter(&fight, "5454", 4, 0);
    assert_int_equal(fight.one->action, BODY_BACKSTEP);
}

TEST(a_press_rises_quickly_except_from_a_sweep) {
    for (int swept = 0; swept < 2; swept++) {
        FIGHT fight = fight_between("koji", "koji", 20);
        fight_enter(&fight, "2", 1, swept ? HEAVY_BUTTON : SPECIAL_BUTTON);
        await_event(&fight, DELUXE_FLOORED);
        fight.other = LIGHT_BUTTON;
        fight_hold(&fight, 2, 0);
        assert_int_equal(fight.two->action, swept ? BODY_DOWN : BODY_QUICK_RISE);
    }
}

// Returns how many heavy blows in a row bring the event about.
static int blows_until(int event, unsigned defence) {
    FIGHT fight = fight_between("koji", "koji", 0);
    fight.other = defence;
    int blows = 0;
    for (; !fight_saw(&fight, event) && blows < 20; blows++) {
        fight_place(&fight, 20, true);
        fight_enter(&fight, "5", 1, HEAVY_BUTTON);
        fight_hold(&fight, fight.two->daze == GAUGE_FULL ? 150 : 48, 0);
    }
    return blows;
}

TEST(many_hits_make_a_fighter_dizzy_and_many_blocks_break_the_guard) {
    assert_in_range(blows_until(DELUXE_DIZZIED, 0), 5, 9);
    assert_in_range(blows_until(DELUXE_GUARD_BROKE, RIGHT), 5, 9);
    FIGHT fight = fight_between("koji", "koji", 0);
    fight.two->guard = fight.two->daze = GAUGE_FULL - 1;
    fight_hold(&fight, 6 * TICKS_PER_SECOND, 0);
    assert_true(fight.two->guard == 0 && fight.two->daze == 0);
}

TEST(only_a_juggling_move_hits_someone_who_falls_and_only_so_often) {
    static const struct {
        const char *places;
        int juggles;
        bool hits;
    } cases[] = {{"5", 0, false}, {"623", JUGGLE_LIMIT - 1, true}, {"623", JUGGLE_LIMIT, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FIGHT fight = fight_between("koji", "koji", 0);
        deluxe_begin(fight.two, BODY_FALL);
        fight.two->y = -150 * SUBUNITS;
        fight.two->vy = -400;
        fight.two->juggles = cases[i].juggles;
        fight_enter(&fight, cases[i].places, 1, LIGHT_BUTTON);
        fight_hold(&fight, 20, 0);
        assert_int_equal(fight_saw(&fight, DELUXE_HIT), cases[i].hits);
    }
}

TEST(each_fighters_own_specials_do_their_jobs) {
    FIGHT koji = fight_between("koji", "mira", 200);
    koji.other = UP | LEFT;
    fight_hold(&koji, 24, 0);
    koji.other = HEAVY_BUTTON;
    fight_enter(&koji, "623", 1, LIGHT_BUTTON);
    fight_hold(&koji, 30, 0);
    assert_true(fight_damage(&koji, 0) == 0 && fight_damage(&koji, 1) > 0);

    FIGHT mira = fight_between("mira", "koji", 50);
    mira.other = RIGHT | DOWN;
    fight_enter(&mira, "623", 1, HEAVY_BUTTON);
    fight_hold(&mira, 50, 0);
    assert_true(mira.one->x > mira.two->x);

    FIGHT oskar = fight_between("oskar", "koji", 100);
    oskar.other = HEAVY_BUTTON;
    fight_enter(&oskar, "6", 1, SPECIAL_BUTTON);
    fight_hold(&oskar, 40, 0);
    assert_true(fight_saw(&oskar, DELUXE_ABSORBED) && oskar.two->action == BODY_FALL);

    for (int low = 0; low < 2; low++) {
        FIGHT wen = fight_between("wen", "koji", 50);
        wen.other = HEAVY_BUTTON | (low ? DOWN : 0);
        fight_enter(&wen, "2", 1, SPECIAL_BUTTON);
        fight_hold(&wen, 80, 0);
        assert_true(fight_damage(&wen, low) == 0 && fight_damage(&wen, !low) > 0);
    }
    FIGHT trap = fight_between("wen", "koji", 500);
    fight_enter(&trap, "6", 1, SPECIAL_BUTTON);
    fight_hold(&trap, 60, 0);
    trap.other = LEFT;
    await_event(&trap, DELUXE_HIT);
    assert_int_equal(trap.two->action, BODY_FALL);
}

TEST(a_trap_goes_out_when_its_owner_is_hit) {
    FIGHT fight = fight_between("wen", "koji", 600);
    fight_enter(&fight, "6", 1, SPECIAL_BUTTON);
    fight_hold(&fight, 30, 0);
    assert_true(fight.one->shots[1].live);
    fight.other = SPECIAL_BUTTON;
    await_event(&fight, DELUXE_HIT);
    assert_false(fight.one->shots[1].live);
}

TEST(two_shots_burst_each_other) {
    FIGHT fight = fight_between("koji", "koji", 600);
    fight.other = SPECIAL_BUTTON;
    fight_enter(&fight, "5", 1, SPECIAL_BUTTON);
    fight_hold(&fight, 120, 0);
    assert_true(fight_saw(&fight, DELUXE_SHOT_BURST) && !fight_saw(&fight, DELUXE_HIT));
}

TEST(the_fighters_cross_the_arena_and_stay_on_one_screen) {
    FIGHT fight = fight_between("koji", "koji", 100);
    fight.other = RIGHT;
    fight_hold(&fight, 200, LEFT);
    assert_int_equal(fight.two->x - fight.one->x, WIDEST_GAP * SUBUNITS);
    fight_hold(&fight, 400, RIGHT);
    assert_int_equal(fight.two->x, WALL_X);
}

TEST(random_controls_break_no_invariant) {
    static const char *const ids[] = {"koji", "mira", "oskar", "wen", "baron"};
    for (int pair = 0; pair < 25; pair++) {
        FIGHT fight = fight_between(ids[pair / 5], ids[pair % 5], 100);
        struct rng rng = rng_seeded(pair, 'T');
        struct controls controls[MAX_PLAYERS] = {0};
        for (int tick = 0; tick < 8000; tick++) {
            controls[tick % 2].held ^= 1U << rng_below(&rng, 14) & 0xff;
            fight.state->bodies[tick % 2].meter |= tick % 301 == 0 ? 1024 : 0;
            fight.state->bodies[tick % 2].meter %= METER_FULL + 1;
            fight_step(&fight, controls);
        }
        assert_true(fight_saw(&fight, DELUXE_HIT) && fight_saw(&fight, DELUXE_FLOORED));
    }
}

static void knock_out(struct fight *fight, int loser) {
    fight_await(fight, DELUXE_FIGHT);
    fight_place(fight, 0, false);
    fight->state->bodies[loser].health = 1;
    fight->other = loser == 0 ? LIGHT_BUTTON : 0;
    fight_hold(fight, 1, loser == 1 ? LIGHT_BUTTON : 0);
    fight->other = 0;
    fight_await(fight, DELUXE_FINISH);
}

TEST(the_ladder_is_three_rivals_a_bonus_round_a_double_and_a_boss) {
    static const char *const opponents[] = {"oskar", "wen", "koji", "mira", "baron"};
    FIGHT fight = fight_start((struct match_setup){.players = 1, .seed = 1}, "fighter1=mira");
    for (int bout = 0; bout < DELUXE_BOUT_COUNT; bout++) {
        fight_await(&fight, DELUXE_VERSUS);
        assert_string_equal(fight.content->characters[fight.state->fighters[1]]->id,
                            opponents[bout]);
        assert_int_equal(match_game_progress(fight.match).stage, bout + 1);
        fight_await(&fight, bout == BOSS_BOUT ? DELUXE_ENTRANCE : DELUXE_CALL);
        assert_int_equal(match_game_progress(fight.match).boss != NULL, bout == BOSS_BOUT);
        knock_out(&fight, 1);
        assert_false(fight.state->enraged);
        fight_await(&fight, bout == BOSS_BOUT ? DELUXE_RAGE : DELUXE_CALL);
        int score = fight.state->scores[0];
        knock_out(&fight, 1);
        // A challenge from here on must lose no points, and must not take the ending away.
        assert_true(fight.state->scores[0] > score + fight.state->tally.points[TALLY_PERFECTS]);
        assert_int_equal(match_status(fight.match).winner, bout == BOSS_BOUT ? 1 : WINNER_NONE);
        fight_await(&fight, DELUXE_TALLY);
        assert_int_equal(fight.state->tally.counts[TALLY_PERFECTS], 2);
        assert_false(match_status(fight.match).over);
        fight_hold(&fight, TALLY_TICKS, 0);
        assert_int_equal(fight.state->bonus.playing, bout + 1 == DOUBLE_BOUT);
    }
    assert_true(match_game_progress(fight.match).cleared && match_status(fight.match).winner == 1);
    assert_null(match_continue_options(fight.match));
}

TEST(a_continue_meets_the_same_opponent_with_no_score) {
    FIGHT lost = fight_start((struct match_setup){.players = 1, .seed = 3}, "bonus=yes");
    fight_await(&lost, DELUXE_VERSUS);
    knock_out(&lost, 1);
    knock_out(&lost, 0);
    knock_out(&lost, 0);
    assert_int_equal(match_status(lost.match).winner, 2);
    g_autofree struct game_options *options = match_continue_options(lost.match);
    FIGHT again = fight_of(matches_create(
        (struct match_setup){options, lost.match->setup.library, .players = 1, .seed = 4}));
    assert_true(again.state->bout == DOUBLE_BOUT && again.state->scores[0] == 0);
    assert_memory_equal(again.state->fighters, lost.state->fighters, sizeof(lost.state->fighters));
}

TEST(the_boss_has_some_moves_only_in_his_second_phase) {
    for (int enraged = 0; enraged < 2; enraged++) {
        FIGHT fight = fight_start((struct match_setup){.players = 1, .seed = 1}, "bout=5");
        fight_await(&fight, DELUXE_FIGHT);
        fight.state->enraged = enraged;
        fight.two->meter = METER_FULL;
        fight.other = RIGHT | SPECIAL_BUTTON;
        fight_hold(&fight, 1, 0);
        assert_string_equal(fight_move(&fight, 1), enraged ? "blackout" : "neon_ring.light");
    }
}

TEST(the_clock_gives_the_round_to_the_greater_share_of_health) {
    FIGHT fight = fight_between("mira", "oskar", 300);
    fight.two->health -= 10;
    assert_true(fight.two->health > fight.one->health);
    fight_await(&fight, DELUXE_FINISH);
    assert_int_equal(fight.state->round_winner, 1);
}

TEST(a_melon_pays_and_a_firecracker_floors) {
    FIGHT fight = fight_start((struct match_setup){.players = 1, .seed = 1}, "bonus=yes");
    fight_await(&fight, DELUXE_FIGHT);
    for (int kind = TARGET_MELON; kind <= TARGET_FIRECRACKER; kind++) {
        fight_hold(&fight, 20, 0);
        fight.state->bonus.targets[TARGET_LIMIT - 1] =
            (struct bonus_target){kind, 150 * SUBUNITS, .y = -250 * SUBUNITS};
        fight_enter(&fight, "5", 1, LIGHT_BUTTON);
        await_event(&fight, DELUXE_TARGET_SMASHED);
    }
    assert_true(fight.one->action == BODY_FALL && fight.state->bonus.chain == 0);
    fight_await(&fight, DELUXE_TALLY);
    assert_int_equal(fight.state->tally.counts[TALLY_BEST_CHAIN], 2);
    assert_int_equal(fight.state->scores[0], 3 * (100 + 500 + 2 * 200));
    for (int i = 0; i < TARGET_LIMIT; i++) {
        assert_int_equal(fight.state->bonus.targets[i].kind, TARGET_NONE);
    }
}

static void tap(struct fight *fight, unsigned held, int times) {
    for (int i = 0; i < times; i++) {
        fight_hold(fight, 1, held);
        fight_hold(fight, 1, 0);
    }
}

// Returns a practice in which the dummy's mode has been chosen from the menu.
static struct fight practice_against(int dummy) {
    struct fight fight = fight_start((struct match_setup){.players = 1, .seed = 1},
                                     "practice=yes fighter1=koji fighter2=koji");
    tap(&fight, DOWN, PRACTICE_DUMMY);
    tap(&fight, RIGHT, dummy);
    tap(&fight, UP, PRACTICE_DUMMY);
    tap(&fight, LIGHT_BUTTON, 1);
    assert_true(!fight.state->practice.menu_open && fight.one->action == BODY_IDLE);
    fight_place(&fight, 20, false);
    return fight;
}

TEST(practice_shows_the_advantage_that_the_frame_data_gives) {
    for (int blocks = 0; blocks < 2; blocks++) {
        for (int heavy = 0; heavy < 2; heavy++) {
            FIGHT fight = practice_against(blocks ? DUMMY_BLOCKS : DUMMY_CROUCHES);
            const struct deluxe_move *move = move_of(&fight, heavy ? "heavy" : "low_light");
            fight_enter(&fight, heavy ? "5" : "2", 1, heavy ? HEAVY_BUTTON : LIGHT_BUTTON);
            fight_hold(&fight, 200, 0);
            assert_true(fight_saw(&fight, blocks ? DELUXE_BLOCKED : DELUXE_HIT));
            assert_true(fight.state->practice.has_advantage);
            assert_int_equal(fight.state->practice.advantage,
                             (blocks ? move->block_stun : move->stun) - move->active -
                                 move->recovery);
            assert_int_equal(fight_damage(&fight, 1), 0);
        }
    }
}

TEST(a_wary_dummy_blocks_what_is_not_a_combo) {
    FIGHT fight = practice_against(DUMMY_BLOCKS_AFTER_HIT);
    fight_hold(&fight, 60, 0);
    fight_enter(&fight, "5", 1, LIGHT_BUTTON);
    await_event(&fight, DELUXE_HIT);
    fight_hold(&fight, 24, 0);
    fight_enter(&fight, "5", 1, HEAVY_BUTTON);
    await_event(&fight, DELUXE_BLOCKED);
}

TEST(the_dummy_repeats_a_recording_from_either_side) {
    FIGHT fight = practice_against(DUMMY_STANDS);
    fight_hold(&fight, MENU_HOLD_TICKS + 1, LIGHT_BUTTON);
    assert_true(fight.state->practice.menu_open);
    tap(&fight, DOWN, PRACTICE_RECORD);
    tap(&fight, LIGHT_BUTTON, 1);
    fight_enter(&fight, "214", 2, HEAVY_BUTTON);
    assert_true(g_str_equal(fight_move(&fight, 1), "wok_fire.heavy") && fight.one->move == NO_MOVE);
    while (fight.state->practice.recording) {
        fight_hold(&fight, 1, 0);
    }
    fight.two->x = fight.one->x - 500 * SUBUNITS;
    fight_hold(&fight, 10, 0);
    assert_string_equal(fight_move(&fight, 1), "wok_fire.heavy");
}

TEST(a_trial_is_not_passed_by_moves_that_do_not_combine) {
    FIGHT fight = practice_against(DUMMY_STANDS);
    fight.state->practice.trial = 1;
    fight_enter(&fight, "5", 1, LIGHT_BUTTON);
    await_event(&fight, DELUXE_HIT);
    assert_int_equal(fight.state->practice.trial_step, 1);
    fight_hold(&fight, 30, 0);
    fight_enter(&fight, "5", 1, HEAVY_BUTTON);
    await_event(&fight, DELUXE_HIT);
    assert_true(fight.state->practice.trial_step == 0 && !fight.state->practice.trials_passed);
}

TEST(the_state_line_keeps_arcades_fields) {
    struct match *arcade = matches_start(&fighter_game, (struct match_setup){.players = 2}, "");
    g_autoptr(json_t) released = match_describe(arcade);
    match_destroy(arcade);
    FIGHT fight = fight_between("koji", "oskar", 300);
    fight.one->meter = METER_FULL / 2;
    fight_enter(&fight, "236", 1, HEAVY_BUTTON);
    g_autoptr(json_t) line = match_describe(fight.match);
    json_t *player = json_array_get(json_object_get(line, "players"), 0);
    const char *key;
    json_t *value;
    json_object_foreach (released, key, value) {
        assert_non_null(json_object_get(line, key));
    }
    json_object_foreach (json_array_get(json_object_get(released, "players"), 0), key, value) {
        assert_non_null(json_object_get(player, key));
    }
    assert_string_equal(json_string_value(json_object_get(player, "move")), "wok_fire.heavy");
    assert_int_equal(json_integer_value(json_object_get(player, "health")), 100);
    assert_float_equal(json_real_value(json_object_get(player, "meter")), 1.5, 0.1);
    assert_true(json_is_integer(json_object_get(player, "score")));
}

TEST(a_win_on_time_at_full_health_is_perfect_but_a_draw_is_not) {
    static const int cases[][3] = {{0, 10, 1}, {0, 0, 0}, {1, 50, 0}}; // Two damages, and perfects.
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FIGHT fight = fight_start((struct match_setup){.players = 1, .seed = 1}, "fighter1=mira");
        fight_await(&fight, DELUXE_FIGHT);
        fight.one->health -= cases[i][0];
        fight.two->health -= cases[i][1];
        fight.state->time_left = 1;
        fight_await(&fight, DELUXE_CHEER);
        assert_int_equal(fight.state->records[0].rounds, 1);
        assert_int_equal(fight.state->records[0].perfects, cases[i][2]);
        assert_int_equal(fight.state->tally.counts[TALLY_PERFECTS], cases[i][2]);
        assert_int_equal(deluxe_won_perfectly(fight.state, fight.content, 0), cases[i][2]);
    }
}

RUN_TESTS(T(motions_are_read_from_a_worn_stick_and_a_slow_hand),
          T(the_special_button_does_a_little_less),
          T(a_block_must_be_at_the_right_height_and_does_not_stop_a_grab),
          T(a_blow_from_a_hop_is_an_overhead_only_on_the_way_down),
          T(a_super_costs_a_stock_and_freezes_play),
          T(only_a_move_that_touched_can_be_cancelled_and_a_combo_scales),
          T(a_daring_move_pays_once_a_round), T(a_counter_hit_does_more),
          T(a_throw_goes_either_way_and_can_be_escaped),
          T(a_roll_passes_blows_and_bodies_but_not_grabs), T(a_roll_out_of_a_block_costs_a_stock),
          T(a_tap_hops_and_two_taps_run), T(a_press_rises_quickly_except_from_a_sweep),
          T(many_hits_make_a_fighter_dizzy_and_many_blocks_break_the_guard),
          T(only_a_juggling_move_hits_someone_who_falls_and_only_so_often),
          T(each_fighters_own_specials_do_their_jobs), T(a_trap_goes_out_when_its_owner_is_hit),
          T(two_shots_burst_each_other), T(the_fighters_cross_the_arena_and_stay_on_one_screen),
          T(random_controls_break_no_invariant),
          T(the_ladder_is_three_rivals_a_bonus_round_a_double_and_a_boss),
          T(a_continue_meets_the_same_opponent_with_no_score),
          T(the_boss_has_some_moves_only_in_his_second_phase),
          T(the_clock_gives_the_round_to_the_greater_share_of_health),
          T(a_melon_pays_and_a_firecracker_floors),
          T(practice_shows_the_advantage_that_the_frame_data_gives),
          T(a_wary_dummy_blocks_what_is_not_a_combo),
          T(the_dummy_repeats_a_recording_from_either_side),
          T(a_trial_is_not_passed_by_moves_that_do_not_combine),
          T(the_state_line_keeps_arcades_fields),
          T(a_win_on_time_at_full_health_is_perfect_but_a_draw_is_not))
