// The values of one [section] of settings. A game's options are a section too.
#pragma once

#include "config/setting.h"

// Where a value comes from.
enum origin {
    ORIGIN_DEFAULT,
    ORIGIN_FILE,
    ORIGIN_LAST_GOOD, // what the file said before it broke
    ORIGIN_PANEL,
};

struct section {
    const char *name;
    const struct setting *rows; // ends with a row that has no key
    int count;
    char **values; // for each row, in its one spelling
    enum origin *origins;
};

// Every value starts as its default. `name` and `rows` must outlive the section.
struct section *section_create(const char *name, const struct setting *rows);
struct section *section_copy(const struct section *section);
void section_destroy(struct section *section);

// The row of a key as someone typed it, or -1.
int section_find(const struct section *section, const char *typed_key);

// Sets a value as someone typed it. On failure nothing changes, `*why` says what is wrong, and
// the caller frees it.
bool section_set(struct section *section, const char *typed_key, const char *typed_value,
                 char **why);

// The same for a value that the program made or kept. Returns whether it was taken.
bool section_try(struct section *section, const char *key, const char *value);

// The readers take keys that the section has; any other is a bug, and aborts.
const char *section_text(const struct section *section, const char *key);
// 0 for auto.
int section_number(const struct section *section, const char *key);
bool section_is(const struct section *section, const char *key, const char *word);
