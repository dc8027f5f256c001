// Every released command keeps its flags, exit statuses and output, and every released setting its
// meaning.
#include <string.h>

#include "support/cabinet_driver.h"
#include "support/releases.h"

static void check_flags(void) {
    g_autoptr(json_t) commands = releases_read_json("flags.json");
    g_autofree char *overview = g_strdup(program_run("--help")->out);
    assert_true(json_object_size(commands) > 0);
    const char *command;
    json_t *flags;
    json_object_foreach (commands, command, flags) {
        assert_contains(overview, command);
        g_autoptr(GString) call = g_string_new(command);
        const char *flag;
        json_t *takes_value;
        json_object_foreach (flags, flag, takes_value) {
            g_string_append_printf(call, " %s%s", flag, json_is_true(takes_value) ? "=1" : "");
        }
        // The last flag is --help, which is reached only if all before it are accepted.
        assert_true(g_str_has_suffix(call->str, " --help"));
        const struct outcome *outcome = program_run(call->str);
        assert_string_equal(outcome->errors, "");
        assert_int_equal(outcome->status, 0);
        json_object_foreach (flags, flag, takes_value) {
            g_autofree char *row = g_strdup_printf("\n  %s ", flag);
            assert_contains(outcome->out, row);
        }
    }
}

TEST(every_flag_is_still_listed_and_accepted) {
    releases_for_each(check_flags);
}

static json_t *parse_lines(const char *text) {
    json_t *list = json_array();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        json_t *value = json_loads(*line, 0, NULL);
        json_array_append_new(list, value ? value : json_string(*line));
    }
    return list;
}

static bool repeat_call(const json_t *call) {
    const char *arguments = releases_text(call, "arguments");
    const struct outcome *outcome = program_run(arguments);
    int status = (int)json_integer_value(json_object_get(call, "status"));
    if (outcome->status != status) {
        print_error("%s gave %d, and now gives %d:\n%s", arguments, status, outcome->status,
                    outcome->errors);
        return false;
    }
    const char *keeps = releases_text(call, "keeps");
    json_t *released = json_object_get(call, "output");
    if (strcmp(keeps, "status") == 0 || strcmp(keeps, "lines") == 0) {
        return releases_same_lines(released, outcome->out, arguments);
    }
    g_autoptr(json_t) today = parse_lines(outcome->out);
    return strcmp(keeps, "types") == 0 ? releases_same_types(released, today, arguments)
                                       : releases_same_values(released, today, arguments);
}

// A file that leaves the rules unset now gets deluxe. For a release that had no deluxe, this adds
// what the manual's upgrade note says will keep the old games.
static void keep_old_games(const char *name) {
    g_autofree char *defaults = NULL;
    assert_true(g_file_get_contents(testing_path("settings/marquee.ini"), &defaults, NULL, NULL));
    if (strstr(defaults, "deluxe")) {
        return;
    }
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(testing_path(name), &text, NULL, NULL));
    g_autofree char *longer = g_strconcat(text, ARCADE_RULES, NULL);
    testing_file(name, longer, -1);
}

static void check_calls(void) {
    keep_old_games("owner/marquee.ini");
    keep_old_games("settings/mistakes.ini");
    g_autoptr(json_t) calls = releases_read_json("calls.json");
    assert_true(json_array_size(calls) > 0);
    int failures = 0;
    for (size_t i = 0; i < json_array_size(calls); i++) {
        failures += !repeat_call(json_array_get(calls, i));
    }
    assert_int_equal(failures, 0);
}

TEST(every_recorded_call_keeps_its_status_and_output) {
    releases_for_each(check_calls);
}

static json_t *settings_in_effect(const char *arguments) {
    const struct outcome *outcome = program_run(arguments);
    assert_int_equal(outcome->status, 0);
    return parse_lines(outcome->out);
}

static void check_defaults(void) {
    testing_file("today.ini", program_run("default-config")->out, -1);
    keep_old_games("today.ini");
    g_autoptr(json_t) today = settings_in_effect("check-config @today.ini");
    g_autoptr(json_t) released = settings_in_effect("check-config @settings/marquee.ini");
    assert_true(releases_same_values(released, today, "default-config"));
}

TEST(default_config_still_gives_the_released_defaults_but_for_the_rules) {
    releases_for_each(check_defaults);
}

RUN_TESTS(T(every_flag_is_still_listed_and_accepted),
          T(every_recorded_call_keeps_its_status_and_output),
          T(default_config_still_gives_the_released_defaults_but_for_the_rules))
