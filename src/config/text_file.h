// Reads the text files that people write. Every such file is read through this module.
#pragma once

#include <stddef.h>

#include "config/problems.h"

// Reads a file of at most `limit_kib` KiB and splits it as text_file_split does. Returns NULL,
// with a problem added, if it is unreadable, too large, or not plain text.
char **text_file_read(const char *path, int limit_kib, struct problems *problems);

// Splits at any kind of line end and drops a byte-order mark. Bytes that are not UTF-8 become
// U+FFFD, so comments may be in any encoding. Free the lines with g_strfreev.
char **text_file_split(const char *text);

// Returns the words of a line, up to a `#` that starts a word. Free them with g_strfreev.
char **text_file_words(const char *line);

// Reads the whole of `text` as a number in this range, with a dot for decimals in any locale.
bool text_file_number(const char *text, double low, double high, double *number);
