// Hashes the state of dodger. Replays hold these hashes, so the order of the fields must not
// change. Nor may the choice to feed in most whole numbers as reals.
#pragma once

#include "base/hash.h"

void dodger_hash_state(const void *state, struct hash *hash);
