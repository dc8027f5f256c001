// Tests what the cabinet does with its lamps, its coin meter, its lock-out and the pads' motors.
#include "cabinet/outputs/coin_meter.h"
#include "store/stores.h"
#include "support/cabinet_driver.h"

#define CHARGING ARCADE_RULES "[cabinet]\nfree_play = no\n"
#define METERED CHARGING "[outputs]\ncoin_meter = GPIO 17\n"

enum {
    SECOND = TICKS_PER_SECOND,
};

static void drop_coins(int count) {
    for (; count > 0; count--) {
        driver_press(0, HELD_COIN);
    }
}

// Each tick waits for the disk, as ticks of real length would.
static void wait_ticks(int ticks) {
    for (; ticks > 0; ticks--) {
        store_flush(driver_store());
        driver_hold(1, 0, 0);
    }
}

static int ticks_on(const char *path, int ticks) {
    int count = 0;
    for (; ticks > 0; ticks--) {
        count += driver_is(path);
        wait_ticks(1);
    }
    return count;
}

// A lamp is on for 0, 30 or 60 ticks of a second.
#define assert_lamps(first, second)                                                                \
    do {                                                                                           \
        assert_int_equal(ticks_on("outputs.lamps.0", SECOND), first);                              \
        assert_int_equal(ticks_on("outputs.lamps.1", SECOND), second);                             \
    } while (0)

TEST(a_lamp_blinks_when_its_game_is_paid_for_and_is_steady_in_play) {
    driver_start(CHARGING);
    assert_lamps(0, 0);
    drop_coins(1);
    assert_lamps(30, 0);
    drop_coins(1);
    assert_lamps(30, 30);
    driver_choose("snake");
    driver_press(1, HELD_BUTTON1);
    driver_wait_for("play");
    assert_lamps(0, 60);
    driver_wait_for("over");
    assert_lamps(0, 30);
}

TEST(the_idle_panel_blinks_while_a_friend_could_pay_to_join) {
    driver_start("[cabinet]\nfree_play = no\n");
    drop_coins(1);
    driver_choose("tanks");
    driver_press(0, HELD_BUTTON1);
    driver_wait_for("play");
    assert_lamps(60, 0);
    drop_coins(1);
    assert_lamps(60, 30);
    driver_press(1, HELD_START);
    assert_lamps(60, 60);
}

TEST(coins_are_refused_in_free_play_and_when_the_credits_are_full) {
    driver_start("");
    driver_hold(1, 0, 0);
    assert_true(driver_is("outputs.lockout"));
    driver_press_service();
    assert_false(driver_is("outputs.lockout"));
    driver_start(CHARGING "credits_per_coin = 40\n");
    drop_coins(1);
    assert_false(driver_is("outputs.lockout"));
    drop_coins(1);
    assert_true(driver_is("outputs.lockout"));
    drop_coins(1);
    assert_int_equal(driver_number("credits"), 120);
}

TEST(a_burst_of_coins_gives_a_whole_pulse_each) {
    driver_start(METERED "meter_pulse = 50 ms\n");
    driver_hold(1, HELD_COIN, HELD_COIN);
    assert_int_equal(ticks_on("outputs.meter", SECOND), 2 * 3);
    drop_coins(7);
    wait_ticks(2 * SECOND);
    assert_int_equal(driver_number("outputs.meter_pulses"), 9);
    assert_int_equal(driver_number("outputs.meter_owed"), 0);
}

TEST(a_stop_loses_no_pulse_and_a_power_cut_at_most_one) {
    int short_runs = 0;
    for (int run = 0; run < 9; run++) {
        bool is_cut = run % 3 > 0;
        driver_start(METERED "meter_pulse = 20\n");
        drop_coins(5);
        wait_ticks(run);
        int pulses = driver_number("outputs.meter_pulses");
        (is_cut ? driver_cut_power : driver_restart)(METERED "meter_pulse = 20\n");
        wait_ticks(SECOND / 2);
        pulses += driver_number("outputs.meter_pulses");
        assert_in_range(pulses, is_cut ? 4 : 5, 5);
        short_runs += pulses == 4;
    }
    assert_true(short_runs < 6);
}

TEST(a_new_meter_counts_no_old_coins) {
    driver_start(METERED);
    drop_coins(6);
    assert_true(driver_number("outputs.meter_owed") > 0);
    driver_restart(CHARGING);
    drop_coins(3);
    driver_cut_power(METERED);
    wait_ticks(SECOND);
    assert_int_equal(driver_number("outputs.meter_pulses"), 0);
    drop_coins(1);
    wait_ticks(SECOND);
    assert_int_equal(driver_number("outputs.meter_pulses"), 1);
}

static void run_meter(struct coin_meter *meter, bool is_ready) {
    for (int tick = 0; tick < SECOND; tick++) {
        coin_meter_step(meter, is_ready, 20);
        store_commit(meter->store);
        if (!store_is_failing(meter->store)) {
            store_flush(meter->store);
        }
    }
}

TEST(pulses_wait_for_the_meter_and_for_the_disk_that_owes_them) {
    const char *folder = testing_path("waiting");
    struct coin_meter meter = {store_open(folder, true)};
    coin_meter_add_coin(&meter);
    coin_meter_add_coin(&meter);
    run_meter(&meter, false);
    assert_int_equal(meter.pulses, 0);
    store_close(meter.store);

    sqlite3 *lock = hold_lock(testing_path("waiting/marquee.db"), "BEGIN IMMEDIATE");
    meter = (struct coin_meter){store_open(folder, true)};
    assert_true(store_is_failing(meter.store));
    coin_meter_add_coin(&meter);
    run_meter(&meter, true);
    assert_int_equal(meter.pulses, 1);
    sqlite3_close(lock);
    assert_true(store_flush(meter.store));
    run_meter(&meter, true);
    assert_int_equal(meter.pulses, 3);
    store_close(meter.store);
}

TEST(no_pulse_is_sent_while_the_disk_still_owes_it) {
    struct coin_meter meter = {store_open(testing_path("slow"), true)};
    coin_meter_add_coin(&meter);
    assert_true(store_flush(meter.store));
    sqlite3 *lock = hold_lock(testing_path("slow/marquee.db"), "BEGIN IMMEDIATE");
    for (int tick = 0; tick < SECOND; tick++) {
        coin_meter_step(&meter, true, 20);
        store_commit(meter.store);
    }
    assert_int_equal(meter.pulses, 0);
    sqlite3_close(lock);
    assert_true(store_flush(meter.store));
    run_meter(&meter, true);
    assert_int_equal(meter.pulses, 1);
    store_close(meter.store);
}

TEST(a_store_that_falls_back_on_its_good_copy_repeats_no_pulse) {
    const char *folder = testing_path("damaged");
    for (int start = 0; start < 2; start++) {
        struct coin_meter meter = {store_open(folder, true)};
        coin_meter_add_coin(&meter);
        store_close(meter.store);
    }
    testing_file("damaged/marquee.db", "This is no database.", -1);
    struct coin_meter meter = {store_open(folder, true)};
    assert_int_equal(store_status(meter.store), STORE_RESTORED);
    assert_true(coin_meter_owed(&meter) > 0);
    coin_meter_recover(&meter);
    run_meter(&meter, true);
    assert_int_equal(meter.pulses, 0);
    store_close(meter.store);
}

static int strongest_rumble(const char *path, const char *until_page) {
    int strongest = 0;
    for (int tick = 0; tick < 60 * SECOND && !g_str_equal(driver_text("page"), until_page);
         tick++) {
        strongest = MAX(strongest, driver_number(path));
        driver_hold(1, 0, 0);
    }
    return strongest;
}

TEST(a_crash_rumbles_the_panel_in_use_unless_the_owner_says_no) {
    static const struct {
        const char *ini, *path;
        int strength;
    } cases[] = {{ARCADE_RULES, "outputs.rumble.1", 100},
                 {ARCADE_RULES, "outputs.rumble.0", 0},
                 {ARCADE_RULES "[outputs]\nrumble = no", "outputs.rumble.1", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        driver_start(cases[i].ini);
        driver_choose("snake");
        driver_press(1, HELD_BUTTON1);
        driver_wait_for("play");
        assert_int_equal(strongest_rumble(cases[i].path, "over"), cases[i].strength);
    }
}

TEST(the_service_menu_tests_each_output) {
    driver_start(METERED "p2.lamp = caps lock\ncoin_lockout = 22\n");
    driver_press_service();
    driver_pick("Lamps and meter");
    driver_pick("Test the 1P lamp");
    assert_true(driver_shows("under [outputs]"));
    assert_int_equal(ticks_on("outputs.lamps.0", SECOND), 0);
    driver_pick("Test the 2P lamp");
    assert_false(driver_shows("caps_lock"));
    assert_in_range(ticks_on("outputs.lamps.1", 4 * SECOND), 88, 90);
    driver_pick("Test the coin meter");
    driver_pick("Test the lock-out");
    assert_in_range(ticks_on("outputs.lockout", 4 * SECOND), 88, 90);
    assert_int_equal(driver_number("outputs.meter_pulses"), 1);
    assert_int_equal(store_count(driver_store(), "coins"), 0);
    driver_press(0, HELD_BUTTON2);
    driver_pick("Sound");
    driver_pick("Rumble the pads");
    assert_int_equal(driver_number("outputs.rumble.1"), 100);
}

TEST(a_wire_is_read_as_people_type_it) {
    static const char *const cases[][2] = {
        {"17", "GPIO 17"},
        {"gpio17", "GPIO 17"},
        {"BCM_4, Active-Low", "GPIO 4 inverted"},
        {"Caps Lock", "caps_lock"},
        {"LED_SCROLLL (inverted)", "scroll_lock inverted"},
        {"Off", "none"},
        {"pin 11", NULL},
        {"1", NULL},
        {"28", NULL},
        {"17.5", NULL},
        {"17, 18", NULL},
        {"inverted", NULL},
        {"99999999999999999999999", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct wire wire = {0};
        assert_int_equal(wire_parse(cases[i][0], &wire, NULL), cases[i][1] != NULL);
        g_autofree char *text = wire_format(&wire);
        assert_string_equal(text, cases[i][1] ? cases[i][1] : "none");
    }
}

TEST(an_output_never_takes_the_pin_of_a_button_or_of_another_output) {
    driver_start(CHARGING "[gpio]\npreset = picade\n[outputs]\ncoin_meter = 23\n"
                          "p1.lamp = num_lock\np2.lamp = num_lock inverted\n");
    assert_true(driver_has_notice("outputs.coin_meter: GPIO 23 is gpio.p1.coin already"));
    assert_true(driver_has_notice("outputs.p2.lamp: num_lock is outputs.p1.lamp already"));
    drop_coins(1);
    wait_ticks(SECOND);
    assert_int_equal(driver_number("outputs.meter_pulses"), 0);
    driver_start("[outputs]\ncoin_meter = 4\n");
    assert_contains(driver_collection()->problems.list[0].cause, "GPIO 4 is high at power-on");
}

RUN_TESTS(T(a_lamp_blinks_when_its_game_is_paid_for_and_is_steady_in_play),
          T(the_idle_panel_blinks_while_a_friend_could_pay_to_join),
          T(coins_are_refused_in_free_play_and_when_the_credits_are_full),
          T(a_burst_of_coins_gives_a_whole_pulse_each),
          T(a_stop_loses_no_pulse_and_a_power_cut_at_most_one), T(a_new_meter_counts_no_old_coins),
          T(pulses_wait_for_the_meter_and_for_the_disk_that_owes_them),
          T(no_pulse_is_sent_while_the_disk_still_owes_it),
          T(a_store_that_falls_back_on_its_good_copy_repeats_no_pulse),
          T(a_crash_rumbles_the_panel_in_use_unless_the_owner_says_no),
          T(the_service_menu_tests_each_output), T(a_wire_is_read_as_people_type_it),
          T(an_output_never_takes_the_pin_of_a_button_or_of_another_output))
