#include "config/folder.h"

#include <errno.h>
#include <string.h>

#include "config/spelling.h"

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static int compare_names_in_any_case(const void *first, const void *second) {
    int order = g_ascii_strcasecmp(*(char *const *)first, *(char *const *)second);
    return order ? order : compare_names(first, second);
}

// Returns the names in an open folder that are not hidden, in no order. `dir` may be NULL.
static GPtrArray *read_names(GDir *dir) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (name[0] != '.' && strcmp(name, "__MACOSX") != 0) {
            g_ptr_array_add(names, g_strdup(name));
        }
    }
    return names;
}

GPtrArray *folder_list(const char *folder, struct problems *problems) {
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    if (!dir && problems) {
        problems_add(problems, folder, 0, "cannot be opened as a folder: %s", g_strerror(errno));
    }
    GPtrArray *names = read_names(dir);
    g_ptr_array_sort(names, compare_names);
    return names;
}

// Returns true for what macOS, Windows and editors leave in a folder, and for notes to people.
static bool is_stray(const char *name) {
    static const char *const patterns[] = {
        "~*",    "*~",    "#*#",   "thumbs.db", "ehthumbs.db", "desktop.ini",
        "*.bak", "*.tmp", "*.lnk", "icon\r",    "readme*",     "*:zone.identifier",
    };
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *lower = g_ascii_strdown(valid, -1);
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        if (g_pattern_match_simple(patterns[i], lower)) {
            return true;
        }
    }
    return false;
}

GPtrArray *folder_list_files(const char *folder, struct problems *problems) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);
    if (!dir && error->code != G_FILE_ERROR_NOENT) {
        problems_add(problems, folder, 0, "%s", error->message);
    }
    g_autoptr(GPtrArray) names = read_names(dir);
    g_ptr_array_sort(names, compare_names_in_any_case);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (!is_stray(names->pdata[i]) && !g_file_test(path, G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
    return paths;
}

char *folder_find(const char *folder, const char *name) {
    g_autoptr(GPtrArray) names = folder_list(folder, NULL);
    for (guint i = 0; i < names->len; i++) {
        if (spelling_same(names->pdata[i], name)) {
            return g_build_filename(folder, names->pdata[i], NULL);
        }
    }
    return NULL;
}
