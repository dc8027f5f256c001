// Tests whose game it is, the owner's choices, the daily challenge and medals.
#include <string.h>

#include "cabinet/high_scores.h"
#include "cabinet/play/daily.h"
#include "config/values/initials.h"
#include "engine/replay/replay_file.h"
#include "gfx/ui/text.h"
#include "support/cabinet_driver.h"
#include "support/quest.h"
#include "support/small_games.h"
#include "support/testing.h"

#define QUEST "[menu]\nboot_into = quest\n"
#define CHARGING "[cabinet]\nfree_play = no\nprice = 50p\n"

enum {
    SECOND = TICKS_PER_SECOND,
    DAY = 24 * 60 * 60,
    NOON = 1780056000, // This is on 2026-05-29 in the time zones from -11 to +11.
};

static void score_and_lose(int points) {
    driver_hold_on(points, 0, HELD_BUTTON1);
    driver_press(0, QUEST_GO_OUT);
}

static void take_continue(void) {
    driver_wait_for("continue");
    driver_hold(SECOND, 0, 0);
    driver_press(0, HELD_START);
    driver_wait_for("play");
}

static const struct score *score_at(int index) {
    assert_in_range(index + 1, 1, store_scores(driver_store())->len);
    return store_scores(driver_store())->pdata[index];
}

// A bystander presses everything but coin, and the page and its cursor stay as they are.
static void assert_ignores(int panel, const char *page) {
    assert_page(page);
    g_autofree char *row = g_strdup(driver_text("row"));
    for (int control = 0; control <= CONTROL_START; control++) {
        driver_press(panel, 1U << control);
        assert_page(page);
        assert_string_equal(driver_text("row"), row);
    }
}

TEST(a_bystander_on_either_panel_changes_nothing_on_any_page_of_a_paid_game) {
    for (int side = 0; side < MAX_PLAYERS; side++) {
        driver_start_with(quest_games, QUEST CHARGING);
        driver_drop_coins(1);
        driver_press(side, HELD_BUTTON1);
        assert_ignores(!side, "help");
        driver_press(side, HELD_BUTTON1);
        assert_ignores(!side, "countdown");
        driver_wait_for("play");
        assert_ignores(!side, "play");
        assert_true(driver_shows("50p"));
        driver_press(side, HELD_START);
        assert_ignores(!side, "pause");
        driver_press(side, HELD_START);
        driver_wait_for("play");
        driver_hold_on(5, side, HELD_BUTTON1);
        driver_press(side, QUEST_GO_OUT);
        driver_wait_for("continue");
        driver_hold(SECOND, 0, 0);
        assert_ignores(!side, "continue");
        assert_true(driver_shows("\n9\nSTAGE") || driver_shows("\n8\nSTAGE"));
        driver_wait_for("name-entry");
        driver_hold(SECOND, 0, 0);
        assert_ignores(!side, "name-entry");
        driver_press(side, HELD_START);
        assert_string_equal(score_at(0)->name, "AAA");
    }
}

TEST(a_bystander_cannot_lay_the_pin_page_over_a_continue_or_a_name) {
    const unsigned chord = HELD_START | HELD_BUTTON1;
    driver_start_playing(quest_games, QUEST CHARGING "pin = 1234\n", 1, 0);
    score_and_lose(5);
    static const char *const pages[] = {"continue", "name-entry"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        driver_wait_for(pages[i]);
        driver_hold_on(4 * SECOND, 1, chord);
        assert_page(pages[i]);
    }
    driver_wait_for("over");
    driver_hold_on(4 * SECOND, 0, chord);
    assert_page("pin");
}

TEST(a_pin_that_is_not_given_leaves_the_countdown_and_the_top_ten_going) {
    driver_start_with(quest_games, QUEST CHARGING "pin = 1234\n");
    driver_drop_coins(1);
    driver_press(0, HELD_BUTTON1);
    static const char *const pages[] = {"countdown", "scores"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        driver_wait_for(pages[i]);
        driver_press_service();
        assert_page("pin");
        driver_press_service();
        assert_page(pages[i]);
        if (i == 0) {
            driver_wait_for("play");
            score_and_lose(5);
        }
    }
}

TEST(a_friend_who_is_out_can_neither_quit_nor_give_up_the_game) {
    driver_start_playing(quest_games, QUEST CHARGING, 2, 0);
    driver_press(1, HELD_START);
    driver_press(1, QUEST_GO_OUT);
    assert_ignores(1, "play");
    driver_press(0, HELD_START);
    assert_ignores(1, "pause");
    driver_press(0, HELD_START);
    driver_wait_for("play");
    driver_press(0, QUEST_GO_OUT);
    driver_wait_for("continue");
    driver_hold(SECOND, 0, 0);
    assert_ignores(1, "continue");
}

TEST(a_game_that_cannot_be_joined_tells_a_bystander_the_price_or_to_wait) {
    driver_start(ARCADE_RULES CHARGING "[menu]\nboot_into = dodger\n");
    driver_drop_coins(1);
    driver_press(0, HELD_BUTTON1);
    driver_wait_for("play");
    assert_ignores(1, "play");
    assert_true(driver_shows("50p"));
    driver_drop_coins(1);
    driver_hold(2 * SECOND, 0, 0);
    driver_press(1, HELD_START);
    assert_page("play");
    assert_true(driver_shows("Wait for the next game"));
    assert_int_equal(driver_number("credits"), 1);
}

TEST(a_challenge_without_a_credit_does_not_hold_the_match_up) {
    driver_start_with(small_games, CHARGING);
    driver_drop_coins(1);
    driver_choose("first");
    driver_pick("Alone");
    driver_wait_for("play");
    int tick = driver_number("match.tick");
    for (int press = 0; press < 10; press++) {
        driver_press(1, HELD_START);
    }
    assert_int_equal(driver_number("match.tick"), tick + 20);
}

TEST(whoever_pays_to_play_again_gets_the_game_on_their_own_panel) {
    driver_start_playing(quest_games, QUEST CHARGING, 2, 0);
    driver_press(0, QUEST_GO_OUT);
    driver_wait_for("over");
    driver_hold(SECOND, 0, 0);
    driver_press(1, HELD_BUTTON1);
    driver_wait_for("play");
    driver_hold_on(4, 1, HELD_BUTTON1);
    assert_int_equal(driver_number("match.players.0.score"), 4);
}

TEST(continues_run_out_and_a_new_game_has_them_all_again) {
    driver_start_playing(quest_games, QUEST "[quest]\ncontinues = 2\n", 0, 0);
    for (int left = 2; left > 0; left--) {
        assert_int_equal(driver_number("playthrough.continues_left"), left);
        driver_press(0, QUEST_GO_OUT);
        take_continue();
    }
    driver_press(0, QUEST_GO_OUT);
    driver_hold(SECOND, 0, 0);
    assert_page("over");
    assert_string_equal(driver_text("row"), "Play again");
    driver_press(0, HELD_BUTTON1);
    assert_int_equal(driver_number("playthrough.continues_left"), 2);
}

TEST(a_continue_stays_in_its_table_and_a_later_start_has_a_house_table) {
    driver_start_playing(quest_games, QUEST, 0, 0);
    driver_press(0, QUEST_CLEAR_STAGE);
    driver_press(0, QUEST_GO_OUT);
    take_continue();
    score_and_lose(5);
    driver_wait_for("scores");
    assert_string_equal(score_at(0)->table.difficulty, "normal");

    driver_start_playing(quest_games, QUEST "[quest]\nstage = 2\n", 0, 0);
    score_and_lose(5);
    driver_wait_for("scores");
    assert_string_equal(score_at(0)->table.difficulty, "normal-stage=2");
    assert_true(driver_shows("house rules"));
}

// Returns the ticks that a player who does nothing lasts.
static int last_with(struct game_options *options, const void *library, uint64_t *hash) {
    struct match *match =
        match_create(&(struct match_setup){options, library, 1, .seed = 1}, &(struct problems){0});
    while (!match_status(match).over && match->progress.tick < 600 * SECOND) {
        struct controls controls[MAX_PLAYERS] = {0};
        match_play_bots(match, controls);
        match_step(match, controls, &(struct events){0});
        assert_null(match->rule_set->rules->check_invariants(match_state(match), match->content));
    }
    int ticks = match->progress.tick;
    *hash = match_hash(match);
    match_destroy(match);
    return ticks;
}

TEST(lives_count_in_every_game_that_has_them_and_only_the_usual_number_is_standard) {
    struct collection *collection = collection_open(games, NULL);
    for (const struct game *const *game = games; *game; game++) {
        if (!setting_find((*game)->options, "lives")) {
            continue;
        }
        g_autofree struct game_options *options = game_options_create(*game);
        const void *library = collection_library(collection, *game);
        uint64_t usual_hash, hash;
        for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
            options->difficulty = difficulty;
            options->lives = 0;
            int ticks = last_with(options, library, &usual_hash);
            options->lives = game_rule_set(options)->standard_options[0].auto_values[difficulty];
            assert_int_equal(last_with(options, library, &hash), ticks);
            assert_int_equal(hash, usual_hash);
            assert_true(high_scores_is_standard(high_scores_table_of_options(options)));
        }
        // At the other difficulties, an idle tank's beacon falls before it has lost a life.
        options->difficulty = DIFFICULTY_NORMAL;
        options->lives = 0;
        int usual_ticks = last_with(options, library, &hash);
        options->lives = 1;
        assert_true(last_with(options, library, &hash) < usual_ticks);
        assert_string_equal(high_scores_table_of_options(options).difficulty, "normal-lives=1");
    }
    collection_close(collection);
}

// The fighter's opponent stands still, and loses.
static void win_duel(int panel) {
    driver_wait_for("play");
    for (int i = 0; i < 1000 && driver_is_on("play"); i++) {
        driver_hold_on(12, panel, panel ? HELD_LEFT : HELD_RIGHT);
        driver_hold_on(3, panel, HELD_BUTTON2);
    }
    assert_page("over");
    driver_hold(SECOND, 0, 0);
}

TEST(the_winner_stays_on_for_the_challengers_credit_until_the_limit) {
    driver_start(CHARGING "winner_stays_on = yes\nwin_limit = 2\n[menu]\nboot_into = fighter\n"
                          "[fighter]\nlives = 1\n");
    driver_drop_coins(2);
    driver_pick("2 players");
    win_duel(1);
    assert_true(driver_shows("WINNER STAYS ON"));
    assert_string_equal(driver_text("row"), "Next challenger");
    assert_ignores(0, "over");
    driver_hold(15 * SECOND, 0, 0);
    driver_drop_coins(1);
    driver_hold(15 * SECOND, 0, 0);
    driver_press(0, HELD_START);
    assert_page("lobby");
    win_duel(1);
    assert_int_equal(driver_number("credits"), 0);
    assert_true(driver_shows("2 WINS IN A ROW"));
    assert_string_equal(driver_text("row"), "Play again");
    driver_drop_coins(1);
    driver_press(1, HELD_START);
    assert_page("over");
    driver_drop_coins(1);
    driver_press(1, HELD_START);
    win_duel(1);
    assert_int_equal(driver_number("playthrough.wins"), 1);
}

TEST(a_single_game_cabinet_never_shows_the_menu_or_another_game) {
    driver_start_with(small_games,
                      "[menu]\nsingle_game = second\nboot_into = first\nsecond = no\n");
    assert_page("title");
    assert_false(driver_shows("menu"));
    struct rng rng = rng_seeded(1, 0);
    int attracts = 0;
    for (int action = 0; action < 1500; action++) {
        driver_press(rng_below(&rng, MAX_PLAYERS), 1U << rng_below(&rng, CONTROL_COUNT));
        driver_hold(rng_chance(&rng, 0.01) ? 120 * SECOND : 10, 0, 0);
        attracts += driver_is_on("attract");
        assert_false(driver_is_on("menu"));
        assert_string_equal(driver_text("selected"), "second");
    }
    assert_true(attracts > 0);
    assert_true(store_count(driver_store(), "plays.second") > 5);
}

TEST(a_list_of_initials_is_read_as_people_type_it) {
    assert_true(initials_are_refused("abc,X?Z / \"sos\"", "ABC"));
    assert_true(initials_are_refused("abc,X?Z / \"sos\"", "X.Z"));
    assert_true(initials_are_refused("abc,X?Z / \"sos\"", "505"));
    assert_false(initials_are_refused("abc,X?Z / \"sos\"", "ABD"));
    assert_false(initials_are_refused("none", "NON"));
    driver_start("[cabinet]\nrefused_initials = abc，def、ghi\n");
    assert_true(initials_are_refused(driver_settings()->cabinet.refused_initials, "DEF"));
    driver_start("[cabinet]\nrefused_initials = ABC, WXYZ\n");
    assert_true(driver_has_notice("is not three initials"));
}

static void reach_name_entry(const char *ini) {
    driver_start_playing(quest_games, ini, 0, 0);
    score_and_lose(5);
    driver_wait_for("name-entry");
    driver_hold(SECOND, 0, 0);
}

TEST(refused_initials_are_asked_for_again_and_never_saved) {
    for (int gives_up = 0; gives_up <= 1; gives_up++) {
        reach_name_entry(QUEST "[cabinet]\nrefused_initials = A?A\n");
        driver_press(0, HELD_START);
        assert_true(driver_shows("Please pick other initials"));
        driver_press(0, gives_up ? 0 : HELD_DOWN);
        driver_wait_for("scores");
        assert_string_equal(score_at(0)->name, gives_up ? "???" : "BAA");
    }
}

TEST(a_power_cut_keeps_the_score_and_the_letters_that_were_picked) {
    reach_name_entry(QUEST);
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    driver_cut_power(QUEST);
    assert_int_equal(score_at(0)->points, 5);
    assert_string_equal(score_at(0)->name, "B??");
}

TEST(a_player_who_never_moves_gets_no_new_best) {
    for (int deluxe = 0; deluxe <= 1; deluxe++) {
        driver_start(deluxe ? "[menu]\nboot_into = snake\n"
                            : ARCADE_RULES "[menu]\nboot_into = dodger\n");
        driver_press(0, HELD_BUTTON1);
        driver_wait_for("play");
        while (!driver_is_on("over")) {
            // The button keeps the game from being abandoned.
            driver_hold(1, driver_is_on("play") ? HELD_BUTTON6 : 0, 0);
            driver_hold(SECOND, 0, 0);
            assert_false(driver_is_on("name-entry") && driver_shows("NEW"));
        }
        assert_true(driver_number("match.players.0.score") > 0);
        assert_false(driver_shows("NEW BEST"));
        assert_int_equal(store_scores(driver_store())->len, !deluxe);
    }
}

static void play_daily(const char *ini, int64_t now) {
    driver_host.now = now;
    driver_restart(ini);
    driver_pick("Daily challenge");
    driver_wait_for("play");
}

static uint64_t seed_of(const struct score *score) {
    struct replay *replay = replay_parse(score->replay, quest_games, NULL);
    uint64_t seed = replay->seed;
    replay_destroy(replay);
    return seed;
}

TEST(the_daily_challenge_needs_the_clock_and_the_deluxe_rules) {
    driver_start("[menu]\nboot_into = snake\n");
    assert_false(driver_shows("Daily"));
    driver_host.now = NOON;
    driver_restart(ARCADE_RULES "[menu]\nboot_into = snake\n");
    assert_false(driver_shows("Daily"));
    driver_restart("[menu]\nboot_into = snake\n");
    driver_press(0, HELD_BUTTON3); // This ends the opening logo.
    assert_true(driver_shows("Be the first today!"));
}

TEST(a_day_has_one_seed_and_one_table_whatever_the_owner_has_set) {
    driver_start_with(quest_games, QUEST);
    play_daily(QUEST "[quest]\nstage = 3\n", NOON);
    assert_int_equal(driver_number("match.progress.stage"), 1);
    score_and_lose(9);
    driver_wait_for("over");
    driver_hold(SECOND, 0, 0);
    for (int day = 0; day <= 1; day++) {
        driver_host.now += day * DAY;
        driver_press(0, HELD_BUTTON1);
        driver_wait_for("play");
        score_and_lose(7);
        driver_wait_for("over");
        driver_hold(SECOND, 0, 0);
    }
    assert_string_equal(score_at(0)->table.difficulty, "daily-2026-05-29");
    assert_string_equal(score_at(1)->table.difficulty, "daily-2026-05-29");
    assert_string_equal(score_at(2)->table.difficulty, "daily-2026-05-30");
    assert_int_equal(seed_of(score_at(0)), seed_of(score_at(1)));
    assert_int_not_equal(seed_of(score_at(0)), seed_of(score_at(2)));
    driver_restart(QUEST);
    driver_press(0, HELD_BUTTON3); // This ends the opening logo.
    assert_true(driver_shows("Beat AAA: 7"));
}

TEST(only_a_week_of_daily_tables_is_kept) {
    driver_start_playing(quest_games, QUEST, 0, 0);
    score_and_lose(3);
    driver_wait_for("continue");
    struct score_table table = score_at(0)->table;
    for (int day = 10; day < 20; day++) {
        g_autofree char *name = g_strdup_printf("daily-2026-05-%d", day);
        table.difficulty = name;
        store_add_score(driver_store(), table, 5, "ABC", NULL, "{}");
    }
    play_daily(QUEST, NOON);
    score_and_lose(3);
    driver_wait_for("continue");
    assert_int_equal(store_scores(driver_store())->len, DAILY_KEPT_DAYS + 1);
    assert_string_equal(score_at(0)->table.difficulty, "daily-2026-05-14");
    assert_string_equal(score_at(DAILY_KEPT_DAYS)->table.difficulty, "normal");
}

TEST(a_medal_is_shown_when_won_and_kept_with_its_own_score) {
    driver_start_playing(quest_games, QUEST, 0, 0);
    driver_hold_on(9, 0, HELD_BUTTON1);
    assert_false(driver_shows("Perfect ten"));
    driver_hold_on(1, 0, HELD_BUTTON1);
    assert_true(driver_shows("Perfect ten"));
    assert_string_equal(driver_text("playthrough.medals.0.0"), "ten");
    driver_hold(5 * SECOND, 0, 0);
    assert_false(driver_shows("Perfect ten"));
    driver_press(0, QUEST_GO_OUT);
    take_continue();
    score_and_lose(3);
    driver_wait_for("continue");
    driver_cut_power(QUEST);
    assert_int_equal(score_at(0)->medals, 1);
    assert_int_equal(score_at(1)->medals, 0);
    driver_pick("High scores");
    driver_press(0, HELD_LEFT);
    assert_true(driver_shows("Perfect ten\nScore 10."));
    driver_press(0, HELD_RIGHT);
    assert_true(driver_shows("TOP TEN"));
}

TEST(a_friend_who_joins_late_wins_no_gold) {
    driver_start_playing(quest_games, QUEST, 0, 0);
    driver_press(0, QUEST_CLEAR_STAGE);
    driver_press(1, HELD_START);
    driver_hold_on(10, 1, HELD_BUTTON1);
    driver_hold_on(QUEST_STAGES, 0, QUEST_CLEAR_STAGE);
    assert_string_equal(driver_text("playthrough.medals.0.0"), "crown");
    assert_int_equal(driver_count("playthrough.medals.1"), 1);
    assert_string_equal(driver_text("playthrough.medals.1.0"), "ten");
}

static struct rect crown_box;

static void find_crown(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut) {
    (void)canvas, (void)size, (void)cut;
    crown_box = strcmp(text, "Crown") == 0 ? box : crown_box;
}

TEST(the_medal_for_the_ending_is_shown_under_its_captions) {
    driver_start_playing(quest_games, QUEST, 0, 0);
    for (int stage = 0; stage < QUEST_STAGES; stage++) {
        driver_press(0, QUEST_CLEAR_STAGE);
    }
    text_watch(find_crown);
    driver_draw(1280, 720);
    text_watch(NULL);
    assert_true(crown_box.y >= FOOTER_TOP);
    assert_in_range(rect_centre(crown_box).x, 600, 680);
}

RUN_TESTS(T(the_medal_for_the_ending_is_shown_under_its_captions),
          T(a_bystander_on_either_panel_changes_nothing_on_any_page_of_a_paid_game),
          T(a_bystander_cannot_lay_the_pin_page_over_a_continue_or_a_name),
          T(a_pin_that_is_not_given_leaves_the_countdown_and_the_top_ten_going),
          T(a_friend_who_is_out_can_neither_quit_nor_give_up_the_game),
          T(a_game_that_cannot_be_joined_tells_a_bystander_the_price_or_to_wait),
          T(a_challenge_without_a_credit_does_not_hold_the_match_up),
          T(whoever_pays_to_play_again_gets_the_game_on_their_own_panel),
          T(continues_run_out_and_a_new_game_has_them_all_again),
          T(a_continue_stays_in_its_table_and_a_later_start_has_a_house_table),
          T(lives_count_in_every_game_that_has_them_and_only_the_usual_number_is_standard),
          T(the_winner_stays_on_for_the_challengers_credit_until_the_limit),
          T(a_single_game_cabinet_never_shows_the_menu_or_another_game),
          T(a_list_of_initials_is_read_as_people_type_it),
          T(refused_initials_are_asked_for_again_and_never_saved),
          T(a_power_cut_keeps_the_score_and_the_letters_that_were_picked),
          T(a_player_who_never_moves_gets_no_new_best),
          T(the_daily_challenge_needs_the_clock_and_the_deluxe_rules),
          T(a_day_has_one_seed_and_one_table_whatever_the_owner_has_set),
          T(only_a_week_of_daily_tables_is_kept),
          T(a_medal_is_shown_when_won_and_kept_with_its_own_score),
          T(a_friend_who_joins_late_wins_no_gold))
