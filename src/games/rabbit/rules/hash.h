// Hashes the state of rabbit. Replays hold these hashes, so the order of the fields must not
// change.
#pragma once

#include "base/hash.h"

void rabbit_hash_state(const void *state, struct hash *hash);
