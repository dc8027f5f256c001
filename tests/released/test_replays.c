// Every replay that a released program recorded still ends in the same state.
#include <string.h>

#include "support/releases.h"

// These are the rows of the title pages. `option` is what a row sets, as KEY=VALUE.
static const struct mode {
    const char *game;
    size_t players;
    const char *option;
    bool arcade_only, against_computer;
} modes[] = {
    {"fighter", 1, "practice=no"},
    {"fighter", 2, "practice=no"},
    {"fighter", 1, "practice=yes"},
    {"tanks", 1, "mode=auto", .arcade_only = true},
    {"tanks", 1, "mode=duel"},
    {"tanks", 2, "mode=duel"},
    {"tanks", 1, "mode=flag", .arcade_only = true},
    {"tanks", 2, "mode=flag", .arcade_only = true},
    {"rabbit", 1},
    {"rabbit", 2},
    {"snake", 1},
    {"snake", 2},
    {"snake", 2, .arcade_only = true, .against_computer = true},
    {"dodger", 1},
    {"dodger", 2},
};

// `options` is a list of KEY=VALUE, separated by spaces.
static bool has_options(const json_t *replay, const char *options) {
    g_auto(GStrv) words = g_strsplit_set(options, " =", -1);
    for (char **word = words; word[0] && word[1]; word += 2) {
        if (strcmp(releases_text(json_object_get(replay, "options"), word[0]), word[1]) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_computer(const json_t *players, size_t player) {
    return json_is_true(json_object_get(json_array_get(players, player), "computer"));
}

static void assert_recorded(const json_t *matches, struct mode mode, const char *options) {
    for (size_t i = 0; i < json_array_size(matches); i++) {
        const json_t *match = json_array_get(matches, i);
        const json_t *replay = json_object_get(match, "replay");
        const json_t *players = json_object_get(replay, "players");
        bool ended = json_is_true(json_object_get(json_object_get(match, "state"), "over"));
        if (strcmp(releases_text(replay, "game"), mode.game) == 0 &&
            json_array_size(players) == mode.players && has_options(replay, options) &&
            (!is_computer(players, 0) && is_computer(players, 1)) == mode.against_computer &&
            (ended || has_options(replay, "practice=yes"))) {
            return;
        }
    }
    fail_msg("no whole replay of %s for %zu with %s", mode.game, mode.players, options);
}

static void check_combinations(void) {
    static const char *const difficulties[] = {"easy", "normal", "hard"};
    g_autoptr(json_t) matches = releases_read_json("matches.json.zst");
    for (const struct mode *mode = modes; mode < modes + G_N_ELEMENTS(modes); mode++) {
        bool has_difficulty = strcmp(mode->game, "snake") != 0;
        for (int classic = 0; classic <= !mode->arcade_only; classic++) {
            for (int level = 0; level < (has_difficulty ? 3 : 1); level++) {
                g_autoptr(GString) options = g_string_new(NULL);
                g_string_printf(options, "rules=%s", classic ? "classic" : "arcade");
                if (has_difficulty) {
                    g_string_append_printf(options, " difficulty=%s", difficulties[level]);
                }
                if (mode->option) {
                    g_string_append_printf(options, " %s", mode->option);
                }
                assert_recorded(matches, *mode, options->str);
            }
        }
    }
    // These are what a continue starts, and an owner's fighter and map.
    assert_recorded(matches, (struct mode){"fighter", 1}, "bout=4");
    assert_recorded(matches, (struct mode){"tanks", 1}, "stage=10");
    assert_recorded(matches, (struct mode){"fighter", 1}, "fighter1=tin");
    assert_recorded(matches, (struct mode){"tanks", 2}, "map=yard");
}

TEST(every_game_rule_set_mode_and_difficulty_has_a_replay) {
    releases_for_each(check_combinations);
}

static void check_replays(void) {
    g_autoptr(json_t) matches = releases_read_matches();
    int failures = 0;
    size_t index;
    json_t *match;
    json_array_foreach (matches, index, match) {
        g_autofree char *text = json_dumps(json_object_get(match, "replay"), JSON_COMPACT);
        testing_file("replay", text, -1);
        const struct outcome *outcome =
            program_run(json_is_true(json_object_get(match, "owners"))
                            ? "replay @replay --config @owner/marquee.ini"
                            : "replay @replay");
        g_autofree char *context = g_strdup_printf("%sIn the replay of `%s`,", outcome->errors,
                                                   releases_text(match, "arguments"));
        if (!releases_same_values(json_object_get(match, "state"), outcome->last_line, context)) {
            failures++;
        } else if (outcome->status != 0) {
            print_error("%s the exit status is %d\n", context, outcome->status);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

TEST(every_replay_ends_in_its_recorded_state) {
    releases_for_each(check_replays);
}

RUN_TESTS(T(every_game_rule_set_mode_and_difficulty_has_a_replay),
          T(every_replay_ends_in_its_recorded_state))
