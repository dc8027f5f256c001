// What the files that read a fighter's definition share.
#pragma once

#include "games/fighter/content/library.h"

struct definition {
    struct character *character;
    struct build *build;
    struct figure *figure;
    struct problems *problems;
    const char *file;
    int line;
    bool failed;
    GPtrArray *colours; // their names, in the palettes' order
    GArray *part;       // the one being drawn
    // The words of each pose and animation, kept until every file has had its say.
    GHashTable *poses;
    char **animations[ACTION_COUNT];
    int limbs[ACTION_COUNT]; // which one strikes, or -1
    struct vec sizes[ACTION_COUNT];
};

enum field_kind {
    FIELD_WHOLE,
    FIELD_REAL,
    FIELD_WORD,  // an index into `words`
    FIELD_WORDS, // a bit for each
};

// What KEY=VALUE sets. A value is up to `count` numbers with commas between.
struct field {
    const char *key;
    enum field_kind kind;
    size_t offset;
    int count;
    const char *const *words;
};

extern const char *const fighter_limb_names[];

// definition.c
void fighter_complain(struct definition *definition, const char *cause, const char *word);
// Returns how many numbers there were, or 0 after complaining.
int fighter_read_numbers(struct definition *definition, const char *text, double *numbers,
                         int most);
// The list of fields ends with one that has no key.
void fighter_read_fields(struct definition *definition, char *const *words,
                         const struct field *fields, void *target);

// definition_shapes.c
void fighter_read_palette(struct definition *definition, char **words);
// Returns false if the line is no shape.
bool fighter_read_shape(struct definition *definition, char **words);

// definition_poses.c. Builds the animations, and from them the figure's scale and the boxes.
void fighter_finish_animations(struct definition *definition);
