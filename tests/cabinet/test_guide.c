// Follows the build guide on two boards that have no preset, and checks its count of the presses.
#include <string.h>

#include "support/cabinet_driver.h"
#include "support/testing.h"

enum {
    SECOND = TICKS_PER_SECOND,
    SERVICE = BTN_BASE6,
    MARCH_2027 = 1803902400, // This is a time for the clock, in seconds since 1970.
};

// Player 1's joystick is mounted sideways and player 2's upside down. The buttons are in no order.
static const struct source wiring[MAX_PLAYERS][CONTROL_COUNT] = {
    {
        [CONTROL_UP] = {EV_ABS, ABS_X, -1},
        [CONTROL_DOWN] = {EV_ABS, ABS_X, 1},
        [CONTROL_LEFT] = {EV_ABS, ABS_Y, 1},
        [CONTROL_RIGHT] = {EV_ABS, ABS_Y, -1},
        [CONTROL_BUTTON1] = {EV_KEY, BTN_TOP},
        [CONTROL_BUTTON2] = {EV_KEY, BTN_TRIGGER},
        [CONTROL_BUTTON3] = {EV_KEY, BTN_PINKIE},
        [CONTROL_BUTTON4] = {EV_KEY, BTN_THUMB},
        [CONTROL_START] = {EV_KEY, BTN_THUMB2},
        [CONTROL_COIN] = {EV_KEY, BTN_BASE2},
    },
    {
        [CONTROL_UP] = {EV_ABS, ABS_Y, 1},
        [CONTROL_DOWN] = {EV_ABS, ABS_Y, -1},
        [CONTROL_LEFT] = {EV_ABS, ABS_X, 1},
        [CONTROL_RIGHT] = {EV_ABS, ABS_X, -1},
        [CONTROL_BUTTON1] = {EV_KEY, BTN_THUMB2},
        [CONTROL_BUTTON2] = {EV_KEY, BTN_TOP2},
        [CONTROL_BUTTON3] = {EV_KEY, BTN_TRIGGER},
        [CONTROL_BUTTON4] = {EV_KEY, BTN_BASE3},
        [CONTROL_START] = {EV_KEY, BTN_THUMB},
    },
};

static int presses;

static void idle(int ticks) {
    driver_hold(ticks, 0, 0);
}

static void hold(int board, struct source source, int ticks) {
    bool is_key = source.type == EV_KEY;
    enum device_event_kind kind = is_key ? DEVICE_KEY : DEVICE_AXIS;
    driver_send(kind, board, source.code, is_key ? 1 : source.sign > 0 ? 255 : 0);
    idle(ticks);
    driver_send(kind, board, source.code, is_key ? 0 : 127);
    idle(10);
    presses++;
}

static void press(enum control control, int times) {
    for (int i = 0; i < times; i++) {
        hold(0, wiring[0][control], 6);
    }
}

static void press_service(void) {
    hold(0, (struct source){EV_KEY, SERVICE}, 6);
}

static void plug_boards(void) {
    driver_plug(0, "no-name-stick", "usb-1-1");
    driver_plug(1, "no-name-stick", "usb-1-2");
    idle(4 * SECOND);
}

static void wait_for_row(const char *row) {
    for (int i = 0; i < 20 * SECOND && strcmp(driver_text("row"), row) != 0; i++) {
        idle(1);
    }
    assert_string_equal(driver_text("row"), row);
}

static void teach(int board) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (wiring[board][control].type) {
            wait_for_row(control_names[control]);
            hold(board, wiring[board][control], 6);
        }
    }
    wait_for_row("service");
    if (board == 0) {
        press_service();
    }
    wait_for_row("try");
    hold(board, wiring[board][CONTROL_BUTTON1], 2 * SECOND + 1);
}

// Pushes the joystick until the cursor is on this row or key.
static void move_to(enum control direction, const char *row) {
    for (int i = 0; i < 10 && strcmp(driver_text("row"), row) != 0; i++) {
        press(direction, 1);
    }
    assert_string_equal(driver_text("row"), row);
}

static void choose(enum control direction, const char *row) {
    move_to(direction, row);
    press(CONTROL_BUTTON1, 1);
}

static void enter_pin(void) {
    assert_page("pin");
    for (int digit = 2; digit <= 8; digit += 2) {
        press(digit <= 5 ? CONTROL_UP : CONTROL_DOWN, MIN(digit, 10 - digit));
        press(CONTROL_BUTTON1, 1);
    }
}

static void assert_guide_has(const char *row, int count) {
    g_autofree char *guide = NULL;
    assert_true(g_file_get_contents("docs/build/guide.md", &guide, NULL, NULL));
    g_autofree char *line = g_strdup_printf("| %s | %d |", row, count);
    if (!strstr(guide, line)) {
        fail_msg("docs/build/guide.md lacks the row %s", line);
    }
}

// Checks the guide's count of the presses since the last step, and returns it.
static int end_step(const char *row) {
    int count = presses;
    presses = 0;
    assert_guide_has(row, count);
    return count;
}

TEST(the_guide_leads_to_two_players_a_price_and_a_pin_in_the_presses_that_it_says) {
    driver_start("");
    driver_host.now = MARCH_2027;
    plug_boards();
    presses = 0;
    hold(0, wiring[0][CONTROL_BUTTON1], 5 * SECOND + 1);
    teach(0);
    int total = end_step("Player 1's controls, the coin switch and the service button");
    teach(1);
    total += end_step("Player 2's controls");

    press_service();
    choose(CONTROL_DOWN, "Prices");
    choose(CONTROL_DOWN, "Free play");
    total += end_step("Opening Prices, and turning free play off");

    choose(CONTROL_UP, "PIN and service button");
    choose(CONTROL_DOWN, "Set a PIN");
    enter_pin();
    enter_pin();
    press(CONTROL_BUTTON2, 1);
    total += end_step("The PIN 2468, twice");

    choose(CONTROL_UP, "Price as shown");
    choose(CONTROL_RIGHT, "5");
    choose(CONTROL_RIGHT, "0");
    move_to(CONTROL_UP, "t");
    choose(CONTROL_LEFT, "p");
    press(CONTROL_START, 1);
    press_service();
    total += end_step("The price 50p, and leaving the menu");
    assert_guide_has("In all", total);
    assert_page("menu");

    driver_cut_power("");
    assert_false(driver_has_notice("may still give coins"));
    plug_boards();
    assert_int_equal(driver_count("notices"), 0);
    assert_true(driver_shows("50p"));
    press(CONTROL_COIN, 1);
    assert_int_equal(driver_number("credits"), 1);
    press(CONTROL_RIGHT, 1);
    hold(1, wiring[1][CONTROL_RIGHT], 6);
    assert_string_equal(driver_text("selected"), "rabbit");
    press_service();
    enter_pin();
    assert_page("service");
}

// Before the wizard has run, the cabinet may take the held button for start, a coin or button 1.
TEST(any_socket_of_a_new_board_opens_the_wizard) {
    for (int button = BTN_TRIGGER; button <= BTN_BASE6; button++) {
        driver_start("");
        plug_boards();
        hold(0, (struct source){EV_KEY, button}, 5 * SECOND + 1);
        assert_page("wizard");
    }
}

RUN_TESTS(T(the_guide_leads_to_two_players_a_price_and_a_pin_in_the_presses_that_it_says),
          T(any_socket_of_a_new_board_opens_the_wizard))
