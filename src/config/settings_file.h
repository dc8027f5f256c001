// marquee.ini, read and written.
#pragma once

#include "config/problems.h"
#include "config/settings.h"

// Applies every line that is right and adds a problem for each that is not. Returns false if
// there is no file, which is no problem in itself.
bool settings_file_read(struct settings *settings, const char *path, struct problems *problems);

// The same for lines that are in memory already.
void settings_file_parse(struct settings *settings, const char *path, char *const *lines,
                         struct problems *problems);

// The values that are not defaults, as a file.  The caller frees it.
char *settings_file_format_changes(const struct settings *settings);

// Writes a file that explains every setting and changes none.
void settings_file_write_defaults(const struct settings *settings, FILE *to);
