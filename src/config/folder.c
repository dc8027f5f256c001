#include "config/folder.h"

#include <errno.h>
#include <string.h>

#include "config/spelling.h"

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

GPtrArray *folder_list(const char *folder, struct problems *problems) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    if (!dir && problems) {
        problems_add(problems, folder, 0, "cannot be opened as a folder: %s", g_strerror(errno));
    }
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (name[0] != '.' && strcmp(name, "__MACOSX") != 0) {
            g_ptr_array_add(names, g_strdup(name));
        }
    }
    g_ptr_array_sort(names, compare_names);
    return names;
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
