#include "config/ini_file.h"

#include <glib.h>
#include <ini.h>
#include <string.h>

// Without the comment, which may be of any length.
enum {
    LINE_LIMIT = 1000
};

struct split_line {
    char *section, *key, *value;
};

// A quote opens only at the start of a value, so that an apostrophe in a name is just that.
static void cut_comment(char *line) {
    char quote = '\0';
    char previous = '\0';
    for (char *c = line; *c; c++) {
        if (quote) {
            if (*c == quote) {
                quote = '\0';
            }
        } else if (*c == '#' || *c == ';') {
            *c = '\0';
            break;
        } else if ((*c == '"' || *c == '\'') && (previous == '=' || previous == ':')) {
            quote = strchr(c + 1, *c) ? *c : quote;
        }
        if (!g_ascii_isspace(*c)) {
            previous = *c;
        }
    }
    g_strstrip(line);
}

// Word processors and Chinese input methods swap in their own quotes, spaces and punctuation.
static char *plain_punctuation(const char *line) {
    GString *plain = g_string_new(NULL);
    for (; *line; line = g_utf8_next_char(line)) {
        gunichar c = g_utf8_get_char(line);
        if (c == 0x201c || c == 0x201d) {
            c = '"';
        } else if (c == 0x2018 || c == 0x2019) {
            c = '\'';
        } else if (c == 0x2013 || c == 0x2212) {
            c = '-';
        } else if (c >= 0xff01 && c <= 0xff5e) {
            c = c - 0xff01 + '!';
        } else if (g_unichar_isspace(c)) {
            c = ' ';
        }
        if (g_unichar_type(c) != G_UNICODE_FORMAT) {
            g_string_append_unichar(plain, c);
        }
    }
    return g_string_free(plain, FALSE);
}

static char *unquoted(const char *text) {
    char *copy = g_strstrip(g_strdup(text));
    size_t length = strlen(copy);
    // A list of quoted items keeps its quotes, for the list's reader.
    if ((copy[0] == '"' || copy[0] == '\'') && strchr(copy + 1, copy[0]) == copy + length - 1) {
        copy[0] = copy[length - 1] = ' ';
    }
    return g_strstrip(copy);
}

static int keep_parts(void *data, const char *section, const char *key, const char *value) {
    *(struct split_line *)data =
        (struct split_line){unquoted(section), unquoted(key), unquoted(value)};
    return 1;
}

// inih gets one line at a time, since it reports only the first error of what it is given.
static bool split(const char *line, struct split_line *parts) {
    ini_allow_multiline = false;
    ini_allow_inline_comments = false;
    ini_max_line = 2 * LINE_LIMIT;
    // It mentions a heading only along with a setting, so a heading gets an empty one.
    g_autofree char *text = g_strconcat(line, line[0] == '[' ? "\n=" : "", NULL);
    return ini_parse_string(text, keep_parts, parts) == 0 && parts->key;
}

static void parse_line(const char *path, int number, const char *line, ini_file_visitor *visit,
                       void *data, struct problems *problems) {
    struct split_line parts = {0};
    bool understood = split(line, &parts);
    if (line[0] == '[') {
        if (!understood || !parts.section[0] || strchr(line, ']')[1]) {
            problems_add(problems, path, number,
                         "\"%.40s\" is not a heading; write one name in [ ] on a line of its own",
                         line);
            understood = false;
        }
        visit(data, &(struct ini_line){number, understood ? parts.section : "", NULL, NULL});
    } else if (understood && parts.key[0]) {
        visit(data, &(struct ini_line){number, NULL, parts.key, parts.value});
    } else {
        problems_add(problems, path, number,
                     "\"%.40s\" is not a setting; write name = value, or start a comment with #",
                     line);
    }
    g_free(parts.section);
    g_free(parts.key);
    g_free(parts.value);
}

void ini_file_parse(const char *path, char *const *lines, ini_file_visitor *visit, void *data,
                    struct problems *problems) {
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = plain_punctuation(lines[i]);
        cut_comment(line);
        if (strlen(line) > LINE_LIMIT) {
            problems_add(problems, path, i + 1, "the line is longer than %d bytes", LINE_LIMIT);
        } else if (line[0]) {
            parse_line(path, i + 1, line, visit, data, problems);
        }
    }
}

bool ini_file_report_stray_copy(const char *path, struct problems *problems) {
    static const char *const endings[] = {".txt", ".TXT", ".rtf", ".ini"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        g_autofree char *stray = g_strconcat(path, endings[i], NULL);
        if (g_file_test(stray, G_FILE_TEST_IS_REGULAR)) {
            g_autofree char *name = g_path_get_basename(path);
            problems_add(problems, path, 0,
                         "is missing, but %s%s is there; rename it to %s (Windows hides endings)",
                         name, endings[i], name);
            return true;
        }
    }
    return false;
}
