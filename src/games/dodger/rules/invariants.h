// Checks what must be true of every state of dodger.
#pragma once

// Returns a description of an invariant that the state breaks, or NULL if it breaks none.
const char *dodger_check_invariants(const void *memory, const void *content);
