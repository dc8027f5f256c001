// Runs scripts/setup against stand-ins for apt, so that nothing is really installed.
#include <glib/gstdio.h>

#include "support/testing.h"

static void add_program(const char *name, const char *body) {
    g_autofree char *file = g_strconcat("bin/", name, NULL);
    g_autofree char *text = g_strconcat("#!/bin/sh\n", body, "\n", NULL);
    assert_int_equal(g_chmod(testing_file(file, text, -1), 0755), 0);
}

static void add_real_program(const char *name) {
    g_autofree char *path = g_find_program_in_path(name);
    g_autofree char *body = g_strdup_printf("exec '%s' \"$@\"", path);
    add_program(name, body);
}

// Makes a system that has git but not mmdebstrap. Its apt knows every package but `unknown`.
static void make_system(const char *unknown) {
    g_autofree char *policy =
        g_strdup_printf("[ \"$2\" = '%s' ] || echo '  Candidate: 1.0'", unknown);
    add_real_program("env");
    add_real_program("grep");
    add_program("id", "echo 0");
    add_program("dpkg-query", "[ \"$4\" = git ] && echo installed");
    add_program("apt-cache", policy);
    add_program("apt-get", "echo \"apt-get $*\" >&2");
}

// Returns the exit status, and sets `*errors` to what the script and apt-get printed.
static int run_setup(char **errors) {
    g_autofree char *bash = g_find_program_in_path("bash");
    g_autofree char *path = g_strconcat("PATH=", testing_path("bin"), NULL);
    char *arguments[] = {bash, "scripts/setup", "test-install", NULL};
    int status;
    assert_true(g_spawn_sync(NULL, arguments, (char *[]){path, NULL}, 0, NULL, NULL, NULL, errors,
                             &status, NULL));
    return status;
}

TEST(any_system_with_apt_gets_only_the_packages_that_it_lacks) {
    g_autofree char *errors = NULL;
    make_system("");
    assert_int_equal(run_setup(&errors), 0);
    assert_contains(errors, "apt-get install -qq --yes --no-install-recommends mmdebstrap\n");
}

TEST(a_package_that_apt_does_not_know_is_named) {
    g_autofree char *errors = NULL;
    make_system("mmdebstrap");
    assert_int_not_equal(run_setup(&errors), 0);
    assert_contains(errors, "Apt has no package called: mmdebstrap\n");
    assert_null(g_strrstr(errors, "apt-get install"));
}

TEST(a_system_without_apt_is_told_what_to_install) {
    g_autofree char *errors = NULL;
    make_system("");
    assert_int_equal(g_remove(testing_path("bin/apt-get")), 0);
    assert_int_equal(run_setup(&errors), 0);
    assert_contains(errors, "equivalents of: git mmdebstrap\n");
}

RUN_TESTS(T(any_system_with_apt_gets_only_the_packages_that_it_lacks),
          T(a_package_that_apt_does_not_know_is_named),
          T(a_system_without_apt_is_told_what_to_install))
