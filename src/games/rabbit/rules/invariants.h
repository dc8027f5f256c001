// Checks what must be true of every state of rabbit.
#pragma once

// Returns a description of an invariant that the state breaks, or NULL if it breaks none.
const char *rabbit_check_invariants(const void *memory, const void *content);
