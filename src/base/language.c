// The catalogues are gettext's .mo files, but they are searched here. glibc's gettext reads only
// from the disk, and on Debian 13 it translates nothing unless a locale besides C.UTF-8 is
// installed.
#include "base/language.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

#include "base/assets.h"
#include "base/english.h"

// These are the places of the 32-bit words in a catalogue's header.
enum {
    COUNT_AT = 8,
    ORIGINALS_AT = 12,
    TRANSLATIONS_AT = 16,
};

// This is NULL for English. Sprite painters read it from their own threads.
static const struct asset *_Atomic current;
static _Thread_local bool is_english_forced;

void language_force_english(bool is_forced) {
    is_english_forced = is_forced;
}

void language_set(const char *code) {
    g_autofree char *name = g_strdup_printf("translations/%s.mo", code);
    current = assets_find(name);
}

static uint32_t word_at(const char *catalogue, size_t offset) {
    uint32_t word;
    memcpy(&word, catalogue + offset, sizeof(word));
    return GUINT32_FROM_LE(word);
}

// Each entry of a table is two words: the length of a text, and where it is.
static const char *text_at(const char *catalogue, size_t table_at, size_t index) {
    size_t entry = word_at(catalogue, table_at) + index * 2 * sizeof(uint32_t);
    return catalogue + word_at(catalogue, entry + sizeof(uint32_t));
}

const char *language_translate(const char *english) {
    const struct asset *catalogue = current;
    // The catalogue keeps its own header as the translation of the empty text.
    if (!catalogue || !english[0] || is_english_forced) {
        return english;
    }
    // msgfmt sorts the originals.
    for (size_t low = 0, high = word_at(catalogue->data, COUNT_AT); low < high;) {
        size_t middle = (low + high) / 2;
        int order = strcmp(english, text_at(catalogue->data, ORIGINALS_AT, middle));
        if (order == 0) {
            return text_at(catalogue->data, TRANSLATIONS_AT, middle);
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return english;
}
