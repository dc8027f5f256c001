// Tests scripts/survival with a fake program, whose games have known lengths.
#include <glib/gstdio.h>
#include <sys/wait.h>

#include "support/testing.h"

// Seed N lasts 10 * (9 - N) seconds. The skill "immortal" never loses, and "wrong" is refused.
static const char fake_program[] =
    "#!/bin/sh\n"
    "for seed; do :; done\n"
    "over=true\n"
    "case $* in *immortal*) over=false ;; *wrong*) exit 2 ;; esac\n"
    "echo \"{\\\"tick\\\":$((600 * (9 - seed))),\\\"over\\\":$over}\"\n";

static void check(const char *arguments, int wanted_status, const char *wanted_output,
                  const char *wanted_message) {
    const char *program = testing_file("marquee", fake_program, -1);
    assert_false(g_chmod(program, 0700));
    g_setenv("MARQUEE", program, TRUE);
    g_autofree char *command = g_strconcat("scripts/survival ", arguments, NULL);
    g_autofree char *output = NULL;
    g_autofree char *message = NULL;
    int status;
    assert_true(g_spawn_command_line_sync(command, &output, &message, &status, NULL));
    assert_int_equal(WEXITSTATUS(status), wanted_status);
    assert_string_equal(output, wanted_output);
    if (wanted_message) {
        assert_contains(message, wanted_message);
    } else {
        assert_string_equal(message, "");
    }
}

TEST(it_prints_the_quartiles_in_seconds) {
    check("game good 7", 0,
          "game, good, 7 seeds: lower quartile 30 s, median 50 s, upper quartile 70 s\n", NULL);
}

TEST(it_says_when_games_did_not_end) {
    check("game immortal 2", 0,
          "game, immortal, 2 seeds: lower quartile 70 s, median 70 s, upper quartile 80 s\n",
          "2 games were stopped");
}

TEST(a_wrong_call_prints_no_figures) {
    check("game", 2, "", "Usage:");
    check("game good 0", 2, "", "Usage:");
    check("game good many", 2, "", "Usage:");
    check("game wrong", 2, "", NULL);
}

RUN_TESTS(T(it_prints_the_quartiles_in_seconds), T(it_says_when_games_did_not_end),
          T(a_wrong_call_prints_no_figures))
