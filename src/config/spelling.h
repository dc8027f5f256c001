// Compares names as people type them: in any letter case, with or without spaces, hyphens and
// underscores.
#pragma once

#include "config/problems.h"

bool spelling_same(const char *typed, const char *name);

// Returns the index of `typed` in a list that ends with NULL, or -1.
int spelling_find(const char *typed, const char *const *names);

// Does the same for a word in a file, and reports a word that is unknown or NULL at `site`.
int spelling_read(const char *typed, const char *const *names, const struct problem_site *site);

// Returns the name that takes the fewest edits to reach. The list ends with NULL and is not empty.
const char *spelling_nearest(const char *typed, const char *const *names);

// Returns that name only if it is near enough to be a slip of the fingers, and otherwise NULL.
const char *spelling_guess(const char *typed, const char *const *names);

// Returns "; did you mean NAME?", with the guess between `before` and `after`, or "" if there is no
// guess. The caller frees it.
char *spelling_hint(const char *typed, const char *const *names, const char *before,
                    const char *after);
