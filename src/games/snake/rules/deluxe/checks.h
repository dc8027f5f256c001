// Hashes a deluxe state, and checks its invariants.
#pragma once

#include "base/hash.h"

void snake_hash_maze(const void *memory, struct hash *hash);

// Returns a description of an invariant that the state breaks, or NULL.
const char *snake_check_maze(const void *memory, const void *loaded);
