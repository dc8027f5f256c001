#include "config/ini_file.h"

#include <glib.h>
#include <ini.h>
#include <string.h>

#include "config/text_file.h"

#define COMMENT_MARKS "#;"

enum {
    // The limit is for a key and its value. A comment may be of any length.
    LINE_LIMIT = 1000
};

// This is what inih found in one line. All three are NULL for a blank line or a comment.
struct parsed_line {
    char *section, *key, *value;
};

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

static gunichar plain_at(const char *text) {
    return text_file_plain_character(g_utf8_get_char(text));
}

static const char *skip_spaces(const char *text) {
    while (plain_at(text) == ' ') {
        text = g_utf8_next_char(text);
    }
    return text;
}

// The # of "Bar #1" belongs to the name.
static bool starts_comment(const char *text) {
    return plain_at(text) == ';' ||
           (plain_at(text) == '#' && !g_unichar_isdigit(plain_at(g_utf8_next_char(text))));
}

// Returns the closing quote of a value that is all in quotes, or NULL. Corner brackets are left
// alone, since they are typed to be seen.
static const char *closing_quote(const char *value) {
    gunichar quote = plain_at(value);
    if ((quote != '"' && quote != '\'') || g_str_has_prefix(value, "「") ||
        g_str_has_prefix(value, "『")) {
        return NULL;
    }
    for (const char *c = g_utf8_next_char(value); *c; c = g_utf8_next_char(c)) {
        if (plain_at(c) != quote ||
            g_unichar_iswide(g_utf8_get_char(c)) != g_unichar_iswide(g_utf8_get_char(value))) {
            continue;
        }
        gunichar next = plain_at(skip_spaces(g_utf8_next_char(c)));
        if (!next || next == ';' || next == '#') {
            return c;
        }
        // A single quote may be an apostrophe, as in 'Joe's Bar'.
        if (quote == '"') {
            break;
        }
    }
    return NULL;
}

// Returns the owner's own words, given all that follows the =. The caller frees them.
static char *own_words(const char *rest) {
    const char *start = skip_spaces(rest);
    const char *end = closing_quote(start);
    if (end) {
        start = g_utf8_next_char(start);
        return g_strndup(start, end - start);
    }
    end = start;
    for (const char *c = start; *c && !starts_comment(c); c = skip_spaces(end)) {
        for (end = c; *end && plain_at(end) != ' ';) {
            end = g_utf8_next_char(end);
        }
    }
    return g_strndup(start, end - start);
}

static const char *after_equals_sign(const char *line) {
    while (*line && plain_at(line) != '=' && plain_at(line) != ':') {
        line = g_utf8_next_char(line);
    }
    return *line ? g_utf8_next_char(line) : line;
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

// Cuts a line short after a secret's key, so that it can be quoted. Returns whether it did.
static bool hide_secret(char *line, const char *const *secrets) {
    for (char *word = line; *word; word++) {
        for (int i = 0; secrets[i] && (word == line || !g_ascii_isalpha(word[-1])); i++) {
            size_t length = strlen(secrets[i]);
            if (g_ascii_strncasecmp(word, secrets[i], length) == 0 && word[length] &&
                !g_ascii_isalpha(word[length]) && !strchr("_]", word[length])) {
                word[length] = '\0';
                return true;
            }
        }
    }
    return false;
}

static void parse_line(const char *typed, const char *const *secrets, ini_file_visitor *visit,
                       void *data, const struct problem_site *site) {
    g_autofree char *line = g_strstrip(text_file_plain(typed));
    struct parsed_line parts = {0};
    bool understood = parse_with_inih(line, &parts);
    g_autofree char *uncommented = without_comment(line);
    g_autofree char *quotable = g_strdup(uncommented);
    const char *more = hide_secret(quotable, secrets) ? " …" : "";
    if (g_utf8_strlen(uncommented, -1) > LINE_LIMIT) {
        problems_report(site, "the line is longer than %d characters", LINE_LIMIT);
    } else if (line[0] == '[') {
        // inih passes over whatever follows the bracket, which could be a setting.
        const char *bracket = strchr(uncommented, ']');
        if (!text_file_check_utf8(uncommented, site)) {
            understood = false;
        } else if (!understood || !parts.section[0] || !bracket || bracket[1]) {
            understood = problems_report(
                site, "\"%.40s%s\" is not a heading; write one name in [ ] on a line of its own",
                quotable, more);
        }
        visit(data, &(struct ini_line){site->line, .section = understood ? parts.section : ""});
    } else if (!understood || (parts.key && (!parts.key[0] || hide_secret(parts.key, secrets)))) {
        if (text_file_check_utf8(uncommented, site)) {
            problems_report(
                site, "\"%.40s%s\" is not a setting; write name = value, or start a comment with #",
                quotable, more);
        }
    } else if (parts.key && text_file_check_utf8(parts.key, site)) {
        g_autofree char *text = own_words(after_equals_sign(typed));
        visit(data, &(struct ini_line){site->line, NULL, parts.key, parts.value, text});
    }
    g_free(parts.section);
    g_free(parts.key);
    g_free(parts.value);
}

void ini_file_parse(const char *path, char *const *lines, const char *const *secrets,
                    ini_file_visitor *visit, void *data, struct problems *problems) {
    for (int i = 0; lines[i]; i++) {
        if (lines[i][0]) {
            parse_line(lines[i], secrets, visit, data,
                       &(struct problem_site){problems, path, .line = i + 1});
        }
    }
}

char *ini_file_quote(const char *value, bool as_typed) {
    static const char *const quotes[] = {"", "\"", "'", "＂", "＇"};
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        g_autofree char *quoted = g_strconcat(quotes[i], value, quotes[i], NULL);
        g_autofree char *read_back = as_typed ? own_words(quoted) : unquoted(quoted);
        if (strcmp(read_back, value) == 0) {
            return g_steal_pointer(&quoted);
        }
    }
    return g_strdup(value);
}

const char *ini_file_comment_advice(const char *text) {
    g_autofree char *plain = text_file_plain(text);
    return strpbrk(plain, COMMENT_MARKS) ? "; a comment after it starts with a space and ;" : "";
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
