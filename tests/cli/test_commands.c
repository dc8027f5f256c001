#include <cairo.h>
#include <string.h>

#include "support/program.h"
#include "support/testing.h"

static const struct outcome *succeed(const char *arguments) {
    const struct outcome *outcome = program_run(arguments);
    if (outcome->status != 0) {
        fail_msg("marquee %s gave %d:\n%s", arguments, outcome->status, outcome->errors);
    }
    return outcome;
}

static int number(const struct outcome *outcome, const char *key) {
    assert_true(json_is_integer(json_object_get(outcome->last_line, key)));
    return (int)json_integer_value(json_object_get(outcome->last_line, key));
}

TEST(every_command_has_help) {
    static const char *const names[] = {"run",    "sim",    "check-config", "inputs",
                                        "scores", "replay", "games"};
    g_autofree char *overview = g_strdup(succeed("--help")->out);
    for (int i = 0; i < COUNT_OF(names); i++) {
        g_autofree char *call = g_strconcat(names[i], " --help", NULL);
        g_autofree char *usage = g_strconcat("Usage: marquee ", names[i], NULL);
        assert_contains(succeed(call)->out, usage);
        assert_contains(overview, names[i]);
    }
}

TEST(a_wrong_call_gives_2_and_a_bad_file_1_with_the_cause_and_no_output) {
    static const struct {
        const char *call, *cause;
        int status;
    } cases[] = {
        {"smi", "did you mean sim?", 2},
        {"sim", "GAME is missing", 2},
        {"sim chess", "no game called \"chess\"", 2},
        {"sim snake extra", "\"extra\" was not expected", 2},
        {"sim snake --fast", "--fast is not an option", 2},
        {"sim snake -seed 3", "-seed is not an option", 2},
        {"sim snake -x", "-x is not an option", 2},
        {"sim snake --ticks", "--ticks needs a value", 2},
        {"sim snake --ticks -1", "--ticks takes a whole number", 2},
        {"sim snake --players 3", "from 1 to 2", 2},
        {"sim snake --rules modern", "is not one of arcade, classic", 2},
        {"sim snake --option lenght=3", "did you mean length?", 2},
        {"sim snake --option length=41", "from 1 to 40", 2},
        {"sim snake --bot p3", "--bot takes", 2},
        {"sim snake --size 99999x1", "--size takes", 2},
        {"sim cabinet --bot p1", "--bot is for a game", 2},
        {"--display crt", "auto, drm, window or none", 2},
        {"bench --scene chess", "tanks, tanks-boss", 2},
        {"run --demo chess", "no game called", 2},
        {"run --start boss", "--start needs --demo", 2},
        {"run --demo snake --start middle", "first, late or boss", 2},
        {"run --seconds soon", "--seconds takes", 2},
        {"sim snake --script @missing", "cannot be opened", 1},
        {"inputs --recording @missing", "cannot be opened", 1},
        {"run --display window", "cannot open a window", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct outcome *outcome = program_run(cases[i].call);
        assert_contains(outcome->errors, cases[i].cause);
        assert_int_equal(outcome->status, cases[i].status);
        assert_string_equal(outcome->out, "");
    }
}

TEST(sim_follows_a_script_and_traces_every_tick_from_0) {
    testing_file("script", "11 p1 down\n", -1);
    const struct outcome *outcome =
        succeed("sim snake --rules classic --option length=2 --script @script --ticks 12 --trace");
    g_auto(GStrv) lines = g_strsplit(outcome->out, "\n", -1);
    assert_int_equal(g_strv_length(lines), 14);
    assert_contains(lines[0], "{\"tick\":0,\"over\":false,\"hash\":\"");
    assert_contains(lines[11], "\"players\":[{\"body\":[[1,0],[0,0]],\"score\":0}]");
    assert_contains(lines[12], "\"body\":[[1,1],[1,0]]");
}

TEST(sim_stops_on_the_tick_that_decides_the_game) {
    const struct outcome *outcome = succeed("sim snake --rules classic --ticks 9999");
    assert_int_equal(number(outcome, "tick"), 336);
    assert_true(json_is_true(json_object_get(outcome->last_line, "over")));
}

TEST(sim_saves_a_picture_and_sound_without_changing_the_game) {
    g_autofree char *plain = g_strdup(succeed("sim snake --bot p1 --ticks 60")->out);
    assert_string_equal(
        succeed("sim snake --bot p1 --ticks 60 --size 320x240 --png @a.png --wav @a.wav")->out,
        plain);
    cairo_surface_t *picture = cairo_image_surface_create_from_png(testing_path("a.png"));
    assert_int_equal(cairo_image_surface_get_width(picture), 320);
    cairo_surface_destroy(picture);
    g_autofree char *wav = NULL;
    size_t size;
    assert_true(g_file_get_contents(testing_path("a.wav"), &wav, &size, NULL));
    assert_int_equal(size, 44 + 48000 * 4);
    assert_memory_equal(wav + 8, "WAVE", 4);
    assert_int_equal(program_run("sim snake --ticks 0 --size 200x200 --png @a.png/b")->status, 1);
}

TEST(bad_settings_fail_check_config_but_only_warn_the_cabinet) {
    testing_file("bad.ini", "[audio]\nvolume = loud\n[display]\nmargin = 2%\n", -1);
    const struct outcome *outcome = program_run("check-config @bad.ini");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->errors, "bad.ini:2: audio.volume: \"loud\"");
    assert_contains(outcome->out, "display.margin = 2\n");
    outcome = succeed("sim cabinet --config @bad.ini --ticks 1");
    assert_contains(outcome->errors, "bad.ini:2:");
    assert_contains(outcome->out, "\"screen\":\"menu\",\"game\":null,\"credits\":0");
    assert_string_equal(succeed("check-config config/marquee.ini")->errors, "");
    assert_int_equal(program_run("check-config @missing.ini")->status, 1);
}

static bool has_stages(const char *arguments) {
    return json_object_get(succeed(arguments)->last_line, "progress");
}

TEST(with_rules_unset_the_cabinet_plays_deluxe_and_sim_plays_arcade) {
    testing_file("unset.ini", "[menu]\nboot_into = tanks\n", -1);
    testing_file("deluxe.ini", "[tanks]\nrules = deluxe\n", -1);
    testing_file("script", "0 p1 button1\n1 p1 -\n2 p1 button1\n", -1);
    assert_contains(succeed("check-config @unset.ini")->out, "tanks.rules = deluxe\n");
    assert_contains(succeed("sim cabinet --config @unset.ini --script @script")->out,
                    "\"progress\"");
    assert_false(has_stages("sim tanks --ticks 1"));
    assert_false(has_stages("sim tanks --ticks 1 --config @unset.ini"));
    assert_true(has_stages("sim tanks --ticks 1 --config @deluxe.ini"));
    assert_true(has_stages("sim tanks --ticks 1 --rules deluxe"));
}

TEST(a_friend_joins_by_script_and_the_replay_agrees) {
    testing_file("script", "600 p2 start\n601 p2 up button1\n", -1);
    const char *alone = "sim tanks --rules deluxe --players 1 --bot p1 --ticks 900";
    g_autofree char *without = g_strdup(succeed(alone)->out);
    g_autofree char *call = g_strconcat(alone, " --script @script --record @a.replay", NULL);
    g_autofree char *with = g_strdup(succeed(call)->out);
    assert_string_not_equal(with, without);
    assert_string_equal(succeed("replay @a.replay")->out, with);
}

TEST(run_works_with_no_sound_card_and_reports_its_frames) {
    const struct outcome *outcome = succeed("run --display none --demo snake --seconds 1");
    assert_contains(outcome->errors, "the games are silent");
    assert_in_range(number(outcome, "ticks"), 1, 61);
    assert_in_range(number(outcome, "frames"), 1, number(outcome, "ticks"));
    assert_in_range(number(outcome, "late_frames"), 0, number(outcome, "frames"));
}

RUN_TESTS(T(every_command_has_help),
          T(a_wrong_call_gives_2_and_a_bad_file_1_with_the_cause_and_no_output),
          T(sim_follows_a_script_and_traces_every_tick_from_0),
          T(sim_stops_on_the_tick_that_decides_the_game),
          T(sim_saves_a_picture_and_sound_without_changing_the_game),
          T(bad_settings_fail_check_config_but_only_warn_the_cabinet),
          T(with_rules_unset_the_cabinet_plays_deluxe_and_sim_plays_arcade),
          T(a_friend_joins_by_script_and_the_replay_agrees),
          T(run_works_with_no_sound_card_and_reports_its_frames))
