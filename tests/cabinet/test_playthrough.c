// Tests that no interruption costs a player a paid credit or the name on their score.
#include <string.h>

#include "support/cabinet_driver.h"
#include "support/small_games.h"
#include "support/testing.h"

#define CHARGING "[cabinet]\nfree_play = no\nwizard = yes\n"

enum {
    SECOND = TICKS_PER_SECOND,
};

static bool is_on(const char *page) {
    return strcmp(driver_text("page"), page) == 0;
}

static const char *name_of(int index) {
    assert_in_range(index + 1, 1, store_scores(driver_store())->len);
    const struct score *score = store_scores(driver_store())->pdata[index];
    return score->name;
}

// Two coins are paid, and player 1 spends one of them and scores so many points.
static void play_alone(const char *ini, int points) {
    driver_start_with(small_games, ini);
    driver_press(0, HELD_COIN);
    driver_press(0, HELD_COIN);
    driver_choose("first");
    driver_pick("Alone");
    driver_wait_for("play");
    driver_hold(points, HELD_BUTTON1, 0);
}

static void challenge(const char *ini, int points) {
    play_alone(ini, points);
    driver_press(1, HELD_START);
}

static void assert_two_play_with_no_credit_left(void) {
    driver_wait_for("play");
    assert_int_equal(driver_number("match.players.1.score"), 0);
    assert_int_equal(driver_number("credits"), 0);
}

static void open_and_close_service(void) {
    driver_press_service();
    assert_page("service");
    driver_press_service();
}

static void let_service_time_out(void) {
    driver_press_service();
    driver_hold(3 * 60 * SECOND + 2, 0, 0);
}

static void make_backup(void) {
    driver_host.usb_drive = driver_folder();
    driver_press_service();
    driver_pick("USB stick");
    driver_pick("Make a backup");
    while (strcmp(driver_text("row"), "working") == 0) {
        driver_hold(1, 0, 0);
    }
    assert_string_equal(driver_text("row"), "done");
    open_and_close_service();
}

static void press_service_in_wizard(void) {
    driver_press_service();
    driver_pick("Set up controls");
    open_and_close_service();
}

// An unknown joystick is offered the wizard on any page, and the wizard ends when it is unplugged.
static void take_up_wizard_offer(void) {
    driver_plug(0, "no-name-stick", "usb-1-1");
    driver_send(DEVICE_KEY, 0, BTN_BASE6, 1);
    driver_hold(5 * SECOND, 0, 0);
    assert_page("wizard");
    driver_send(DEVICE_REMOVED, 0, 0, 0);
    driver_hold(1, 0, 0);
}

static void (*const interruptions[])(void) = {open_and_close_service, let_service_time_out,
                                              make_backup, press_service_in_wizard,
                                              take_up_wizard_offer};

TEST(a_challenged_player_names_their_score_and_the_challenger_cannot_do_it_for_them) {
    challenge(CHARGING, 5);
    assert_page("name-entry");
    driver_hold(SECOND, 0, 0);
    driver_press(1, HELD_DOWN);
    driver_press(1, HELD_START);
    assert_page("name-entry");
    driver_press(0, HELD_UP);
    driver_press(0, HELD_START);
    assert_string_equal(name_of(0), "-AA");
    assert_page("lobby");
    assert_two_play_with_no_credit_left();
}

TEST(a_challenger_waits_twenty_seconds_at_most_for_the_name) {
    challenge(CHARGING, 5);
    for (int press = 0; press < 10 * SECOND + 1; press++) {
        driver_press(0, HELD_LEFT);
    }
    assert_page("lobby");
    assert_string_equal(name_of(0), "AAA");
}

TEST(name_entry_goes_on_after_any_interruption) {
    for (int i = 0; i < COUNT_OF(interruptions); i++) {
        play_alone(CHARGING, 5);
        driver_wait_for("name-entry");
        driver_hold(SECOND, 0, 0);
        driver_press(0, HELD_DOWN);
        interruptions[i]();
        assert_page("name-entry");
        driver_wait_for("scores");
        assert_string_equal(name_of(0), "BAA");
    }
}

TEST(both_scores_get_names_although_the_controls_are_unplugged) {
    driver_start_with(small_games, "");
    driver_plug(0, "i-pac", "usb-1-1");
    driver_choose("first");
    driver_pick("Together");
    driver_wait_for("play");
    driver_hold(5, HELD_BUTTON1, HELD_BUTTON1);
    driver_wait_for("name-entry");
    open_and_close_service();
    driver_send(DEVICE_REMOVED, 0, 0, 0);
    driver_wait_for("menu");
    assert_string_equal(name_of(0), "AAA");
    assert_string_equal(name_of(1), "AAA");
}

TEST(name_entry_is_skipped_if_the_owner_has_cleared_the_score) {
    challenge(CHARGING, 5);
    driver_press_service();
    driver_pick("Clear scores");
    driver_pick("Yes, clear them");
    driver_press_service();
    assert_page("lobby");
    assert_two_play_with_no_credit_left();
}

static const char *const pages_of_a_challenge[] = {"lobby", "help", "name-entry"};

static void challenge_until(const char *page) {
    challenge(CHARGING, strcmp(page, "name-entry") == 0 ? 5 : 0);
    driver_wait_for(page);
}

TEST(a_challenge_goes_on_after_any_interruption) {
    for (int page = 0; page < COUNT_OF(pages_of_a_challenge); page++) {
        for (int i = 0; i < COUNT_OF(interruptions); i++) {
            challenge_until(pages_of_a_challenge[page]);
            interruptions[i]();
            assert_two_play_with_no_credit_left();
        }
    }
}

TEST(the_music_comes_back_after_any_interruption) {
    for (int page = 0; page < COUNT_OF(pages_of_a_challenge); page++) {
        for (int i = 0; i < COUNT_OF(interruptions); i++) {
            challenge_until(pages_of_a_challenge[page]);
            interruptions[i]();
            assert_page(pages_of_a_challenge[page]);
            assert_non_null(mixer_tune(driver_mixer()));
        }
    }
}

TEST(a_power_cut_before_the_challenge_starts_gives_both_credits_back_once) {
    for (int page = 0; page < COUNT_OF(pages_of_a_challenge); page++) {
        challenge_until(pages_of_a_challenge[page]);
        driver_cut_power(CHARGING);
        assert_int_equal(driver_number("credits"), 2);
        driver_cut_power(CHARGING);
        assert_int_equal(driver_number("credits"), 2);
    }
    challenge_until("play");
    driver_cut_power(CHARGING);
    assert_int_equal(driver_number("credits"), 0);
}

static void switch_free_play(void) {
    driver_press_service();
    driver_pick("Prices");
    driver_pick("Free play");
    driver_press_service();
}

TEST(a_challenge_that_has_become_free_gives_both_credits_back) {
    challenge_until("lobby");
    switch_free_play();
    driver_wait_for("play");
    assert_int_equal(driver_number("credits"), 2);
}

TEST(a_free_challenge_makes_no_credit_and_ends_if_it_can_no_longer_be_paid_for) {
    challenge("", 0);
    switch_free_play();
    driver_wait_for("attract");
    assert_int_equal(store_count(driver_store(), "plays.first"), 1);
    driver_cut_power("");
    assert_int_equal(driver_number("credits"), 0);
}

TEST(a_backup_made_during_a_challenge_brings_no_credit_with_it) {
    challenge_until("lobby");
    make_backup();
    const char *drive = driver_host.usb_drive;
    driver_start_with(small_games, CHARGING);
    driver_host.usb_drive = drive;
    driver_press_service();
    driver_pick("USB stick");
    driver_pick("Restore the latest backup");
    while (strcmp(driver_text("row"), "working") == 0) {
        driver_hold(1, 0, 0);
    }
    driver_pick("Books and name");
    driver_pick("Restore");
    assert_string_equal(driver_text("row"), "done");
    driver_cut_power(CHARGING);
    assert_int_equal(driver_number("credits"), 0);
}

// These are the test's own accounts, which it keeps from what it does and sees.
struct accounts {
    int due; // The coins that were paid, less one for each person in a match that was not cut
             // short.
    int plays, challenges, power_cuts;
};

static void step_and_account(struct accounts *accounts, const struct panel *panel) {
    bool was_playing = is_on("play") && !driver_is("match.over");
    driver_step(panel);
    if (was_playing && (is_on("lobby") || is_on("name-entry"))) {
        accounts->challenges++;
        accounts->due++;
    }
    if (store_count(driver_store(), "plays.first") > accounts->plays) {
        accounts->plays++;
        accounts->due -= driver_count("match.players");
    }
    if (is_on("menu") || is_on("title") || is_on("play")) {
        assert_int_equal(driver_number("credits"), accounts->due);
    }
}

// Nothing is chosen in the service menu, where the owner can give credits away or clear them.
static void act_at_random(struct accounts *accounts, struct rng *rng) {
    static const unsigned presses[] = {HELD_BUTTON1, HELD_BUTTON1, HELD_BUTTON1, HELD_START,
                                       HELD_START,   HELD_BUTTON2, HELD_DOWN,    HELD_COIN};
    struct panel panel = {.service = rng_chance(rng, is_on("service") ? 0.7 : 0.08)};
    unsigned held = is_on("service") ? HELD_COIN : presses[rng_below(rng, COUNT_OF(presses))];
    panel.players[rng_below(rng, MAX_PLAYERS)].held = held;
    accounts->due += held == HELD_COIN;
    step_and_account(accounts, &panel);
    for (int tick = rng_chance(rng, 0.05) ? 5 * SECOND : 1; tick > 0; tick--) {
        step_and_account(accounts, &(struct panel){0});
    }
}

static int count_unnamed_scores(void) {
    int count = 0;
    for (guint i = 0; i < store_scores(driver_store())->len; i++) {
        count += strcmp(name_of((int)i), "???") == 0;
    }
    return count;
}

TEST(random_play_conserves_credits_and_leaves_no_score_unnamed) {
    const char *ini = CHARGING "[menu]\nsecond = no\n";
    struct rng rng = rng_seeded(1, 0);
    struct accounts accounts = {0};
    driver_start_with(small_games, ini);
    for (int action = 0; action < 6000; action++) {
        act_at_random(&accounts, &rng);
        if (is_on("menu") || is_on("play")) {
            assert_int_equal(count_unnamed_scores(), 0);
            store_clear_scores(driver_store());
        }
        if (rng_chance(&rng, is_on("lobby") ? 0.03 : 0.002)) {
            accounts.power_cuts++;
            driver_cut_power(ini);
            assert_int_equal(driver_number("credits"), accounts.due);
            store_clear_scores(driver_store());
        }
    }
    assert_true(accounts.plays > 50);
    assert_true(accounts.challenges > 10);
    assert_true(accounts.power_cuts > 10);
}

RUN_TESTS(T(a_challenged_player_names_their_score_and_the_challenger_cannot_do_it_for_them),
          T(a_challenger_waits_twenty_seconds_at_most_for_the_name),
          T(name_entry_goes_on_after_any_interruption),
          T(both_scores_get_names_although_the_controls_are_unplugged),
          T(name_entry_is_skipped_if_the_owner_has_cleared_the_score),
          T(a_challenge_goes_on_after_any_interruption),
          T(the_music_comes_back_after_any_interruption),
          T(a_power_cut_before_the_challenge_starts_gives_both_credits_back_once),
          T(a_challenge_that_has_become_free_gives_both_credits_back),
          T(a_free_challenge_makes_no_credit_and_ends_if_it_can_no_longer_be_paid_for),
          T(a_backup_made_during_a_challenge_brings_no_credit_with_it),
          T(random_play_conserves_credits_and_leaves_no_score_unnamed))
