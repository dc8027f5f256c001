// Runs the program on a card's files: the samples, stray files, warnings, and very long input.
#include <string.h>
#include <sys/resource.h>

#include "config/folder.h"
#include "games/fighter/content/names.h"
#include "support/program.h"
#include "support/testing.h"

// Returns the most memory that any run so far has taken, in KiB.
static long peak_after(const char *arguments) {
    program_run(arguments);
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return usage.ru_maxrss;
}

// This test comes first, since the peak of an earlier run would hide its own.
TEST(a_file_of_blank_lines_takes_little_more_memory_than_its_size) {
    g_autofree char *options = g_strdup(g_getenv("ASAN_OPTIONS"));
    // AddressSanitizer would otherwise hold on to what is freed.
    g_autofree char *lean = g_strconcat("quarantine_size_mb=0:", options, NULL);
    g_setenv("ASAN_OPTIONS", lean, TRUE);
    g_autofree char *blanks = g_strnfill(1 << 20, '\n');
    testing_file("short", "\n", -1);
    testing_file("long", blanks, -1);
    long usual = peak_after("sim snake --ticks 0 --script @short");
    assert_in_range(peak_after("sim snake --ticks 0 --script @long") - usual, 0, 12 << 10);
    assert_in_range(peak_after("replay @long") - usual, 0, 12 << 10);
    g_setenv("ASAN_OPTIONS", options ? options : "", TRUE);
}

static void copy_sample(const char *path, const char *card, const char *name) {
    g_autofree char *from = g_build_filename("config/card/samples", path, NULL);
    g_autofree char *bytes = NULL;
    gsize size;
    assert_true(g_file_get_contents(from, &bytes, &size, NULL));
    g_autoptr(GString) to = g_string_new(NULL);
    g_string_printf(to, "%s/%s", card, path);
    g_string_replace(to, FOLDER_SAMPLE_NAME, name, 1);
    testing_file(to->str, bytes, (gssize)size);
}

// Makes a folder like a fresh card, on which the samples have this name.
static void make_card(const char *card, const char *name, const char *settings) {
    g_autofree char *ini = g_build_filename(card, "marquee.ini", NULL);
    testing_file(ini, settings, -1);
    copy_sample("maps/" FOLDER_SAMPLE_NAME ".txt", card, name);
    g_autoptr(GPtrArray) files =
        folder_list("config/card/samples/fighters/" FOLDER_SAMPLE_NAME, NULL);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *path =
            g_build_filename("fighters", FOLDER_SAMPLE_NAME, files->pdata[i], NULL);
        copy_sample(path, card, name);
    }
}

static void assert_run(const char *arguments, int status, const char *errors) {
    const struct outcome *outcome = program_run(arguments);
    if (errors[0]) {
        assert_contains(outcome->errors, errors);
    } else {
        assert_string_equal(outcome->errors, "");
    }
    assert_int_equal(outcome->status, status);
}

TEST(the_samples_are_not_in_the_games_until_they_are_renamed) {
    make_card("fresh", FOLDER_SAMPLE_NAME, "");
    assert_run("check-config @fresh/marquee.ini", 0, "");
    const char *both =
        "[tanks]\nmode = duel\nmap = " FOLDER_SAMPLE_NAME "\n[fighter]\nfighter1 = tin\n";
    make_card("fresh", FOLDER_SAMPLE_NAME, both);
    const struct outcome *outcome = program_run("check-config @fresh/marquee.ini");
    assert_contains(outcome->errors, "there is no map called");
    assert_contains(outcome->errors, "there is no fighter");
    make_card("renamed", "mine", "[tanks]\nmode = duel\nmap = mine\n[fighter]\nfighter1 = tin\n");
    assert_run("check-config @renamed/marquee.ini", 0, "");
}

TEST(the_guide_is_one_page_and_names_every_animation) {
    g_autofree char *guide = NULL;
    assert_true(g_file_get_contents("config/card/README-Marquee.txt", &guide, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(guide, "\n", -1);
    assert_in_range(g_strv_length(lines), 1, 60);
    g_auto(GStrv) words = g_strsplit_set(guide, " .\n", -1);
    for (const char *const *name = fighter_action_names; *name; name++) {
        assert_true(g_strv_contains((const char *const *)words, *name));
    }
}

TEST(an_unused_file_is_on_the_menu_with_its_pack_and_stops_no_game) {
    make_card("stray", "tin", "");
    testing_file("stray/fighters/tin/crouch.png", "", -1);
    assert_run("check-config @stray/marquee.ini", 1, "tin/crouch.png: is not used");
    assert_run("sim snake --ticks 0 --config @stray/marquee.ini", 0, "crouch.png");
    assert_contains(program_run("sim cabinet --ticks 1 --config @stray/marquee.ini")->out,
                    "\"fighters/tin/crouch.png: is not used");
}

TEST(a_warning_is_given_and_its_setting_still_counts) {
    testing_file("warned/marquee.ini",
                 "[cabinet]\nname = 龍爭 한글\n[player1]\nbutton3 = 11\nstart = 297", -1);
    const struct outcome *outcome = program_run("check-config @warned/marquee.ini");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->out, "cabinet.name = 龍爭 한글\n");
    assert_contains(outcome->out, "player1.button3 = KEY_0\n");
    assert_contains(outcome->errors, ":2: warning: cabinet.name: the font cannot draw");
    assert_contains(outcome->errors, "한 (U+D55C)");
    assert_contains(outcome->errors, ":4: warning: player1.button3: 11 means KEY_0");
    assert_null(strstr(outcome->errors, ":5:"));
    assert_contains(program_run("sim cabinet --ticks 1 --config @warned/marquee.ini")->out,
                    "player1.button3: 11 means KEY_0");
}

TEST(a_replay_past_the_limit_is_called_long_and_not_damaged) {
    assert_run("sim snake --ticks 7 --record @replay.json", 0, "");
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(testing_path("replay.json"), &text, NULL, NULL));
    g_autoptr(GString) longer = g_string_new(text);
    assert_int_equal(g_string_replace(longer, "\"ticks\":7", "\"ticks\":5184001", 0), 1);
    assert_true(g_string_replace(longer, "[7]", "[5184001]", 0) > 0);
    testing_file("replay.json", longer->str, -1);
    assert_run("replay @replay.json", 1, "longer than the limit of 24 hours");
}

RUN_TESTS(T(a_file_of_blank_lines_takes_little_more_memory_than_its_size),
          T(the_samples_are_not_in_the_games_until_they_are_renamed),
          T(the_guide_is_one_page_and_names_every_animation),
          T(an_unused_file_is_on_the_menu_with_its_pack_and_stops_no_game),
          T(a_warning_is_given_and_its_setting_still_counts),
          T(a_replay_past_the_limit_is_called_long_and_not_damaged))
