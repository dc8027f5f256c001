// Computes the hashes of a state and of its content. Replays carry them, so their order must never
// change.
#pragma once

#include "base/hash.h"

// Feeds in a struct fighter_state.
void fighter_hash_state(const void *state, struct hash *hash);

// Feeds in the parts of a struct fighter_content that a match with this first state can read: those
// of the two fighters, or of the player and the opponents who are left on the ladder.
void fighter_hash_used_content(const void *content, const void *first_state, struct hash *hash);

// Feeds in every fighter of a struct fighter_content, as replays from version 0.1.0 expect.
void fighter_hash_loaded_content(const void *content, struct hash *hash);
