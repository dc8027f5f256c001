// Includes cmocka, and adds the macros and temporary files that most suites need.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <jansson.h>

#include "config/problems.h"

// Defines a test.
#define TEST(name) static void name(void **unused G_GNUC_UNUSED)

// Defines the suite's main function, from a list of T(name).
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, testing_remove_files);                          \
    }
#define T(name) cmocka_unit_test(name)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// Fails the test unless `part` occurs in `text`, which may be NULL.
#define assert_contains(text, part) testing_assert_contains(text, part, __FILE__, __LINE__)
void testing_assert_contains(const char *text, const char *part, const char *file, int line);

// Returns a path in the suite's temporary folder, and makes the folders that lead to it. The path
// and the folder last until the suite ends.
const char *testing_path(const char *name);

// Writes a file in that folder and returns its path. A size of -1 means the string's length.
const char *testing_file(const char *name, const char *contents, gssize size);

// Returns the problems as `LINE: cause` lines, and empties the list. The caller frees the text.
char *testing_take_problems(struct problems *problems);

// If this is set, it is called before the folder is removed, to stop whatever still writes there.
extern void (*testing_before_removal)(void);

// Removes the temporary folder, and returns 0 on success. RUN_TESTS calls it at the end.
int testing_remove_files(void **unused);
