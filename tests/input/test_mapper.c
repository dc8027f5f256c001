#include "config/settings_file.h"
#include "input/mapper.h"
#include "support/testing.h"

static struct settings *settings;
static struct mapper *mapper;

static void start(enum key_layout layout, const char *ini) {
    mapper_destroy(mapper);
    settings_destroy(settings);
    settings = settings_create();
    struct problems problems = {0};
    settings_file_read(&settings->sections, testing_file("marquee.ini", ini, -1), &problems);
    assert_int_equal(problems.count, 0);
    mapper = mapper_create(settings, layout);
}

static void plug_keyboard(int id) {
    struct device_info info = {"Keyboard", "isa", .has_key[KEY_SPACE] = true};
    mapper_handle(mapper, &(struct device_event){DEVICE_ADDED, id, .info = &info});
}

static void plug_joystick(int id, const char *port) {
    struct device_info info = {"Some stick", .axes = {[ABS_X] = {0, 255}, [ABS_Y] = {0, 255}}};
    g_strlcpy(info.port, port, sizeof(info.port));
    for (int code = BTN_TRIGGER; code <= BTN_BASE6; code++) {
        info.has_key[code] = true;
    }
    mapper_handle(mapper, &(struct device_event){DEVICE_ADDED, id, .info = &info});
}

// Each event comes well after the one before, so that none is taken for a bounce.
static void send(enum device_event_kind kind, int id, int code, int value) {
    static int64_t now;
    now += 20000;
    mapper_handle(mapper, &(struct device_event){kind, id, now, code, value});
}

static void assert_tick(unsigned first, unsigned second) {
    struct panel panel = mapper_take(mapper);
    assert_int_equal(panel.players[0].held, first);
    assert_int_equal(panel.players[1].held, second);
}

static void assert_key_gives(int id, int code, unsigned first, unsigned second) {
    send(DEVICE_KEY, id, code, 1);
    assert_tick(first, second);
    send(DEVICE_KEY, id, code, 0);
    assert_tick(0, 0);
}

TEST(the_mame_layout_has_both_players) {
    static const int keys[MAX_PLAYERS][CONTROL_COUNT] = {
        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_LEFTSHIFT,
         KEY_Z, KEY_X, KEY_1, KEY_5},
        {KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_Q, KEY_W, KEY_I, KEY_K, KEY_2, KEY_6}};
    start(LAYOUT_MAME, "");
    plug_keyboard(0);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        assert_key_gives(0, keys[0][control], 1U << control, 0);
        assert_key_gives(0, keys[1][control], 0, 1U << control);
    }
    assert_key_gives(0, KEY_ESC, 0, 0);
    send(DEVICE_KEY, 0, KEY_F2, 1);
    assert_true(mapper_take(mapper).service);
}

TEST(the_desktop_layout_is_for_a_window_unless_the_settings_say) {
    start(LAYOUT_DESKTOP, "");
    assert_int_equal(defaults_key_layout(settings, true), LAYOUT_DESKTOP);
    assert_int_equal(defaults_key_layout(settings, false), LAYOUT_MAME);
    plug_keyboard(0);
    assert_key_gives(0, KEY_W, HELD_UP, 0);
    assert_key_gives(0, KEY_SPACE, HELD_BUTTON1, 0);
    assert_key_gives(0, KEY_LEFT, 0, HELD_LEFT);
    assert_key_gives(0, KEY_ENTER, 0, HELD_BUTTON1);
    start(LAYOUT_MAME, "[cabinet]\nkeyboard = mame");
    assert_int_equal(defaults_key_layout(settings, true), LAYOUT_MAME);
}

TEST(a_tap_shorter_than_a_frame_counts_for_one_tick) {
    start(LAYOUT_MAME, "");
    plug_keyboard(0);
    send(DEVICE_KEY, 0, KEY_UP, 1);
    send(DEVICE_KEY, 0, KEY_UP, 0);
    assert_tick(HELD_UP, 0);
    assert_tick(0, 0);
}

TEST(a_bound_control_loses_its_preset_and_the_others_keep_theirs) {
    start(LAYOUT_MAME, "[player1]\nup = KEY_P\nbutton1 = none");
    plug_keyboard(0);
    assert_key_gives(0, KEY_P, HELD_UP, 0);
    assert_key_gives(0, KEY_UP, 0, 0);
    assert_key_gives(0, KEY_LEFTCTRL, 0, 0);
    assert_key_gives(0, KEY_DOWN, HELD_DOWN, 0);
}

TEST(an_unknown_joystick_works_and_its_axes_have_a_dead_zone_and_hysteresis) {
    start(LAYOUT_MAME, "");
    plug_joystick(0, "usb-1-1");
    assert_tick(0, 0);
    assert_key_gives(0, BTN_TRIGGER, HELD_BUTTON1, 0);
    assert_key_gives(0, BTN_BASE4, HELD_START, 0);
    static const struct {
        int value, axis;
        unsigned held;
    } path[] = {
        {140, 0, 0},   {180, 308, 0},        {255, 1000, HELD_RIGHT}, {180, 308, HELD_RIGHT},
        {160, 123, 0}, {0, -1000, HELD_LEFT}};
    for (int i = 0; i < COUNT_OF(path); i++) {
        send(DEVICE_AXIS, 0, ABS_X, path[i].value);
        struct controls controls = mapper_take(mapper).players[0];
        assert_int_equal(controls.held, path[i].held);
        assert_int_equal(controls.axis_x, path[i].axis);
    }
}

TEST(twin_joysticks_go_by_port_in_whichever_order_they_come) {
    for (int first = 0; first <= 1; first++) {
        static const char *const ports[] = {"usb-1-2", "usb-1-10"};
        start(LAYOUT_MAME, "");
        plug_joystick(first, ports[first]);
        plug_joystick(!first, ports[!first]);
        assert_key_gives(0, BTN_TRIGGER, HELD_BUTTON1, 0);
        assert_key_gives(1, BTN_TRIGGER, 0, HELD_BUTTON1);
    }
}

TEST(unplugging_releases_what_was_held_and_moves_nobody_else) {
    start(LAYOUT_MAME, "");
    plug_joystick(0, "usb-1-1");
    plug_joystick(1, "usb-1-2");
    send(DEVICE_AXIS, 0, ABS_Y, 0);
    assert_tick(HELD_UP, 0);
    send(DEVICE_REMOVED, 0, 0, 0);
    assert_tick(0, 0);
    assert_key_gives(1, BTN_TRIGGER, 0, HELD_BUTTON1);
    plug_joystick(2, "usb-1-1");
    assert_key_gives(2, BTN_TRIGGER, HELD_BUTTON1, 0);
}

TEST(a_player_can_name_a_port) {
    start(LAYOUT_MAME, "[player1]\ndevice = USB-1-2");
    plug_joystick(0, "usb-1-1");
    plug_joystick(1, "usb-1-2");
    assert_key_gives(1, BTN_TRIGGER, HELD_BUTTON1, 0);
    assert_key_gives(0, BTN_TRIGGER, 0, HELD_BUTTON1);
}

TEST(slow_motion_adds_up) {
    start(LAYOUT_MAME, "");
    struct device_info info = {"Trackball", .has_motion = true};
    mapper_handle(mapper, &(struct device_event){DEVICE_ADDED, .info = &info});
    int moved = 0;
    for (int tick = 0; tick < 8; tick++) {
        mapper_handle(mapper, &(struct device_event){DEVICE_MOTION, .x = -0.25});
        moved += mapper_take(mapper).players[0].move_x;
    }
    assert_int_equal(moved, -2);
}

TEST(panels_that_come_back_in_the_other_order_keep_their_players) {
    start(LAYOUT_MAME, "");
    plug_joystick(0, "usb-1-1");
    plug_joystick(1, "usb-1-2");
    assert_key_gives(0, BTN_TRIGGER, HELD_BUTTON1, 0);
    assert_key_gives(1, BTN_TRIGGER, 0, HELD_BUTTON1);
    send(DEVICE_REMOVED, 0, 0, 0);
    send(DEVICE_REMOVED, 1, 0, 0);
    plug_joystick(2, "usb-1-2");
    assert_key_gives(2, BTN_TRIGGER, 0, HELD_BUTTON1);
    plug_joystick(3, "usb-1-1");
    assert_key_gives(3, BTN_TRIGGER, HELD_BUTTON1, 0);
}

static void key_at(int64_t microseconds, int code, int value) {
    mapper_handle(mapper, &(struct device_event){DEVICE_KEY, 0, microseconds, code, value});
}

TEST(what_is_jammed_at_power_on_does_nothing_until_it_is_released) {
    start(LAYOUT_MAME, "");
    struct device_info info = {"Stick", .has_key[BTN_TRIGGER] = true, .axes[ABS_X] = {0, 255},
                               .settles_at = 1000};
    mapper_handle(mapper, &(struct device_event){DEVICE_ADDED, .info = &info});
    key_at(500, BTN_TRIGGER, 1);
    mapper_handle(mapper, &(struct device_event){DEVICE_AXIS, 0, 500, ABS_X, 0});
    assert_tick(0, 0);
    send(DEVICE_KEY, 0, BTN_TRIGGER, 2);
    send(DEVICE_AXIS, 0, ABS_X, 3);
    assert_tick(0, 0);
    send(DEVICE_KEY, 0, BTN_TRIGGER, 0);
    assert_key_gives(0, BTN_TRIGGER, HELD_BUTTON1, 0);
    send(DEVICE_AXIS, 0, ABS_X, 127);
    send(DEVICE_AXIS, 0, ABS_X, 0);
    assert_tick(HELD_LEFT, 0);
}

TEST(a_bouncing_switch_is_one_press_and_it_is_not_delayed) {
    start(LAYOUT_MAME, "");
    plug_keyboard(0);
    for (int bounce = 0; bounce < 5; bounce++) {
        key_at(bounce * 1200, KEY_LEFTCTRL, bounce % 2 == 0);
        assert_tick(HELD_BUTTON1, 0);
    }
    for (int bounce = 0; bounce < 5; bounce++) {
        key_at(50000 + bounce * 1200, KEY_LEFTCTRL, bounce % 2);
        assert_tick(0, 0);
    }
    key_at(100000, KEY_LEFTCTRL, 1);
    key_at(101000, KEY_LEFTCTRL, 0);
    mapper_settle(mapper, 116000);
    assert_tick(HELD_BUTTON1, 0);
    assert_tick(0, 0);
}

TEST(every_coin_of_a_burst_counts_once_however_the_ticks_fall) {
    for (int coins_a_tick = 1; coins_a_tick <= 20; coins_a_tick += 3) {
        start(LAYOUT_MAME, "[player1]\ncoin = KEY_C");
        plug_keyboard(0);
        int counted = 0;
        bool was_held = false;
        for (int i = 0; i < 400; i++) {
            static const int pulse[] = {0, 2000, 4000, 20000, 21000, 23000};
            for (int edge = 0; i < 20 && edge < COUNT_OF(pulse); edge++) {
                key_at(i * 40000 + pulse[edge], KEY_C, edge % 2 == 0);
            }
            if (i % coins_a_tick == 0 || i >= 20) {
                bool held = mapper_take(mapper).players[0].held & HELD_COIN;
                counted += held && !was_held;
                was_held = held;
            }
        }
        assert_int_equal(counted, 20);
    }
}

TEST(an_axis_can_be_a_coin_switch) {
    start(LAYOUT_MAME, "[player1]\ncoin = ABS_Y+\ndown = none");
    plug_joystick(0, "usb-1-1");
    send(DEVICE_AXIS, 0, ABS_Y, 255);
    assert_tick(HELD_COIN, 0);
}

RUN_TESTS(T(the_mame_layout_has_both_players),
          T(the_desktop_layout_is_for_a_window_unless_the_settings_say),
          T(a_tap_shorter_than_a_frame_counts_for_one_tick),
          T(a_bound_control_loses_its_preset_and_the_others_keep_theirs),
          T(an_unknown_joystick_works_and_its_axes_have_a_dead_zone_and_hysteresis),
          T(twin_joysticks_go_by_port_in_whichever_order_they_come),
          T(unplugging_releases_what_was_held_and_moves_nobody_else), T(a_player_can_name_a_port),
          T(slow_motion_adds_up), T(panels_that_come_back_in_the_other_order_keep_their_players),
          T(what_is_jammed_at_power_on_does_nothing_until_it_is_released),
          T(a_bouncing_switch_is_one_press_and_it_is_not_delayed),
          T(every_coin_of_a_burst_counts_once_however_the_ticks_fall),
          T(an_axis_can_be_a_coin_switch))
