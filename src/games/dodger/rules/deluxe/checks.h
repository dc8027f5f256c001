// Hashes a deluxe state, and checks its invariants.
#pragma once

#include "base/hash.h"

void dodger_deluxe_hash(const void *memory, struct hash *hash);
const char *dodger_deluxe_invariants(const void *memory, const void *loaded);
