// Checks that a game's hash covers its state. Each game's test_state.c calls this with the fields
// that its hash leaves out.
//
// The check plays every rule set and mode. Every few seconds it changes each field in turn, and
// expects the hash to change. It then changes all the fields that left the hash alone, plays on
// with the same controls, and expects the match to go exactly as before.
#pragma once

#include "support/testing.h"

enum unhashed_kind {
    // The field is hashed while it is in use, as the live part of an array is.
    SOMETIMES_UNUSED,
    // The field is never hashed, and play does not depend on it.
    NO_EFFECT_ON_PLAY,
    // Play depends on the field, but a released hash leaves it out and cannot be changed.
    AFFECTS_PLAY,
};

struct unhashed {
    // This matches names such as "snakes[1].body[].x", where * stands for any text and ? for one
    // character. The first pattern in a list that matches a field applies to it.
    const char *pattern;
    enum unhashed_kind kind;
    const char *reason;
};

// The list ends with a row of zeroes. The check also fails for a row that is not needed, or whose
// kind is not true. The name of each state's struct must end in "_state".
void check_state_hash(const char *game_id, const struct unhashed *unhashed);
