// Hashes snake's state. Replays hold these hashes, so the order of the fields must not change.
#pragma once

#include "base/hash.h"

void snake_hash(const void *state, struct hash *hash);
