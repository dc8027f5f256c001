#include "config/text_file.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"
// DOS tools end a file with Ctrl-Z.
#define END_OF_FILE '\x1a'

enum {
    USUAL_WORDS = 16 // Few lines have more.
};

static const char *why_not_text(const char *bytes, size_t size) {
    if (g_str_has_prefix(bytes, "\xff\xfe") || g_str_has_prefix(bytes, "\xfe\xff")) {
        return "saved as UTF-16 (\"Unicode\" in Notepad); save it as UTF-8";
    }
    if (g_str_has_prefix(bytes, "PK\3\4") || g_str_has_prefix(bytes, "\xd0\xcf\x11\xe0")) {
        return "is an office document or a zip, whatever its name; save it as plain text in UTF-8";
    }
    if (memchr(bytes, '\0', size)) {
        return "holds zero bytes, so it is UTF-16 or not text; save it as plain text in UTF-8";
    }
    if (g_str_has_prefix(bytes, "{\\rtf")) {
        return "saved as rich text; save it as plain text (in TextEdit: Format, Make Plain Text)";
    }
    return NULL;
}

char *text_file_load(const char *path, int limit_kib, struct problems *problems) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        problems_add(problems, path, 0, "cannot be opened: %s", g_strerror(errno));
        return NULL;
    }
    // Reading one byte past the limit also bounds pipes and devices, which have no size.
    size_t limit = (size_t)limit_kib * 1024;
    g_autofree char *bytes = g_malloc(limit + 2);
    size_t size = fread(bytes, 1, limit + 1, file);
    int error = ferror(file) ? errno : 0;
    fclose(file);
    bytes[size] = '\0';

    const char *not_text = why_not_text(bytes, size);
    if (error) {
        problems_add(problems, path, 0, "cannot be read: %s", g_strerror(error));
    } else if (size > limit) {
        g_autofree char *most = limit_kib % 1024 ? g_strdup_printf("%d KiB", limit_kib)
                                                 : g_strdup_printf("%d MiB", limit_kib / 1024);
        problems_add(problems, path, 0, "is too large: the limit is %s", most);
    } else if (not_text) {
        problems_add(problems, path, 0, "%s", not_text);
    } else {
        return g_steal_pointer(&bytes);
    }
    return NULL;
}

char **text_file_read(const char *path, int limit_kib, struct problems *problems) {
    g_autofree char *text = text_file_load(path, limit_kib, problems);
    return text ? text_file_split(text) : NULL;
}

char *text_file_next_line(const char **rest) {
    const char *text = *rest;
    if (!*text) {
        return NULL;
    }
    // Files that were joined have a byte-order mark in the middle too.
    while (strncmp(text, BYTE_ORDER_MARK, 3) == 0) {
        text += 3;
    }
    const char *end = text;
    while (*end && *end != '\r' && *end != '\n' && *end != END_OF_FILE) {
        end++;
    }
    *rest = !*end ? end : end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    return g_utf8_make_valid(text, end - text);
}

char **text_file_split(const char *text) {
    GPtrArray *lines = g_ptr_array_new();
    for (char *line; (line = text_file_next_line(&text));) {
        g_ptr_array_add(lines, line);
    }
    g_ptr_array_add(lines, NULL);
    return (char **)g_ptr_array_free(lines, FALSE);
}

// Nearly all text is made of these characters, which need no look at Unicode's tables.
static bool is_visible_ascii(uint32_t character) {
    return character > ' ' && character < 0x7f;
}

static bool starts_with_space(const char *text) {
    return *text == ' ' ||
           (!is_visible_ascii((guchar)*text) && g_unichar_isspace(g_utf8_get_char(text)));
}

char **text_file_words(const char *line) {
    GPtrArray *words = g_ptr_array_sized_new(USUAL_WORDS);
    for (;;) {
        while (starts_with_space(line)) {
            line = g_utf8_next_char(line);
        }
        if (*line == '\0' || *line == '#') {
            break;
        }
        const char *start = line;
        while (*line && !starts_with_space(line)) {
            line = g_utf8_next_char(line);
        }
        g_ptr_array_add(words, g_strndup(start, line - start));
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

bool text_file_number(const char *text, double low, double high, double *number) {
    char *end;
    double value = g_ascii_strtod(text, &end);
    bool is_good = end != text && *end == '\0' && value >= low && value <= high;
    if (is_good) {
        *number = value;
    }
    return is_good;
}

bool text_file_check_utf8(const char *text, const struct problem_site *site) {
    return (g_utf8_validate(text, -1, NULL) && !strstr(text, REPLACEMENT_CHARACTER)) ||
           problems_report(site, "has characters that are not UTF-8; save the file as UTF-8");
}

uint32_t text_file_plain_character(uint32_t character) {
    static const gunichar typed[] = U"“”„「」『』‘’‚‐‑–—−。｡、､【】〔〕《》〈〉〜";
    static const char plain[] = "\"\"\"\"\"\"\"'''-----..,,[][]<><>~";
    if (is_visible_ascii(character)) {
        return character;
    }
    if (character >= 0xff01 && character <= 0xff5e) {
        return character - 0xff01 + '!';
    }
    for (int i = 0; character >= 0x80 && plain[i]; i++) {
        if (character == typed[i]) {
            return (uint32_t)plain[i];
        }
    }
    return g_unichar_isspace(character) ? ' ' : character;
}

char *text_file_plain(const char *text) {
    GString *plain = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        if (is_visible_ascii((guchar)*text)) {
            g_string_append_c(plain, *text);
            continue;
        }
        gunichar c = text_file_plain_character(g_utf8_get_char(text));
        if (g_unichar_type(c) != G_UNICODE_FORMAT) {
            g_string_append_unichar(plain, c);
        }
    }
    return g_string_free(plain, FALSE);
}

bool text_file_is_joiner(uint32_t character) {
    return character == 0x200c || character == 0x200d ||
           (character >= 0xfe00 && character <= 0xfe0f);
}

char *text_file_tidy(const char *text) {
    g_autoptr(GString) tidy = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        bool is_gap = (g_unichar_isspace(c) && !g_unichar_iswide(c)) || g_unichar_iscntrl(c);
        if (g_unichar_type(c) != G_UNICODE_FORMAT || text_file_is_joiner(c)) {
            g_string_append_unichar(tidy, is_gap ? ' ' : c);
        }
    }
    return g_utf8_normalize(tidy->str, -1, G_NORMALIZE_NFC);
}
