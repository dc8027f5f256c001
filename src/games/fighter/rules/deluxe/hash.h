// Computes the hashes of a deluxe state and of its content. Replays carry them, so their order must
// never change.
#pragma once

#include "base/hash.h"

// Feeds in a struct deluxe_fighter_state.
void fighter_deluxe_hash_state(const void *state, struct hash *hash);

// Feeds in the fighters of a struct deluxe_content whom a match with this first state can meet.
// Their names and the computer's plans are left out, since the rules do not depend on them.
void fighter_deluxe_hash_used_content(const void *content, const void *first_state,
                                      struct hash *hash);
