// Reads and writes files of settings, such as marquee.ini and the device presets.
#pragma once

#include <stdio.h>

#include "config/section.h"

// Reads a file into the sections. A wrong line becomes a problem, and the other lines still count.
// Returns false if there is no such file.
bool settings_file_read(struct section_list *sections, const char *path, struct problems *problems);

// Does the same for the lines of a file that has been read already.
void settings_file_parse(struct section_list *sections, const char *path, char *const *lines,
                         struct problems *problems);

// Returns the text of a file that has only the values that are not defaults. The caller frees it.
// `left_out` is the field of one setting that is not to be written, or NULL.
char *settings_file_format_changes(const struct section_list *sections, const void *left_out);

// Writes the shipped marquee.ini, which has every setting with its help and its default.
void settings_file_write_defaults(const struct section_list *sections, FILE *to);

// Writes a `section.key = value` line for every setting.
void settings_file_print(const struct section_list *sections, FILE *to);
