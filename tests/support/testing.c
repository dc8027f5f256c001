#include "support/testing.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

void (*testing_before_removal)(void);
static char *folder;
static GPtrArray *paths;

void testing_assert_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

const char *testing_path(const char *name) {
    if (!folder) {
        folder = g_dir_make_tmp("marquee-test-XXXXXX", NULL);
        paths = g_ptr_array_new_with_free_func(g_free);
    }
    char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    g_ptr_array_add(paths, path);
    return path;
}

const char *testing_file(const char *name, const char *contents, gssize size) {
    const char *path = testing_path(name);
    remove(path);
    assert_true(
        g_file_set_contents_full(path, contents, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

char *testing_take_problems(struct problems *problems) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < problems->count; i++) {
        g_string_append_printf(text, "%d: %s\n", problems->list[i].line, problems->list[i].cause);
    }
    problems_finish(problems);
    return g_string_free(text, FALSE);
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int type G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED) {
    return remove(path);
}

int testing_remove_files(void **unused G_GNUC_UNUSED) {
    if (testing_before_removal) {
        testing_before_removal();
    }
    int result = folder ? nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : 0;
    g_clear_pointer(&folder, g_free);
    g_clear_pointer(&paths, g_ptr_array_unref);
    return result;
}
