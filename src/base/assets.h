// The build puts the font and the files under assets/ and config/presets/ inside the program. This
// module finds them there.
#pragma once

#include <stddef.h>

struct asset {
    const char *name; // The path under assets/.
    const char *data; // A NUL follows the data, so that a text file is a C string.
    size_t size;
};

// The build writes this table in order of name, and ends it with an entry that has no name.
extern const struct asset assets_table[];

// Returns NULL if there is no such asset.
const struct asset *assets_find(const char *name);

// Returns the next asset whose name starts with `prefix`, or NULL. Pass NULL as `after` to get the
// first.
const struct asset *assets_next(const char *prefix, const struct asset *after);
