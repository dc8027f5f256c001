// Reads the syntax of INI files as people type them. The caller decides what the names mean.
#pragma once

#include "config/problems.h"

struct ini_line {
    int number;
    const char *section; // This is set for a [section] line, and the other two are then NULL.
    const char *key;
    const char *value; // Its quotes and comment have been removed, and its punctuation is plain.
    // This is the value read as the owner's own words. Its punctuation is as typed, and only a mark
    // that follows a space starts a comment.
    const char *text;
};

typedef void ini_file_visitor(void *data, const struct ini_line *line);

// Visits each heading and each setting among the lines of text_file_read. A line that is neither
// becomes a problem; a broken heading is also visited, as "", so that what follows it does not
// land in the section before. No problem quotes what follows one of the keys in `secrets`, a list
// that ends with NULL.
void ini_file_parse(const char *path, char *const *lines, const char *const *secrets,
                    ini_file_visitor *visit, void *data, struct problems *problems);

// Returns a value with the quotes that it needs, if any, to be read back the same: as a line's
// `text` if `as_typed` is set, or else as its `value`. The caller frees it.
char *ini_file_quote(const char *value, bool as_typed);

// Returns what to add to the complaint that a line's `text` is too long, which may be "".
const char *ini_file_comment_advice(const char *text);

// Adds a problem if an editor has saved `path` with a second ending, such as .txt. Returns
// whether it did.
bool ini_file_report_stray_copy(const char *path, struct problems *problems);
