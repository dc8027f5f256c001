// Reads the text files that people write. Every such file is read through this module.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "config/problems.h"

// Reads a file of at most `limit_kib` KiB and splits it as text_file_split does. Returns NULL,
// with a problem added, if it is unreadable, too large, or not plain text.
char **text_file_read(const char *path, int limit_kib, struct problems *problems);

// Splits at any kind of line end and drops a byte-order mark. Bytes that are not UTF-8 become
// U+FFFD, so comments may be in any encoding. Free the lines with g_strfreev.
char **text_file_split(const char *text);

// These are the two halves of text_file_read, for a file whose lines are too many to hold at once.
// The second returns the line that `*rest` starts with and moves past it, or NULL at the end. The
// caller frees what each returns.
char *text_file_load(const char *path, int limit_kib, struct problems *problems);
char *text_file_next_line(const char **rest);

// Returns the words of a line, up to a `#` that starts a word. Free them with g_strfreev.
char **text_file_words(const char *line);

// Reads the whole of `text` as a number in this range, with a dot for decimals in any locale. If
// that fails, `number` is left as it was.
bool text_file_number(const char *text, double low, double high, double *number);

// Returns false, and reports it, if the text came from bytes that were not UTF-8.
bool text_file_check_utf8(const char *text, const struct problem_site *site);

// Word processors and Chinese input methods swap in their own quotes, spaces, punctuation, letters
// and digits. Returns the ASCII character that this one stands for, or else the same one.
uint32_t text_file_plain_character(uint32_t character);

// Returns the text in those plain characters, and without invisible ones. The caller frees it.
char *text_file_plain(const char *text);

// Returns true for the invisible characters that are part of an emoji or a word: the zero-width
// joiners and the variation selectors. Text keeps them, but they are not drawn.
bool text_file_is_joiner(uint32_t character);

// Returns the owner's own words, fit to count and to draw: an accent is joined to its letter,
// other invisible characters are gone, and odd spaces are plain. The caller frees it.
char *text_file_tidy(const char *text);
