#include "support/releases.h"

#include <glob.h>
#include <string.h>
#include <zstd.h>

// NOLINTNEXTLINE(misc-no-recursion): Folders hold folders.
static void copy_folder(const char *release, const char *folder) {
    g_autofree char *path = g_build_filename(release, folder, NULL);
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *entry; (entry = g_dir_read_name(entries));) {
        g_autofree char *name = g_build_filename(folder, entry, NULL);
        g_autofree char *source = g_build_filename(release, name, NULL);
        if (g_file_test(source, G_FILE_TEST_IS_DIR)) {
            copy_folder(release, name);
            continue;
        }
        g_autofree char *contents = NULL;
        gsize size;
        assert_true(g_file_get_contents(source, &contents, &size, NULL));
        testing_file(name, contents, (gssize)size);
    }
}

void releases_use(const char *version) {
    g_autofree char *release = g_build_filename("tests/released", version, NULL);
    assert_int_equal(testing_remove_files(NULL), 0);
    copy_folder(release, "");
}

void releases_for_each(void (*check)(void)) {
    glob_t found;
    assert_int_equal(glob("tests/released/[0-9]*", GLOB_ONLYDIR, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        releases_use(strrchr(found.gl_pathv[i], '/') + 1);
        check();
    }
    globfree(&found);
}

json_t *releases_read_json(const char *name) {
    g_autofree char *contents = NULL;
    gsize size;
    assert_true(g_file_get_contents(testing_path(name), &contents, &size, NULL));
    if (g_str_has_suffix(name, ".zst")) {
        g_autofree char *compressed = g_steal_pointer(&contents);
        size_t full_size = ZSTD_getFrameContentSize(compressed, size);
        contents = g_malloc(full_size);
        size = ZSTD_decompress(contents, full_size, compressed, size);
        assert_int_equal(size, full_size);
    }
    json_t *value = json_loadb(contents, size, 0, NULL);
    assert_non_null(value);
    return value;
}

json_t *releases_read_matches(void) {
    json_t *matches = releases_read_json("matches.json.zst");
    const char *only = g_getenv("GAME");
    for (size_t i = json_array_size(matches); only && i-- > 0;) {
        const json_t *replay = json_object_get(json_array_get(matches, i), "replay");
        if (strcmp(releases_text(replay, "game"), only) != 0) {
            json_array_remove(matches, i);
        }
    }
    assert_true(json_array_size(matches) > 0);
    return matches;
}

static bool have_same_type(const json_t *released, const json_t *today) {
    return json_typeof(released) == json_typeof(today) ||
           (json_is_boolean(released) && json_is_boolean(today));
}

static bool report_difference(json_t *released, json_t *today, const char *place) {
    g_autofree char *before = json_dumps(released, JSON_ENCODE_ANY | JSON_COMPACT);
    g_autofree char *now = json_dumps(today, JSON_ENCODE_ANY | JSON_COMPACT);
    print_error("%s was %.200s, and is now %.200s\n", place, before, now ? now : "missing");
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): JSON values hold JSON values.
static bool compare(json_t *released, json_t *today, bool values, const char *place) {
    if (!today || !have_same_type(released, today) ||
        json_array_size(released) != json_array_size(today)) {
        return report_difference(released, today, place);
    }
    const char *key;
    size_t index;
    json_t *part;
    json_object_foreach (released, key, part) {
        g_autofree char *inner = g_strdup_printf("%s .%s", place, key);
        if (!compare(part, json_object_get(today, key), values, inner)) {
            return false;
        }
    }
    json_array_foreach (released, index, part) {
        g_autofree char *inner = g_strdup_printf("%s [%zu]", place, index);
        if (!compare(part, json_array_get(today, index), values, inner)) {
            return false;
        }
    }
    return !values || json_is_object(released) || json_is_array(released) ||
           json_equal(released, today) || report_difference(released, today, place);
}

bool releases_same_values(json_t *released, json_t *today, const char *context) {
    return compare(released, today, true, context);
}

bool releases_same_types(json_t *released, json_t *today, const char *context) {
    return compare(released, today, false, context);
}

bool releases_same_lines(json_t *released, const char *today, const char *context) {
    g_auto(GStrv) lines = g_strsplit(today, "\n", -1);
    size_t found = 0;
    for (char **line = lines; *line && found < json_array_size(released); line++) {
        found += strcmp(*line, json_string_value(json_array_get(released, found))) == 0;
    }
    if (found < json_array_size(released)) {
        print_error("%s no longer prints \"%s\" in its place\n", context,
                    json_string_value(json_array_get(released, found)));
    }
    return found == json_array_size(released);
}

const char *releases_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}
