// cmocka, and what most suites need besides.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <jansson.h>

#include "config/problems.h"

#define TEST(name) static void name(void **unused G_GNUC_UNUSED)

#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, testing_remove_files);                          \
    }
#define T(name) cmocka_unit_test(name)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

#define assert_contains(text, part) testing_assert_contains(text, part, __FILE__, __LINE__)
void testing_assert_contains(const char *text, const char *part, const char *file, int line);

// A path in the suite's own folder, which is removed at the end. Folders on the way are made.
const char *testing_path(const char *name);

// Writes a file there and returns its path. A size of -1 is the string's length.
const char *testing_file(const char *name, const char *contents, gssize size);

// The problems as `LINE: cause` lines. It empties the list. The caller frees the text.
char *testing_take_problems(struct problems *problems);

// For whatever still writes there.
extern void (*testing_before_removal)(void);
int testing_remove_files(void **unused);
