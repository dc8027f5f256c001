// The files under assets/ and config/presets/, and the font, which the build puts inside the
// program.
#pragma once

#include <stddef.h>

struct asset {
    const char *name; // the path under assets/
    const char *data; // followed by a NUL, so that text is a C string
    size_t size;
};

// In order of name, and ended by an entry with no name. The build writes it.
extern const struct asset assets_table[];

// Returns NULL if there is no such asset.
const struct asset *assets_find(const char *name);

// Walks the assets whose names start with `prefix`. `after` is NULL to get the first.
const struct asset *assets_next(const char *prefix, const struct asset *after);
