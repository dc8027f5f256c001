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

bool folder_is_litter(const char *name) {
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
    g_autoptr(GPtrArray) names = folder_list(folder, problems);
    g_ptr_array_sort(names, compare_names_in_any_case);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (folder_is_litter(names->pdata[i])) {
            continue;
        }
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            problems_note(PROBLEM_WARNING, &(struct problem_site){problems, .file = path},
                          "is a folder, so nothing in it is used; move its files up one level");
        } else {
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

// Reports a folder or an archive that was probably meant to be the folder `name`.
static void report_near_miss(const char *typed, const char *name, const char *chinese,
                             const struct problem_site *site) {
    g_autofree char *stem = g_strndup(typed, strcspn(typed, "."));
    g_autofree char *singular = g_strndup(name, strlen(name) - 1);
    bool is_same_word =
        spelling_same(stem, name) || spelling_same(stem, singular) || spelling_same(stem, chinese);
    if (!g_file_test(site->file, G_FILE_TEST_IS_DIR)) {
        problems_note(PROBLEM_WARNING, is_same_word && folder_is_archive(typed) ? site : NULL,
                      "is not used; unpack it into the folder %s", name);
    } else if (is_same_word || spelling_guess(typed, (const char *[]){name, NULL})) {
        // A folder such as maps.old or maps2 may have been set aside on purpose.
        problems_note(is_same_word && !strchr(typed, '.') ? PROBLEM_UNUSED : PROBLEM_WARNING, site,
                      "is not used; the folder must be called %s", name);
    }
}

GPtrArray *folder_find_all(const char *parent, const char *name, const char *chinese,
                           struct problems *problems) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = folder_list(parent, NULL);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(parent, names->pdata[i], NULL);
        if (spelling_same(names->pdata[i], name)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        } else {
            report_near_miss(names->pdata[i], name, chinese,
                             &(struct problem_site){problems, .file = path});
        }
    }
    return paths;
}

bool folder_is_archive(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ".zip") || g_str_has_suffix(lower, ".rar") ||
           g_str_has_suffix(lower, ".7z");
}
