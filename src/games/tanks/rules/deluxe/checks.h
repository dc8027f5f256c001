// Hashes a battle's state, and checks its invariants.
#pragma once

#include "engine/rules.h"

// These are the `hash` and `check_invariants` of struct game_rules.
void battle_hash(const void *state, struct hash *hash);
const char *battle_check_invariants(const void *state, const void *content);
