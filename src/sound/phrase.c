#include "sound/phrase.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS_PER_BAR = 16,
    STEP_LIMIT = 8192,
    CHORD_LIMIT = 6,
    HIT_PITCH = 69, // A drum hit, written `x`, has the pitch of A4.
};

struct phrase *phrase_create(void) {
    struct phrase *phrase = g_new0(struct phrase, 1);
    phrase->notes = g_array_new(FALSE, FALSE, sizeof(struct phrase_note));
    return phrase;
}

void phrase_destroy(void *phrase) {
    if (phrase) {
        g_array_unref(((struct phrase *)phrase)->notes);
        g_free(phrase);
    }
}

// Returns a MIDI note number, in which C4 is 60, or -1 if the text is not a note.
static int parse_pitch(const char *text) {
    static const char scale[] = "C D EF G A B";
    const char *letter = text[0] ? strchr(scale, text[0]) : NULL;
    if (!letter) {
        return strcmp(text, "x") == 0 ? HIT_PITCH : -1;
    }
    int accidental = (text[1] == '#') - (text[1] == 'b');
    const char *octave = text + 1 + (accidental != 0);
    if (!g_ascii_isdigit(octave[0]) || octave[1]) {
        return -1;
    }
    return (octave[0] - '0' + 1) * 12 + (int)(letter - scale) + accidental;
}

static bool append_chord(struct phrase *phrase, const char *word, const struct problem_site *site) {
    g_auto(GStrv) names = g_strsplit(word, "/", CHORD_LIMIT);
    for (char **name = names; *name; name++) {
        struct phrase_note note = {phrase->steps, 1, parse_pitch(*name)};
        if (note.pitch < 0) {
            return problems_report(site, "\"%.40s\" is not a note such as C4, F#3 or Bb5", *name);
        }
        g_array_append_val(phrase->notes, note);
    }
    phrase->steps++;
    return true;
}

static void hold_last_chord(struct phrase *phrase) {
    for (guint i = phrase->notes->len; i-- > 0;) {
        struct phrase_note *note = &g_array_index(phrase->notes, struct phrase_note, i);
        if (note->step + note->steps != phrase->steps) {
            break;
        }
        note->steps++;
    }
    phrase->steps++;
}

// Appends an earlier phrase. The word is its name, then optionally +N or -N semitones, then
// optionally *N times.
static bool append_phrase(struct phrase *phrase, const char *word, GHashTable *known,
                          const struct problem_site *site) {
    size_t name_length = strcspn(word, "+-*");
    g_autofree char *name = g_strndup(word, name_length);
    const struct phrase *part = g_hash_table_lookup(known, name);
    if (!part || part == phrase) {
        return problems_report(site, "\"%.40s\" is not an earlier phrase", name);
    }
    char *rest;
    long shift = strtol(word + name_length, &rest, 10);
    long times = *rest == '*' ? strtol(rest + 1, &rest, 10) : 1;
    if (*rest || shift < -48 || shift > 48 || times < 1 || times > STEP_LIMIT) {
        return problems_report(site, "\"%.40s\" is not like name, name+5, name*4 or name-2*4",
                               word);
    }
    for (; times > 0 && phrase->steps <= STEP_LIMIT; times--) {
        for (guint i = 0; i < part->notes->len; i++) {
            struct phrase_note note = g_array_index(part->notes, struct phrase_note, i);
            note.step += phrase->steps;
            note.pitch += (int)shift;
            g_array_append_val(phrase->notes, note);
        }
        phrase->steps += part->steps;
    }
    return true;
}

static bool append_word(struct phrase *phrase, const char *word, GHashTable *known,
                        const struct problem_site *site) {
    if (strcmp(word, "|") == 0) {
        int into_bar = phrase->steps % STEPS_PER_BAR;
        return into_bar == 0 ||
               problems_report(site, "bar %d has %d steps, not %d",
                               phrase->steps / STEPS_PER_BAR + 1, into_bar, STEPS_PER_BAR);
    }
    if (strcmp(word, ".") == 0) {
        phrase->steps++;
    } else if (strcmp(word, "-") == 0) {
        hold_last_chord(phrase);
    } else if (g_ascii_islower(word[0]) && strcmp(word, "x") != 0) {
        return append_phrase(phrase, word, known, site);
    } else {
        return append_chord(phrase, word, site);
    }
    return true;
}

bool phrase_append(struct phrase *phrase, char *const *words, GHashTable *known,
                   const struct problem_site *site) {
    for (; *words; words++) {
        if (!append_word(phrase, *words, known, site)) {
            return false;
        }
        if (phrase->steps > STEP_LIMIT) {
            return problems_report(site, "longer than %d steps", STEP_LIMIT);
        }
    }
    return true;
}
