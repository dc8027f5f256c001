// Writes a table as CSV that Excel opens rightly: UTF-8 with a byte order mark, and CRLF.
#pragma once

#include <jansson.h>

// Returns a line of the columns' names, which end with NULL, and a line for each object in the
// array `rows`. A value is an integer, a text or null. A text that a spreadsheet would take for a
// formula, a number or a date gets an apostrophe before it, except in the column "date". The caller
// frees the result.
char *csv_format(const json_t *rows, const char *const *columns);
