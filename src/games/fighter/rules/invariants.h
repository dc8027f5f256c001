// Checks what must be true of a state after every tick.
#pragma once

// Returns a description of an invariant that a struct fighter_state breaks, or NULL.
const char *fighter_check_invariants(const void *state, const void *content);
