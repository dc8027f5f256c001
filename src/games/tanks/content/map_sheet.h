// Turns a map that was saved from a spreadsheet into plain rows. Such a file has a tab, a
// semicolon, a comma or a space between its cells, and may have quotes round them.
#pragma once

#include <stdint.h>

#include "config/problems.h"

// Returns the character between the cells of these lines, or 0 if there is none.
uint32_t tanks_sheet_separator(char *const *lines);

// Returns a line as a plain map would have it. Returns NULL, and reports why, if a cell is empty or
// holds several characters. The caller frees the text.
char *tanks_join_sheet_row(const char *line, uint32_t separator, const struct problem_site *site);
