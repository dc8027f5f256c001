#include "games/tanks/content/library.h"

#include <glib.h>
#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "config/folder.h"
#include "config/setting.h"
#include "config/spelling.h"
#include "config/text_file.h"
#include "engine/owner_text.h"
#include "games/tanks/content/map_file.h"

#define EXTENSION ".txt"

// Each is a file in assets/maps/. A version names its own maps, so adding one here affects none.
static const char *const shipped[] = {N_("open"),    N_("crosses"), N_("bunkers"), N_("lanes"),
                                      N_("depot"),   N_("orchard"), N_("bridges"), N_("diamond"),
                                      N_("foundry"), N_("citadel")};

// Each is a file in assets/tanks/arenas/.
static const char *const arenas[ARENA_COUNT] = {N_("fuel dump"), N_("lagoon"), N_("thicket"),
                                                N_("ice rink")};

// Returns the length of a file's name without its extension, if it is one that a map may have.
static size_t stem_length(const char *file) {
    static const char *const extensions[] = {EXTENSION, ".csv", ".tsv"};
    const char *dot = strrchr(file, '.');
    for (int i = 0; dot && dot > file && i < COUNT_OF(extensions); i++) {
        if (g_ascii_strcasecmp(dot, extensions[i]) == 0) {
            return dot - file;
        }
    }
    return strlen(file);
}

static bool has_extension(const char *file) {
    return file[stem_length(file)];
}

// Returns the name of the map in a file, which the caller frees. Windows hides the extension, so
// people end up with two, and macOS stores accents apart from their letters.
static char *name_of(const char *file) {
    g_autofree char *name = g_utf8_make_valid(file, -1);
    while (has_extension(g_strstrip(name))) {
        name[stem_length(name)] = '\0';
    }
    return g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
}

const struct tanks_map *tanks_find_map(const struct tanks_library *library, const char *typed) {
    g_autofree char *name = name_of(typed);
    for (int i = 0; i < library->count; i++) {
        if (spelling_same(name, library->maps[i].name)) {
            return &library->maps[i];
        }
    }
    return NULL;
}

GPtrArray *tanks_list_maps(const struct tanks_library *library, bool with_arenas) {
    GPtrArray *maps = g_ptr_array_new();
    for (int i = 0; i < library->count; i++) {
        g_ptr_array_add(maps, &library->maps[i]);
    }
    for (int i = 0; with_arenas && i < ARENA_COUNT; i++) {
        if (!tanks_find_map(library, library->arenas[i].name)) {
            g_ptr_array_add(maps, &library->arenas[i]);
        }
    }

    return maps;
}

int tanks_index_of_map(const GPtrArray *maps, const char *typed) {
    g_autofree char *name = name_of(typed);
    for (guint i = 0; i < maps->len; i++) {
        if (spelling_same(name, ((const struct tanks_map *)maps->pdata[i])->name)) {
            return (int)i;
        }
    }
    return -1;
}

const struct tanks_map *tanks_require_map(const struct tanks_library *library, bool with_arenas,
                                          const char *typed, struct problems *problems) {
    g_autoptr(GPtrArray) maps = tanks_list_maps(library, with_arenas);
    int index = tanks_index_of_map(maps, typed);
    if (index >= 0) {
        return maps->pdata[index];
    }
    g_autofree const char **names = g_new0(const char *, maps->len + 1);
    for (guint i = 0; i < maps->len; i++) {
        names[i] = ((const struct tanks_map *)maps->pdata[i])->name;
    }
    g_autofree char *hint = spelling_hint(typed, names, "", "");
    problems_add(problems, "map", 0, "there is no map called \"%.40s\"%s", typed, hint);
    return NULL;
}

static void add_map(struct tanks_library *library, const char *name, char **lines, const char *file,
                    struct problems *problems) {
    struct tanks_map *map = &library->maps[library->count];
    if (lines && tanks_parse_map(map, lines, file, problems)) {
        g_strlcpy(map->name, name, sizeof(map->name));
        map->from_owner = library->count >= COUNT_OF(shipped);
        library->count++;
    }
}

// Returns false, and reports why, if an owner's map cannot have this name.
static bool check_name(const struct tanks_library *library, const char *name,
                       const struct problem_site *site) {
    // The choice of map travels as an option, so the name must be a value that an option can hold.
    static const struct setting option = {.kind = SETTING_TEXT, .fallback = "auto"};
    setting_text value;
    if (!setting_parse(&option, name, value, NULL)) {
        return problems_report(site, "the name cannot be used, since it %s; rename the file",
                               !name[0]                           ? "is empty"
                               : text_file_check_utf8(name, NULL) ? "starts with a quote"
                                                                  : "is not UTF-8");
    }
    if (g_utf8_strlen(name, -1) > MAP_NAME_LIMIT) {
        return problems_report(site, "the name is longer than %d characters; rename the file",
                               MAP_NAME_LIMIT);
    }
    if (spelling_same(name, "auto") || tanks_find_map(library, name)) {
        return problems_report(site, "the name \"%s\" is taken; rename the file", name);
    }
    return true;
}

static void add_owners_map(struct tanks_library *library, const char *path,
                           struct problems *problems) {
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *name = name_of(file);
    if (folder_is_archive(file)) {
        problems_add(problems, path, 0, "is not a map; unpack it, and put its maps in this folder");
    } else if (!has_extension(file) || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        problems_add(problems, path, 0, "is not a map: a map is a plain text file named NAME.txt");
    } else if (check_name(library, name, &(struct problem_site){problems, .file = path})) {
        g_auto(GStrv) lines = text_file_read(path, MAP_FILE_KIB, problems);
        add_map(library, name, lines, path, problems);
        owner_text_check(name, &(struct problem_site){problems, .file = path});
    }
}

// Returns the paths of the files in maps, Maps and so on, but for the sample. The caller frees
// them.
static GPtrArray *list_owners_files(const char *parent, struct problems *problems) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) folders = folder_find_all(parent, "maps", "地图", problems);
    // Lower case sorts last, and its maps have first claim to a name.
    for (int i = (int)folders->len - 1; i >= 0; i--) {
        g_autoptr(GPtrArray) files = folder_list_files(folders->pdata[i], problems);
        for (guint j = 0; j < files->len; j++) {
            if (!g_str_has_suffix(files->pdata[j], "/" FOLDER_SAMPLE_NAME EXTENSION)) {
                g_ptr_array_add(paths, g_strdup(files->pdata[j]));
            }
        }
    }
    return paths;
}

static void add_owners_maps(struct tanks_library *library, const char *parent,
                            struct problems *problems) {
    g_autoptr(GPtrArray) paths = list_owners_files(parent, problems);
    for (guint i = 0; i < paths->len; i++) {
        if (i == OWNER_MAP_LIMIT) {
            problems_add(problems, paths->pdata[i], 0,
                         "this and any later files are left out: the limit is %d maps",
                         OWNER_MAP_LIMIT);
            break;
        }
        add_owners_map(library, paths->pdata[i], problems);
    }
}

void *tanks_open_library(const char *folder, struct problems *problems) {
    struct tanks_library *library = g_new0(struct tanks_library, 1);
    library->maps = g_new0(struct tanks_map, COUNT_OF(shipped) + OWNER_MAP_LIMIT);
    library->arenas = g_new0(struct tanks_map, ARENA_COUNT);
    for (int i = 0; i < COUNT_OF(shipped); i++) {
        g_autofree char *file = g_strconcat("maps/", shipped[i], EXTENSION, NULL);
        g_auto(GStrv) lines = text_file_split(assets_find(file)->data);
        add_map(library, shipped[i], lines, file, problems);
    }
    for (int i = 0; i < ARENA_COUNT; i++) {
        g_autofree char *file = g_strconcat("tanks/arenas/", arenas[i], EXTENSION, NULL);
        g_auto(GStrv) lines = text_file_split(assets_find(g_strdelimit(file, " ", '-'))->data);
        tanks_parse_map(&library->arenas[i], lines, file, problems);
        g_strlcpy(library->arenas[i].name, arenas[i], MAP_NAME_SIZE);
    }
    if (folder) {
        add_owners_maps(library, folder, problems);
    }
    return library;
}

void tanks_close_library(void *memory) {
    struct tanks_library *library = memory;
    if (library) {
        g_free(library->maps);
        g_free(library->arenas);
        g_free(library);
    }
}

const char *tanks_map_title(const struct tanks_map *map) {
    return map->from_owner ? map->name : _(map->name);
}
