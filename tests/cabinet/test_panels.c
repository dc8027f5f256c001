// Tests the wizard, and panels that come and go, by sending raw events through the whole cabinet.
#include "support/cabinet_driver.h"
#include "support/testing.h"

enum {
    SECOND = TICKS_PER_SECOND,
    CENTRE = 127,
};

static void idle(int ticks) {
    driver_hold(ticks, 0, 0);
}

static void press(int id, int button) {
    driver_send(DEVICE_KEY, id, button, 1);
    idle(5);
    driver_send(DEVICE_KEY, id, button, 0);
    idle(10);
}

// The Z axis echoes every move, as it does on some boards.
static void push(int id, int axis, int value) {
    driver_send(DEVICE_AXIS, id, axis, value);
    driver_send(DEVICE_AXIS, id, ABS_Z, value);
    idle(8);
    driver_send(DEVICE_AXIS, id, axis, CENTRE);
    driver_send(DEVICE_AXIS, id, ABS_Z, CENTRE);
    idle(10);
}

#define assert_asks(control) assert_string_equal(driver_text("row"), control)

static void open_wizard(const char *ini, const char *device, int button) {
    driver_start(ini);
    driver_plug(0, device, "usb-1-1");
    driver_send(DEVICE_KEY, 0, button, 1);
    idle(6 * SECOND);
    assert_page("wizard");
    assert_asks("wait");
    driver_send(DEVICE_KEY, 0, button, 0);
    idle(SECOND);
    assert_asks("up");
}

// The joystick is mounted a quarter turn round. The panel has two buttons and start, but no coin.
static void teach_sideways(void) {
    push(0, ABS_X, 0);
    push(0, ABS_X, 255);
    push(0, ABS_Y, 255);
    push(0, ABS_Y, 0);
    press(0, BTN_TOP);
    press(0, BTN_TRIGGER);
    assert_asks("button3");
    idle(21 * SECOND);
    assert_asks("start");
    press(0, BTN_BASE);
    idle(6 * SECOND);
    assert_asks("service");
    idle(5 * SECOND);
    assert_asks("try");
}

static void keep(int button) {
    driver_send(DEVICE_KEY, 0, button, 1);
    idle(2 * SECOND + 5);
    driver_send(DEVICE_KEY, 0, button, 0);
    idle(2);
    assert_page("menu");
}

// Returns the row where snake's head is after a push of X to its low end.
static int steer_with(int id, int confirm) {
    driver_choose("snake");
    press(id, confirm);
    driver_wait_for("play");
    push(id, ABS_X, 0);
    return driver_number("match.players.0.body.0.1");
}

TEST(the_wizard_learns_a_joystick_mounted_sideways_and_it_is_kept) {
    open_wizard(ARCADE_RULES, "zero-delay", BTN_BASE6);
    teach_sideways();
    keep(BTN_TOP);
    driver_restart(ARCADE_RULES);
    driver_plug(0, "zero-delay", "usb-1-1");
    assert_true(steer_with(0, BTN_TOP) < 15);

    // Its twin on another port has not been turned.
    driver_restart(ARCADE_RULES);
    driver_plug(0, "zero-delay", "usb-1-2");
    assert_int_equal(steer_with(0, BTN_TRIGGER), 15);
}

TEST(what_is_not_confirmed_reverts) {
    open_wizard(ARCADE_RULES, "zero-delay", BTN_TRIGGER);
    teach_sideways();
    press(0, BTN_TOP);
    driver_wait_for("menu");
    assert_int_equal(steer_with(0, BTN_TRIGGER), 15);
    g_auto(GStrv) kept = store_keys(driver_store(), KIND_MAPPING);
    assert_null(kept[0]);
}

TEST(it_overrules_a_wrong_file_until_the_file_changes) {
    const char *wrong = ARCADE_RULES "[player1]\nup = KEY_A\nbutton1 = KEY_B\n";
    open_wizard(wrong, "zero-delay", BTN_TRIGGER);
    teach_sideways();
    keep(BTN_TOP);
    driver_restart(wrong);
    driver_plug(0, "zero-delay", "usb-1-1");
    assert_true(steer_with(0, BTN_TOP) < 15);
    driver_restart(ARCADE_RULES "[player1]\nup = KEY_A\nbutton1 = BTN_THUMB\n");
    driver_plug(0, "zero-delay", "usb-1-1");
    assert_true(steer_with(0, BTN_THUMB) < 15);
}

TEST(it_waits_for_release_and_refuses_an_input_that_is_taken) {
    open_wizard(ARCADE_RULES, "no-name-stick", BTN_TRIGGER);
    driver_send(DEVICE_AXIS, 0, ABS_Y, 0);
    idle(2 * SECOND);
    assert_asks("up");
    driver_send(DEVICE_AXIS, 0, ABS_Y, CENTRE);
    idle(10);
    assert_asks("down");
    push(0, ABS_Y, 0);
    assert_asks("down");
    idle(16 * SECOND);
    assert_page("menu");
}

TEST(it_ignores_axes_that_rest_at_an_end_or_jitter) {
    open_wizard(ARCADE_RULES, "no-name-stick", BTN_TRIGGER);
    struct rng rng = rng_seeded(1, 0);
    for (int tick = 0; tick < 8 * SECOND; tick++) {
        // One axis trembles at its end and is pulled once, one wobbles, and one has spikes.
        driver_send(DEVICE_AXIS, 0, ABS_RZ, tick / 20 == 15 ? 255 : rng_below(&rng, 4));
        driver_send(DEVICE_AXIS, 0, ABS_Y, CENTRE - 30 + rng_below(&rng, 60));
        driver_send(DEVICE_AXIS, 0, ABS_Z, tick % 50 == 0 ? 255 : CENTRE);
        idle(1);
    }
    assert_asks("up");
    teach_sideways();
    keep(BTN_TOP);
    assert_true(steer_with(0, BTN_TOP) < 15);
}

TEST(it_learns_both_players_of_one_board) {
    open_wizard(ARCADE_RULES, "i-pac", KEY_P);
    for (int key = KEY_Q; key < KEY_Q + 2 * CONTROL_COUNT; key++) {
        press(0, key);
    }
    assert_asks("service");
    keep(KEY_Q + CONTROL_BUTTON1);
    driver_choose("snake");
    press(0, KEY_Q + CONTROL_COUNT + CONTROL_START);
    driver_wait_for("play");
    press(0, KEY_Q + CONTROL_COUNT + CONTROL_DOWN);
    assert_true(driver_number("match.players.1.body.0.1") > 19);
    assert_int_equal(driver_number("match.players.0.body.0.1"), 10);
}

static bool is_offered(const char *device) {
    driver_plug(0, device, "usb-1-1");
    press(0, BTN_BASE6);
    return driver_is("offering_wizard");
}

TEST(it_is_offered_once_for_an_unknown_device_and_never_among_strangers) {
    driver_start(ARCADE_RULES);
    assert_true(is_offered("no-name-stick"));
    driver_restart(ARCADE_RULES);
    assert_false(is_offered("no-name-stick"));
    driver_start(ARCADE_RULES);
    assert_false(is_offered("zero-delay"));
    driver_start(ARCADE_RULES "[cabinet]\nfree_play = no");
    driver_press_service();
    driver_restart(ARCADE_RULES "[cabinet]\nfree_play = no");
    assert_false(is_offered("no-name-stick"));
}

TEST(twin_boards_found_in_either_order_play_the_same_sides) {
    static const char *const ports[] = {"usb-1-1.1", "usb-1-1.2"};
    for (int first = 0; first <= 1; first++) {
        driver_start(ARCADE_RULES);
        driver_plug(first, "zero-delay", ports[first]);
        driver_plug(!first, "zero-delay", ports[!first]);
        driver_choose("snake");
        press(1, BTN_BASE4);
        driver_wait_for("play");
        push(0, ABS_Y, 0);
        assert_true(driver_number("match.players.0.body.0.1") < 10);
        assert_int_equal(driver_number("match.players.1.body.0.1"), 19);
    }
}

TEST(unplugging_pauses_and_plugging_back_in_resumes) {
    driver_start(ARCADE_RULES);
    driver_plug(0, "zero-delay", "usb-1-1");
    driver_plug(1, "zero-delay", "usb-1-2");
    steer_with(0, BTN_TRIGGER);
    driver_send(DEVICE_REMOVED, 1, 0, 0);
    assert_page("play");
    driver_send(DEVICE_REMOVED, 0, 0, 0);
    idle(SECOND);
    assert_page("pause");
    driver_plug(2, "zero-delay", "usb-1-1");
    driver_wait_for("play");
    push(2, ABS_Y, 0);
    assert_true(driver_number("match.players.0.body.0.1") < 15);
}

RUN_TESTS(T(the_wizard_learns_a_joystick_mounted_sideways_and_it_is_kept),
          T(what_is_not_confirmed_reverts), T(it_overrules_a_wrong_file_until_the_file_changes),
          T(it_waits_for_release_and_refuses_an_input_that_is_taken),
          T(it_ignores_axes_that_rest_at_an_end_or_jitter), T(it_learns_both_players_of_one_board),
          T(it_is_offered_once_for_an_unknown_device_and_never_among_strangers),
          T(twin_boards_found_in_either_order_play_the_same_sides),
          T(unplugging_pauses_and_plugging_back_in_resumes))
