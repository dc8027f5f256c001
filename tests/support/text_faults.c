#include "support/text_faults.h"

#include <glib.h>

#include "gfx/ui/text.h"

enum {
    // Text that is too long is made smaller, and below this it has overflowed its box.
    LEAST_SIZE = TEXT_SMALL * 3 / 4,
};

const char TEXT_FAULT_OFF_SCREEN[] = "runs off the screen";

// Returns true if the text has Latin letters, other than in names of files, devices and players.
static bool has_english(const char *text) {
    static GRegex *names, *word;
    if (!names) {
        names = g_regex_new(
            "(?i)marquee-p[ci](-update)?|\\.zip|\\.img|"
            "marquee(\\.ini|-books-\\d+\\.csv)?|CPU|[12]P|exFAT|FAT|Language|English|AAA|WWW|"
            "usb-[-0-9]+|BTN_\\w+|USB Gamepad|HDMI|Jack|DHCP|MAC|USB|eth\\d|default|\\.ini",
            0, 0, NULL);
        word = g_regex_new("[A-Za-z]{2}", 0, 0, NULL);
    }
    if (!g_regex_match(word, text, 0, NULL)) {
        return false;
    }
    g_autofree char *rest = g_regex_replace_literal(names, text, -1, 0, "", 0, NULL);
    return g_regex_match(word, rest, 0, NULL);
}

const char *text_fault(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut, int frame_width, bool in_chinese) {
    double left = canvas_to_screen(canvas, (struct vec){box.x, box.y}).x;
    double right = canvas_to_screen(canvas, (struct vec){box.x + box.width, box.y}).x;
    // Pop-ups ride on the field and single letters are ornaments; both may be small or at an edge.
    bool is_wording = g_utf8_strlen(text, -1) > 2 && text[0] != '+';
    if (!text_has_glyphs(text)) {
        return "lacks a glyph";
    }
    if (in_chinese && has_english(text)) {
        return "is untranslated";
    }
    if (cut || (is_wording && size < LEAST_SIZE)) {
        return "overflows its box";
    }
    return is_wording && (left < -1 || right > frame_width + 1) ? TEXT_FAULT_OFF_SCREEN : NULL;
}
