// A run of notes, counted in steps: the body of a `phrase` or `track` line.
#pragma once

#include <glib.h>

struct phrase_note {
    int step, steps, pitch;
};

struct phrase {
    GArray *notes; // of struct phrase_note
    int steps;
};

struct phrase *phrase_create(void);
void phrase_destroy(void *phrase);

// Appends notes, chords, holds, rests and earlier phrases, which `known` holds by name. Returns
// NULL, or what is wrong, which the caller frees.
char *phrase_append(struct phrase *phrase, char *const *words, GHashTable *known);
