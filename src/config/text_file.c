#include "config/text_file.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
// DOS tools end a file with Ctrl-Z.
#define END_OF_FILE "\x1a"

static const char *why_not_text(const char *bytes, size_t size) {
    if (g_str_has_prefix(bytes, "\xff\xfe") || g_str_has_prefix(bytes, "\xfe\xff")) {
        return "saved as UTF-16 (\"Unicode\" in Notepad); save it as UTF-8";
    }
    if (memchr(bytes, '\0', size)) {
        return "holds zero bytes, so it is UTF-16 or not text; save it as plain text in UTF-8";
    }
    if (g_str_has_prefix(bytes, "{\\rtf")) {
        return "saved as rich text; save it as plain text (in TextEdit: Format, Make Plain Text)";
    }
    return NULL;
}

char **text_file_read(const char *path, int limit_kib, struct problems *problems) {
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
        return text_file_split(bytes);
    }
    return NULL;
}

char **text_file_split(const char *text) {
    GPtrArray *lines = g_ptr_array_new();
    while (*text) {
        // Files that were joined have a byte-order mark in the middle too.
        while (strncmp(text, BYTE_ORDER_MARK, 3) == 0) {
            text += 3;
        }
        size_t length = 0;
        while (text[length] && !strchr("\r\n" END_OF_FILE, text[length])) {
            length++;
        }
        g_ptr_array_add(lines, g_utf8_make_valid(text, (gssize)length));
        text += length;
        if (*text) {
            text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
        }
    }
    g_ptr_array_add(lines, NULL);
    return (char **)g_ptr_array_free(lines, FALSE);
}

char **text_file_words(const char *line) {
    GPtrArray *words = g_ptr_array_new();
    for (;;) {
        while (g_unichar_isspace(g_utf8_get_char(line))) {
            line = g_utf8_next_char(line);
        }
        if (*line == '\0' || *line == '#') {
            break;
        }
        const char *start = line;
        while (*line && !g_unichar_isspace(g_utf8_get_char(line))) {
            line = g_utf8_next_char(line);
        }
        g_ptr_array_add(words, g_strndup(start, line - start));
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

bool text_file_number(const char *text, double low, double high, double *number) {
    char *end;
    *number = g_ascii_strtod(text, &end);
    return end != text && *end == '\0' && *number >= low && *number <= high;
}
