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
    struct section_list *sections;
    const char *path;
    struct problems *problems;
    struct section *section; // This is NULL before the first heading and after a bad one.
    bool seen_heading;
};

static void read_heading(struct reader *reader, const struct ini_line *line) {
    reader->seen_heading = true;
    reader->section = section_list_find(reader->sections, line->section);
    if (reader->section || !line->section[0]) {
        return;
    }
    const char *names[SECTION_LIMIT + 1] = {0};
    for (int i = 0; i < reader->sections->count; i++) {
        names[i] = reader->sections->list[i]->name;
    }
    g_autofree char *hint = spelling_hint(line->section, names, "[", "]");
    problems_add(reader->problems, reader->path, line->number,
                 "there is no section [%.40s], so its settings are skipped%s", line->section, hint);
}

// Reports a key that belongs under another heading. Returns false if no section has the key.
static bool report_misplaced(struct reader *reader, const struct ini_line *line) {
    g_autoptr(GString) homes = g_string_new(NULL);
    for (int i = 0; i < reader->sections->count; i++) {
        const struct section *home = reader->sections->list[i];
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

// The name of a map, a fighter or a device may be Chinese, and then so is its punctuation.
static bool keeps_punctuation(const struct setting *setting, const struct ini_line *line) {
    bool is_chinese = false;
    for (const char *c = line->value; *c; c = g_utf8_next_char(c)) {
        is_chinese |= g_unichar_iswide(g_utf8_get_char(c));
    }
    return setting->as_typed || (setting->kind == SETTING_TEXT && !setting->check && is_chinese &&
                                 !strpbrk(line->text, "#;") && !g_str_has_prefix(line->text, "「"));
}

static void apply(struct reader *reader, const struct ini_line *line, int row) {
    struct section *section = reader->section;
    g_autofree char *before = row >= 0 ? section_format(section, row) : NULL;
    struct problem_site site = {reader->problems, reader->path, .line = line->number};
    const char *value =
        row >= 0 && keeps_punctuation(&section->rows[row], line) ? line->text : line->value;
    if (!section_set(section, line->key, value, &site) || !before) {
        return;
    }
    section->origins[row] = ORIGIN_FILE;
    // A line that only repeats the default, as the shipped file's do, may be overruled quietly.
    g_autofree char *after = section_format(section, row);
    if (!setting_was_ever_default(&section->rows[row], before) && strcmp(before, after) != 0) {
        bool is_secret = section->rows[row].is_secret;
        problems_report(&site,
                        "%s.%s is set twice: to %s on line %d, and to %s here, which counts; "
                        "remove one",
                        section->name, section->rows[row].key, is_secret ? "one value" : before,
                        section->lines[row], is_secret ? "another" : after);
    }
    section->lines[row] = line->number;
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

void settings_file_parse(struct section_list *sections, const char *path, char *const *lines,
                         struct problems *problems) {
    struct reader reader = {sections, path, .problems = problems};
    g_autoptr(GPtrArray) secrets = g_ptr_array_new();
    for (int i = 0; i < sections->count; i++) {
        for (const struct setting *row = sections->list[i]->rows; row->key; row++) {
            if (row->is_secret) {
                g_ptr_array_add(secrets, (void *)(uintptr_t)row->key);
            }
        }
    }
    g_ptr_array_add(secrets, NULL);
    ini_file_parse(path, lines, (const char *const *)secrets->pdata, read_line, &reader, problems);
}

bool settings_file_read(struct section_list *sections, const char *path,
                        struct problems *problems) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        ini_file_report_stray_copy(path, problems);
        return false;
    }
    g_auto(GStrv) lines = text_file_read(path, FILE_LIMIT_KIB, problems);
    if (lines) {
        settings_file_parse(sections, path, lines, problems);
    }
    return true;
}

char *settings_file_format_changes(const struct section_list *sections, const void *left_out) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < sections->count; i++) {
        const struct section *section = sections->list[i];
        g_string_append_printf(text, "[%s]\n", section->name);
        for (int row = 0; row < section->count; row++) {
            g_autofree char *value = section_format(section, row);
            const void *field = section_field(section, row);
            if (field != left_out && strcmp(value, section->rows[row].fallback) != 0) {
                g_autofree char *quoted = ini_file_quote(value, section->rows[row].as_typed);
                g_string_append_printf(text, "%s = %s\n", section->rows[row].key, quoted);
            }
        }
    }
    return g_string_free(text, FALSE);
}

void settings_file_write_defaults(const struct section_list *sections, FILE *to) {
    fputs("# Marquee's settings. Change a value, save, and start the cabinet again.\n"
          "# Every value here is the default, so any line may be left out.\n"
          "# A mistake is shown on the menu, and that one setting keeps its last good value.\n",
          to);
    for (int i = 0; i < sections->count; i++) {
        const struct section *section = sections->list[i];
        fprintf(to, "\n[%s]\n", section->name);
        for (const struct setting *row = section->rows; row->key; row++) {
            g_auto(GStrv) help = g_strsplit(row->help ? row->help : "", "\n", -1);
            for (char **line = help; *line; line++) {
                fprintf(to, "# %s\n", *line);
            }
            fprintf(to, "%s =%s%s\n", row->key, row->fallback[0] ? " " : "", row->fallback);
        }
    }
}

void settings_file_print(const struct section_list *sections, FILE *to) {
    for (int i = 0; i < sections->count; i++) {
        const struct section *section = sections->list[i];
        for (int row = 0; row < section->count; row++) {
            g_autofree char *value = setting_describe(&section->rows[row], section->fields);
            fprintf(to, "%s.%s = %s\n", section->name, section->rows[row].key, value);
        }
    }
}
