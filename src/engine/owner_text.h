// Checks that an owner's own words, such as a name, can be drawn.
#pragma once

#include "config/problems.h"
#include "config/section.h"

// Adds a warning that names the characters of `text` that the font lacks, if there are any.
void owner_text_check(const char *text, const struct problem_site *site);

// Does that for each setting that is drawn and that the file at `path` has set.
void owner_text_check_settings(const struct section_list *sections, const char *path,
                               struct problems *problems);
