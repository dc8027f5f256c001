#include "config/ini_file.h"

#include <glib.h>
#include <ini.h>
#include <string.h>

#define COMMENT_MARKS "#;"

enum {
    // The limit is for a key and its value. A comment may be of any length.
    LINE_LIMIT = 1000
};

// This is what inih found in one line. All three are NULL for a blank line or a comment.
struct parsed_line {
    char *section, *key, *value;
};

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

// Returns a copy of the text up to its comment. inih cannot do this part: it knows nothing of
// quotes, and sees no comment in `volume=50;loud`, where no space comes before the mark.
static char *without_comment(const char *text) {
    const char *c = text;
    for (char previous = '='; *c && !strchr(COMMENT_MARKS, *c); c++) {
        // A quote opens only where a value starts, so that an apostrophe in a name stays one.
        bool is_quote = strchr("\"'", *c) && strchr("=:", previous) && strchr(c + 1, *c);
        c = is_quote ? strchr(c + 1, *c) : c;
        previous = *c == ' ' ? previous : *c;
    }
    return g_strstrip(g_strndup(text, c - text));
}

static char *unquoted(const char *text) {
    char *copy = without_comment(text);
    size_t length = strlen(copy);
    // A list of quoted items keeps its quotes, for the list's reader.
    if ((copy[0] == '"' || copy[0] == '\'') && strchr(copy + 1, copy[0]) == copy + length - 1) {
        copy[0] = copy[length - 1] = ' ';
    }
    return g_strstrip(copy);
}

static int keep_parts(void *data, const char *section, const char *key, const char *value) {
    *(struct parsed_line *)data =
        (struct parsed_line){unquoted(section), unquoted(key), unquoted(value)};
    // A comment mark in the key means that the = was in a comment.
    return !strpbrk(key, COMMENT_MARKS);
}

// inih gets one line at a time, since it reports only the first error of what it is given.
static bool parse_with_inih(const char *line, struct parsed_line *parts) {
    // inih tells of a heading only along with a setting, so a heading gets an empty one.
    g_autofree char *text = g_strconcat(line, line[0] == '[' ? "\n=" : "", NULL);
    ini_allow_multiline = false;
    ini_allow_inline_comments = false;
    ini_use_stack = false;
    ini_initial_alloc = ini_max_line = (int)strlen(text) + 3;
    return ini_parse_string(text, keep_parts, parts) == 0;
}

static void parse_line(const char *line, ini_file_visitor *visit, void *data,
                       const struct problem_site *site) {
    struct parsed_line parts = {0};
    bool understood = parse_with_inih(line, &parts);
    g_autofree char *uncommented = without_comment(line);
    if (strlen(uncommented) > LINE_LIMIT) {
        problems_report(site, "the line is longer than %d bytes", LINE_LIMIT);
    } else if (line[0] == '[') {
        // inih passes over whatever follows the bracket, which could be a setting.
        const char *bracket = strchr(uncommented, ']');
        if (!understood || !parts.section[0] || !bracket || bracket[1]) {
            understood = problems_report(
                site, "\"%.40s\" is not a heading; write one name in [ ] on a line of its own",
                uncommented);
        }
        visit(data, &(struct ini_line){site->line, understood ? parts.section : "", NULL, NULL});
    } else if (!understood || (parts.key && !parts.key[0])) {
        problems_report(site,
                        "\"%.40s\" is not a setting; write name = value, or start a comment with #",
                        uncommented);
    } else if (parts.key) {
        visit(data, &(struct ini_line){site->line, NULL, parts.key, parts.value});
    }
    g_free(parts.section);
    g_free(parts.key);
    g_free(parts.value);
}

void ini_file_parse(const char *path, char *const *lines, ini_file_visitor *visit, void *data,
                    struct problems *problems) {
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = g_strstrip(plain_punctuation(lines[i]));
        parse_line(line, visit, data, &(struct problem_site){problems, path, .line = i + 1});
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
