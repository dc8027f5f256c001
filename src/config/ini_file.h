// Reads the syntax of INI files as people type them. The caller decides what the names mean.
#pragma once

#include "config/problems.h"

struct ini_line {
    int number;
    const char *section; // This is set for a [section] line, and the other two are then NULL.
    const char *key;
    const char *value; // Its quotes and comment have been removed.
};

typedef void ini_file_visitor(void *data, const struct ini_line *line);

// Visits each heading and each setting among the lines of text_file_read. A line that is neither
// becomes a problem; a broken heading is also visited, as "", so that what follows it does not
// land in the section before.
void ini_file_parse(const char *path, char *const *lines, ini_file_visitor *visit, void *data,
                    struct problems *problems);

// Adds a problem if an editor has saved `path` with a second ending, such as .txt. Returns
// whether it did.
bool ini_file_report_stray_copy(const char *path, struct problems *problems);
