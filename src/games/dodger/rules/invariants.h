// Checks on a state: its hash, and the invariants that it must keep.
#pragma once

#include "base/hash.h"

// Feeds in every field that play depends on. Replays hold these hashes, so the order is fixed, and
// so is the choice to feed in most whole numbers as reals.
void dodger_hash(const void *memory, struct hash *hash);

// Returns a description of an invariant that the state breaks, or NULL if it breaks none.
const char *dodger_check_invariants(const void *memory, const void *content);
