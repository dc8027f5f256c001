// A phrase is a run of notes, timed in steps. It is the body of a `phrase` or `track` line.
#pragma once

#include <glib.h>

#include "config/problems.h"

struct phrase_note {
    int step, steps, pitch;
};

struct phrase {
    GArray *notes; // The elements are struct phrase_note.
    int steps;
};

struct phrase *phrase_create(void);
void phrase_destroy(void *phrase);

// Appends notes, chords, holds, rests and earlier phrases, which `known` holds by name. Returns
// false, with a problem reported at `site`, if a word is wrong.
bool phrase_append(struct phrase *phrase, char *const *words, GHashTable *known,
                   const struct problem_site *site);
