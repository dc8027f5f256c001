// Checks what must be true of every state of snake.
#pragma once

// Returns a description of an invariant that the state breaks, or NULL if it breaks none.
const char *snake_check_invariants(const void *state, const void *content);
