// Checks what must always be true of a deluxe state.
#pragma once

// Returns a description of an invariant that the state breaks, or NULL.
const char *fighter_deluxe_check_invariants(const void *state, const void *content);
