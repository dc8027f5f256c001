// The facts that must hold of the state after every tick, for tests and the soak to check.
#pragma once

// This is the `check_invariants` of struct game_rules.
const char *tanks_check_invariants(const void *state, const void *content);
