#include "engine/owner_text.h"

#include <glib.h>
#include <string.h>

#include "config/text_file.h"
#include "gfx/ui/text.h"

enum {
    NAMED_LIMIT = 4
};

void owner_text_check(const char *text, const struct problem_site *site) {
    g_autoptr(GString) missing = g_string_new(NULL);
    int count = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar code = g_utf8_get_char(text);
        char character[8] = {0};
        g_unichar_to_utf8(code, character);
        // The font has all of ASCII, and is slow to open.
        if (code < 0x80 || text_file_is_joiner(code) || text_has_glyphs(character) ||
            strstr(missing->str, character)) {
            continue;
        }
        // The cabinet cannot draw them in this message either, so it gives their codes too.
        if (++count <= NAMED_LIMIT) {
            g_string_append_printf(missing, "%s%s (U+%04X)", count > 1 ? ", " : "", character,
                                   code);
        }
    }
    if (count > 0) {
        problems_note(PROBLEM_WARNING, site,
                      "the font cannot draw %s%s; it has Latin letters and Simplified Chinese",
                      missing->str, count > NAMED_LIMIT ? " and more" : "");
    }
}

void owner_text_check_settings(const struct section_list *sections, const char *path,
                               struct problems *problems) {
    for (int i = 0; i < sections->count; i++) {
        const struct section *section = sections->list[i];
        for (int row = 0; row < section->count; row++) {
            if (section->rows[row].is_shown && section->lines[row] > 0) {
                g_autofree char *text = section_format(section, row);
                g_autofree char *name = g_strjoin(".", section->name, section->rows[row].key, NULL);
                owner_text_check(text,
                                 &(struct problem_site){problems, path, section->lines[row], name});
            }
        }
    }
}
