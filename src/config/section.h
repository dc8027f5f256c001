// A section ties one [heading] of a settings file to the struct that holds its values. It is for
// code that handles settings as text, by key. All other code reads the struct's fields.
#pragma once

#include "config/setting.h"

enum {
    SECTION_LIMIT = 32
};

// Says where a value came from.
enum origin {
    ORIGIN_DEFAULT,
    ORIGIN_FILE,
    ORIGIN_LAST_GOOD, // The file had this value when it was last valid.
    ORIGIN_PANEL,     // The owner set it in the service menu.
};

struct section {
    const char *name;
    const struct setting *rows;
    int count;
    void *fields;
    enum origin *origins; // There is one for each row.
    int *lines;           // This has the line of the file that last set each row, or 0.
};

// This lists the sections of one kind of file, in the order that they are written. It starts as
// {0}.
struct section_list {
    struct section *list[SECTION_LIMIT];
    int count;
};

// Adds a section, and sets `fields` to its defaults. The arguments must outlive the list.
void section_list_add(struct section_list *sections, const char *name, const struct setting *rows,
                      void *fields);
void section_list_finish(struct section_list *sections);

// Returns the section with this name, as someone typed it, or NULL.
struct section *section_list_find(const struct section_list *sections, const char *typed_name);

// Returns the section that has a setting for the field at this address, and sets `*row` to that
// setting's row. Returns NULL if the field is not a setting.
struct section *section_list_find_field(const struct section_list *sections, const void *field,
                                        int *row);

// Returns the address of a row's field.
const void *section_field(const struct section *section, int row);

// Returns the row of a key as someone typed it, or -1.
int section_find(const struct section *section, const char *typed_key);

// Sets a value as someone typed it. On failure nothing changes. `site` may be NULL.
bool section_set(struct section *section, const char *typed_key, const char *typed_value,
                 const struct problem_site *site);

// Returns the standard spelling of a row's value. The caller frees it.
char *section_format(const struct section *section, int row);
