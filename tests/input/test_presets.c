// Plays each modelled device through `marquee inputs`, and checks that it gives exactly the
// expected controls.
#include <string.h>

#include "base/assets.h"
#include "input/preset.h"
#include "support/program.h"
#include "support/testing.h"

#define DIRECTIONS "up down left right "
#define ALL DIRECTIONS "button1 button2 button3 button4 button5 button6 start coin "

// `seats` lists the players of each device, and `presses` has the form "p1: up down p2: up ", or is
// NULL for any.
static void assert_inputs(const char *recordings, const char *seats, const char *presses) {
    g_autoptr(GString) call = g_string_new("inputs");
    g_auto(GStrv) names = g_strsplit(recordings, " ", -1);
    for (char **name = names; *name; name++) {
        g_string_append_printf(call, " --recording tests/recordings/%s.evemu", *name);
    }
    const struct outcome *outcome = program_run(call->str);
    assert_string_equal(outcome->errors, "");
    g_autoptr(GString) fed = g_string_new(NULL);
    GString *pressed[MAX_PLAYERS] = {g_string_new(NULL), g_string_new(NULL)};
    int down = 0;
    g_auto(GStrv) lines = g_strsplit(g_strchomp(outcome->out), "\n", -1);
    for (char **line = lines; *line; line++) {
        char player, control[16], what[16];
        if (sscanf(*line, "%*f p%c.%15s %15s", &player, control, what) != 3) {
            assert_contains(*line, ") feeds ");
            g_string_append_printf(fed, "%s; ", strstr(*line, ") feeds ") + strlen(") feeds "));
        } else if (strcmp(what, "pressed") == 0) {
            g_string_append_printf(pressed[player - '1'], "%s ", control);
            down++;
        } else {
            down--;
        }
    }
    g_autofree char *got = g_strdup_printf("p1: %sp2: %s", pressed[0]->str, pressed[1]->str);
    g_string_free(pressed[0], TRUE);
    g_string_free(pressed[1], TRUE);
    assert_string_equal(fed->str, seats);
    if (presses) {
        assert_string_equal(got, presses);
    }
    assert_int_equal(down, 0);
}

TEST(the_shipped_presets_have_no_mistakes) {
    struct problems problems = {0};
    int count = 0;
    for (const struct asset *asset = NULL; (asset = assets_next("presets/", asset)); count++) {
        preset_destroy(preset_parse(asset->name, asset->data, &problems));
    }
    g_autofree char *causes = testing_take_problems(&problems);
    assert_string_equal(causes, "");
    assert_int_equal(count, 8);
}

TEST(zero_delay) {
    assert_inputs("zero-delay", "p1; ", "p1: " ALL DIRECTIONS "p2: ");
    assert_inputs("zero-delay zero-delay", "p1; p2; ", "p1: " ALL DIRECTIONS "p2: " ALL DIRECTIONS);
    assert_contains(
        program_run("inputs --recording tests/recordings/zero-delay.evemu")->out,
        "usb-1-1: \"DragonRise Inc. Generic USB Joystick\" (stick, 0079:0006) feeds p1\n"
        "0.100 p1.up pressed\n0.150 p1.up released\n");
}

TEST(xin_mo) {
    assert_inputs("xin-mo-one-node", "p1 and p2; ", "p1: " ALL "p2: " ALL);
    assert_inputs("xin-mo-two-nodes xin-mo-two-nodes", "p1; p2; ", "p1: " ALL "p2: " ALL);
    assert_inputs("xin-mo-one-node zero-delay", "p1 and p2; no player; ", "p1: " ALL "p2: " ALL);
}

TEST(i_pac) {
    assert_inputs("mini-pac-pad i-pac", "no player; p1 and p2; ", "p1: " ALL "p2: " ALL);
    // This pad node sends one press, as a pin does that has been programmed as a pad's button.
    assert_inputs("i-pac-pad i-pac", "no player; p1 and p2; ", "p1: button1 " ALL "p2: " ALL);
}

TEST(xbox_360) {
    assert_inputs("xbox-360", "p1; ", "p1: " ALL DIRECTIONS "p2: ");
}

TEST(playstation) {
    assert_inputs("playstation-motion playstation-touchpad playstation-hat playstation-keys",
                  "no player; no player; p1; p2; ", "p1: " ALL "p2: " ALL);
}

TEST(picade) {
    assert_inputs("picade", "p1; ", "p1: " ALL "p2: ");
    assert_inputs("picade xbox-360", "p1; p2; ", "p1: " ALL "p2: " ALL DIRECTIONS);
}

TEST(a_board_with_no_preset) {
    assert_inputs("no-name-stick", "p1; ", "p1: " ALL "p2: ");
}

TEST(nodes_that_only_look_like_sticks_leave_the_seats_to_the_real_ones) {
    static const char *const fakes[][2] = {{"led-controller", "no player"},
                                           {"accelerometer", "no player"},
                                           {"mini-pac-pad", "no player"},
                                           {"trackball-with-buttons", "p1"}};
    for (int i = 0; i < COUNT_OF(fakes); i++) {
        g_autofree char *recordings = g_strconcat(fakes[i][0], " no-name-stick zero-delay", NULL);
        g_autofree char *seats = g_strconcat(fakes[i][1], "; p1; p2; ", NULL);
        assert_inputs(recordings, seats, "p1: " ALL "p2: " ALL DIRECTIONS);
    }
    assert_inputs("keyboard-with-axes", "p1 and p2; ", "p1: up p2: up ");
    assert_inputs("keyboard-with-axes no-name-stick no-name-stick", "p1 and p2; p1; p2; ", NULL);
}

TEST(other_encoders) {
    assert_inputs("mini-pac-pad mini-pac-mouse mini-pac-keys", "no player; p1; p1 and p2; ",
                  "p1: button1 p2: up ");
    assert_inputs("i-pac-as-pad", "no player; ", "p1: button1 left p2: ");
    assert_inputs("x-arcade", "p1 and p2; ", "p1: " DIRECTIONS "button1 start p2: up ");
}

TEST(other_pads) {
    assert_inputs("pad-start-315", "p1; ", "p1: button2 start coin p2: ");
    assert_inputs("dpad-as-buttons", "p1; ", "p1: left right up down p2: ");
}

TEST(a_wheel_moves_the_menus_cursor) {
    const char *call = "sim cabinet --ticks 200 --data @wheel";
    g_autofree char *before =
        g_strdup(json_string_value(json_object_get(program_run(call)->last_line, "selected")));
    g_autofree char *spun =
        g_strconcat(call, " --recording tests/recordings/wheel-spinner.evemu", NULL);
    assert_string_not_equal(
        json_string_value(json_object_get(program_run(spun)->last_line, "selected")), before);
}

TEST(an_owners_list_is_found_beside_the_settings_and_its_mistakes_are_named) {
    testing_file("own/marquee.ini", "", -1);
    testing_file("own/GameControllerDB.txt",
                 "03000000c82d00001590000011010000,Mine,a:b0,y:b1,start:b10,back:b11,\n"
                 "03000000c82d00001590000011010000,Mine,a:x1,\n",
                 -1);
    const struct outcome *outcome = program_run("check-config @own/marquee.ini");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->errors, "GameControllerDB.txt:2: a: \"x1\" is not a button");
    outcome = program_run(
        "inputs --config @own/marquee.ini --recording tests/recordings/pad-start-315.evemu");
    assert_contains(outcome->out, "1.000 p1.button4 pressed");
    assert_contains(outcome->out, "2.000 p1.coin pressed");
    assert_contains(outcome->out, "3.000 p1.start pressed");

    testing_file("misnamed/marquee.ini", "", -1);
    testing_file("misnamed/gamecontrollerdb.txt.txt", "", -1);
    assert_contains(program_run("check-config @misnamed/marquee.ini")->errors,
                    "is not used; name it gamecontrollerdb.txt");
}

RUN_TESTS(T(nodes_that_only_look_like_sticks_leave_the_seats_to_the_real_ones), T(other_encoders),
          T(other_pads), T(a_wheel_moves_the_menus_cursor),
          T(an_owners_list_is_found_beside_the_settings_and_its_mistakes_are_named),
          T(the_shipped_presets_have_no_mistakes), T(zero_delay), T(xin_mo), T(i_pac), T(xbox_360),
          T(playstation), T(picade), T(a_board_with_no_preset))
