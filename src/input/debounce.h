// Cleans up a switch that bounces. A change is taken at once, and the switch is then not listened
// to for a moment, so no press is ever delayed. Times are in microseconds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    // Switches bounce for about 5 ms, and the shortest coin pulse is 20.
    DEBOUNCE_TIME = 8000,
};

// Starts as {0}.
struct debounce {
    bool raw, clean;
    int64_t deaf_until;
};

// When `clean` is to change by itself, or INT64_MAX.
static inline int64_t debounce_due(const struct debounce *contact) {
    return contact->raw != contact->clean ? contact->deaf_until : INT64_MAX;
}

// Returns whether `clean` has changed.
static inline bool debounce_settle(struct debounce *contact, int64_t now) {
    if (debounce_due(contact) > now) {
        return false;
    }
    contact->clean = contact->raw;
    contact->deaf_until = now + DEBOUNCE_TIME;
    return true;
}
