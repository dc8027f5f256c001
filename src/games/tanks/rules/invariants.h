// Checks what must be true of every state of tanks.
#pragma once

// This is the `check_invariants` of struct game_rules.
const char *tanks_check_invariants(const void *state, const void *content);
