#include "config/settings_file.h"

#include <glib.h>
#include <string.h>

#include "config/ini_file.h"
#include "config/spelling.h"
#include "config/text_file.h"

enum {
    FILE_LIMIT_KIB = 1024
};

struct reader {
    struct settings *settings;
    const char *path;
    struct problems *problems;
    struct section *section; // NULL before the first heading and after a bad one
    bool seen_heading;
    GHashTable *line_of; // where each setting was last set, by the address of its value
};

static void read_heading(struct reader *reader, const struct ini_line *line) {
    reader->seen_heading = true;
    reader->section = settings_find(reader->settings, line->section);
    if (reader->section || !line->section[0]) {
        return;
    }
    const char *names[SETTINGS_SECTION_LIMIT + 1] = {0};
    for (int i = 0; i < reader->settings->count; i++) {
        names[i] = reader->settings->sections[i]->name;
    }
    problems_add(reader->problems, reader->path, line->number,
                 "there is no section [%.40s], so its settings are skipped; did you mean [%s]?",
                 line->section, spelling_nearest(line->section, names));
}

// Returns false if no section has the key either.
static bool report_misplaced(struct reader *reader, const struct ini_line *line) {
    g_autoptr(GString) homes = g_string_new(NULL);
    for (int i = 0; i < reader->settings->count; i++) {
        const struct section *home = reader->settings->sections[i];
        if (section_find(home, line->key) >= 0) {
            g_string_append_printf(homes, "%s[%s]", homes->len ? " or " : "", home->name);
        }
    }
    if (homes->len) {
        problems_add(reader->problems, reader->path, line->number, "\"%.40s\" belongs under %s",
                     line->key, homes->str);
    }
    return homes->len > 0;
}

static void apply(struct reader *reader, const struct ini_line *line, int row) {
    struct section *section = reader->section;
    g_autofree char *before = row >= 0 ? g_strdup(section->values[row]) : NULL;
    g_autofree char *why = NULL;
    if (!section_set(section, line->key, line->value, &why) || !before) {
        problems_add(reader->problems, reader->path, line->number, "%s", why);
        return;
    }
    section->origins[row] = ORIGIN_FILE;
    // A line that only repeats the default, as the shipped file's do, may be overruled quietly.
    char **value = &section->values[row];
    if (strcmp(before, section->rows[row].fallback) != 0 && strcmp(before, *value) != 0) {
        int earlier = GPOINTER_TO_INT(g_hash_table_lookup(reader->line_of, value));
        problems_add(reader->problems, reader->path, line->number,
                     "%s.%s is set twice: to %s on line %d, and to %s here, which counts; "
                     "remove one",
                     section->name, section->rows[row].key, before, earlier, *value);
    }
    g_hash_table_insert(reader->line_of, value, GINT_TO_POINTER(line->number));
}

static void read_line(void *data, const struct ini_line *line) {
    struct reader *reader = data;
    if (reader->problems->unlisted > 0) {
        // This is not a settings file, and finding suggestions for all of it would be slow.
        return;
    }
    if (line->section) {
        read_heading(reader, line);
    } else if (reader->section) {
        int row = section_find(reader->section, line->key);
        if (row >= 0 || !report_misplaced(reader, line)) {
            apply(reader, line, row);
        }
    } else if (!reader->seen_heading && !report_misplaced(reader, line)) {
        problems_add(reader->problems, reader->path, line->number,
                     "\"%.40s\" comes before any [section], and is not a setting", line->key);
    }
}

void settings_file_parse(struct settings *settings, const char *path, char *const *lines,
                         struct problems *problems) {
    g_autoptr(GHashTable) line_of = g_hash_table_new(NULL, NULL);
    struct reader reader = {settings, path, problems, .line_of = line_of};
    ini_file_parse(path, lines, read_line, &reader, problems);
}

bool settings_file_read(struct settings *settings, const char *path, struct problems *problems) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        ini_file_report_stray_copy(path, problems);
        return false;
    }
    g_auto(GStrv) lines = text_file_read(path, FILE_LIMIT_KIB, problems);
    if (lines) {
        settings_file_parse(settings, path, lines, problems);
    }
    return true;
}

char *settings_file_format_changes(const struct settings *settings) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < settings->count; i++) {
        const struct section *section = settings->sections[i];
        g_string_append_printf(text, "[%s]\n", section->name);
        for (int row = 0; row < section->count; row++) {
            if (strcmp(section->values[row], section->rows[row].fallback) != 0) {
                const char *value = section->values[row];
                const char *quote = !strpbrk(value, "#;") ? "" : strchr(value, '"') ? "'" : "\"";
                g_string_append_printf(text, "%s = %s%s%s\n", section->rows[row].key, quote, value,
                                       quote);
            }
        }
    }
    return g_string_free(text, FALSE);
}

void settings_file_write_defaults(const struct settings *settings, FILE *to) {
    fputs("# Marquee's settings. Change a value, save, and start the cabinet again.\n"
          "# Every value here is the default, so any line may be left out.\n"
          "# A mistake is shown on the menu, and that one setting keeps its last good value.\n",
          to);
    for (int i = 0; i < settings->count; i++) {
        const struct section *section = settings->sections[i];
        fprintf(to, "\n[%s]\n", section->name);
        for (const struct setting *row = section->rows; row->key; row++) {
            g_auto(GStrv) help = g_strsplit(row->help ? row->help : "", "\n", -1);
            for (char **line = help; *line; line++) {
                fprintf(to, "# %s\n", *line);
            }
            fprintf(to, "%s = %s\n", row->key, row->fallback);
        }
    }
}
