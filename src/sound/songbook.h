// Tunes and effects, read from the text format of docs/sound.md.
#pragma once

#include "config/problems.h"
#include "sound/voice.h"

struct note {
    int start, length; // in frames
    int pitch;         // as a MIDI note number
    const struct instrument *instrument;
};

// A tune, which loops, or an effect, which plays once.
struct piece {
    bool loops;
    int length; // in frames
    int track_count;
    struct note *notes; // in order of start
    int note_count;
};

struct songbook;

struct songbook *songbook_create(void);
void songbook_destroy(struct songbook *book);

// Adds the pieces of one file, each as "<prefix>/<name>". The instruments of the file whose prefix
// is "instruments" serve every later file.
void songbook_read(struct songbook *book, const char *prefix, const char *text,
                   struct problems *problems);

// Reads everything under assets/sounds/.
void songbook_read_assets(struct songbook *book, struct problems *problems);

// Returns NULL if there is no such piece.
const struct piece *songbook_find(const struct songbook *book, const char *name);

// The names in order, ended by NULL. The caller frees the list but not the names.
const char **songbook_names(const struct songbook *book);
