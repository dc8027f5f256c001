#include "base/csv.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

// Of the texts that start with a letter, a spreadsheet converts only TRUE, FALSE and the likes of
// "May 5".
#define NOT_PLAIN_TEXT                                                                             \
    "^(\\P{L}|(true|false)\\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\W*\\d)"

static void append_text(GString *csv, const char *text, bool needs_apostrophe) {
    g_autoptr(GString) cell = g_string_new(needs_apostrophe ? "'" : "");
    g_string_append(cell, text);
    // In some countries a spreadsheet also splits at semicolons or tabs.
    if (strpbrk(text, "\",;\t\r\n")) {
        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_append_printf(csv, "\"%s\"", cell->str);
    } else {
        g_string_append(csv, cell->str);
    }
}

char *csv_format(const json_t *rows, const char *const *columns) {
    g_autoptr(GRegex) not_plain = g_regex_new(NOT_PLAIN_TEXT, G_REGEX_CASELESS, 0, NULL);
    GString *csv = g_string_new(BYTE_ORDER_MARK);
    for (const char *const *column = columns; *column; column++) {
        g_string_append_printf(csv, "%s%s", *column, column[1] ? "," : "\r\n");
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        for (const char *const *column = columns; *column; column++) {
            const json_t *value = json_object_get(json_array_get(rows, i), *column);
            const char *text = json_string_value(value);
            if (text) {
                bool is_date = strcmp(*column, "date") == 0 && g_ascii_isdigit(text[0]);
                append_text(csv, text, !is_date && g_regex_match(not_plain, text, 0, NULL));
            } else if (json_is_integer(value)) {
                g_string_append_printf(csv, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
            }
            g_string_append(csv, column[1] ? "," : "\r\n");
        }
    }
    return g_string_free(csv, FALSE);
}
