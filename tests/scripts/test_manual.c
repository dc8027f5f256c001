// The manual must not drift from the program.
#include <string.h>
#include <unistd.h>

#include "support/program.h"
#include "support/testing.h"

static void check(const char *script, const char *argument, const char *page, const char *sample) {
    g_autofree char *program = g_shell_quote(g_getenv("MARQUEE"));
    g_autofree char *command = g_strdup_printf("%s %s %s", script, program, argument);
    g_autofree char *fresh = NULL;
    g_autofree char *committed = NULL;
    assert_true(g_spawn_command_line_sync(command, &fresh, NULL, NULL, NULL));
    assert_true(g_file_get_contents(page, &committed, NULL, NULL));
    assert_contains(fresh, sample);
    if (strcmp(fresh, committed) != 0) {
        fail_msg("%s is out of date; run make config or make pictures", page);
    }
}

TEST(the_list_of_settings_is_current) {
    check("scripts/settings-page", "", "docs/reference/every-setting.md",
          "\n| `volume` | `70` | 0 to 100. |\n");
}

TEST(the_man_page_is_current) {
    check("scripts/man-page", "", "docs/reference/marquee.6",
          ".TP\n\\fB\\-\\-demo\\fI GAME\\fR\nThe computer");
}

TEST(the_wiring_diagrams_show_the_presets) {
    check("scripts/wiring-diagram", "pi", "docs/pictures/wiring-pi.svg", ">2P coin<");
    check("scripts/wiring-diagram", "encoder", "docs/pictures/wiring-encoder.svg", ">Start<");
}

// Returns what scripts/check-manual finds in a project's folder. The caller frees it.
static char *find_problems(const char *folder) {
    g_autofree char *script = g_canonicalize_filename("scripts/check-manual", NULL);
    char *problems = NULL;
    int status;
    assert_true(g_spawn_sync(folder, (char *[]){script, (char *)g_getenv("MARQUEE"), NULL}, NULL,
                             G_SPAWN_DEFAULT, NULL, NULL, NULL, &problems, &status, NULL));
    assert_int_equal(status != 0, problems[0] != '\0');
    return problems;
}

TEST(all_that_the_manual_names_exists) {
    g_autofree char *problems = find_problems(".");
    assert_string_equal(problems, "");
}

TEST(each_kind_of_stale_reference_is_found) {
    testing_file("project/Makefile", "run: all\n", -1);
    testing_file("project/src/a.c", "// See docs/README.md and docs/gone.md.\n", -1);
    testing_file("project/docs/README.md", "# The owner's `index`\n", -1);
    testing_file("project/docs/stray.md", "Please make sure.\n", -1);
    testing_file("project/docs/pictures/spare.webp", "", -1);
    assert_false(truncate(testing_path("project/docs/pictures/spare.webp"), 2621441));
    testing_file("project/README.md",
                 "[a](docs/README.md#the-owners-index) [b](docs/README.md#no) ![c](c.png)\n"
                 "`make run ARGS='a b'`, `make\nfly`, `marquee dance` and `scripts/lost`\n\n"
                 "    build/marquee sim snake --ticks 1 \\\n        --tick 2\n",
                 -1);
    g_autofree char *problems = find_problems(testing_path("project"));
    assert_string_equal(problems,
                        "README.md: docs/README.md#no names no heading\n"
                        "README.md: c.png does not exist\n"
                        "README.md: make has no target fly\n"
                        "README.md: marquee sim has no flag --tick\n"
                        "README.md: marquee has no command dance\n"
                        "README.md: scripts/lost does not exist\n"
                        "src/a.c: docs/gone.md does not exist\n"
                        "docs/README.md: docs/stray.md is not listed\n"
                        "docs/pictures/spare.webp: no page shows it\n"
                        "docs/pictures: it holds 2621441 bytes, and the limit is 2621440\n");
}

static void check_example(const char *page, const char *example) {
    testing_file("example.ini", example, -1);
    const struct outcome *outcome = program_run("check-config @example.ini");
    if (outcome->status != 0) {
        fail_msg("an example in %s is refused: %s", page, outcome->errors);
    }
    if (strstr(example, "free_play = no") && !strstr(example, "pin = ")) {
        fail_msg("an example in %s charges, and leaves no way into the service menu", page);
    }
    bool needs_network = strstr(example, "[link]") || strstr(example, "[venue]");
    if (needs_network && !strstr(outcome->out, "network.enabled = yes")) {
        fail_msg("an example in %s leaves the network off", page);
    }
}

TEST(each_example_of_settings_works_as_a_whole_file) {
    g_autoptr(GRegex) block = g_regex_new("\n\n {4}\\[\\w+\\]\n(( {4}.*)?\n)*", 0, 0, NULL);
    g_autoptr(GDir) pages = g_dir_open("docs/build", 0, NULL);
    int count = 0;
    for (const char *page; (page = g_dir_read_name(pages));) {
        // That page's example is a fighter.ini.
        if (strcmp(page, "fighter-packs.md") == 0) {
            continue;
        }
        g_autofree char *path = g_build_filename("docs/build", page, NULL);
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(block, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *example = g_match_info_fetch(match, 0);
            check_example(page, example);
            count++;
        }
    }
    assert_true(count >= 20);
}

RUN_TESTS(T(the_list_of_settings_is_current), T(the_man_page_is_current),
          T(the_wiring_diagrams_show_the_presets), T(all_that_the_manual_names_exists),
          T(each_kind_of_stale_reference_is_found),
          T(each_example_of_settings_works_as_a_whole_file))
