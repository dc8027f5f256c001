// Holds a definition while it is read, and reads its words, numbers and KEY=VALUE
// pairs.
#pragma once

#include "games/fighter/content/character.h"

// This is an animation line, which is kept as words until the last file has been read.
struct clip_line {
    char **words; // The first is the clip's name.
    const char *file;
    int line;
};

struct definition {
    struct character *character;
    struct stats *stats;
    struct fighter_figure *figure;
    struct problems *problems;
    const char *file;
    int line;
    bool failed;
    GPtrArray *colours; // The names of the colours, in the order of the palettes.
    GArray *part;       // Shape lines are added to this part.
    // Poses and animations are kept as words until the last file, which may replace any of them.
    GHashTable *poses;
    GHashTable
        *known_poses; // This maps a pose's words to its struct pose, once they have been read.
    char **animations[ACTION_COUNT];
    int limbs[ACTION_COUNT];        // The limb that strikes, or -1.
    struct vec sizes[ACTION_COUNT]; // The size of the attack's box, if the strike line gives one.
    GArray *clip_lines;
};

enum field_kind {
    FIELD_WHOLE,
    FIELD_REAL,
    FIELD_WORD,  // The field is an index into `words`.
    FIELD_WORDS, // The field has a bit for each of `words`.
    FIELD_NAME,  // The field is an interned string.
    FIELD_PROP,  // The field is a struct prop.
};

// A field is what one KEY=VALUE sets. A value is up to `count` numbers with commas between them.
struct field {
    const char *key;
    enum field_kind kind;
    size_t offset;
    int count;
    const char *const *words;
};

// Adds a problem about `word` at the current line, and marks the definition as failed.
void fighter_report_mistake(struct definition *definition, const char *cause, const char *word);

// Reads up to `most` numbers with commas between them. Returns how many there were, or 0 after
// reporting a mistake.
int fighter_read_numbers(struct definition *definition, const char *text, double *numbers,
                         int most);

// Returns the index of `word` among `names`, or -1 after reporting a mistake.
int fighter_read_word(struct definition *definition, const char *word, const char *const *names);

// Sets a field of `target` for each of the words. The list of fields ends with one that has no key.
void fighter_read_fields(struct definition *definition, char *const *words,
                         const struct field *fields, void *target);
