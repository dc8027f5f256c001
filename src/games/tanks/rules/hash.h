// Hashes the state of tanks. Replays hold these hashes, so the order of the fields must not change.
#pragma once

#include "base/hash.h"

void tanks_hash_state(const void *state, struct hash *hash);
