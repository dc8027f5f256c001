// Debounces a switch. A change is accepted at once, and further changes are then ignored for a
// moment, so no press is ever delayed. Times are in microseconds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    // Switches bounce for about 5 ms, and the shortest coin pulse lasts 20 ms.
    DEBOUNCE_TIME = 8000,
};

// A debounce starts as {0}. The caller sets `raw`, calls debounce_settle, and reads `stable`.
struct debounce {
    bool raw, stable;
    int64_t locked_until;
};

// Returns the time at which `stable` will follow `raw`, or INT64_MAX if they agree.
static inline int64_t debounce_due(const struct debounce *debounce) {
    return debounce->raw != debounce->stable ? debounce->locked_until : INT64_MAX;
}

// Makes `stable` follow `raw` if that is due. Returns true if it has changed.
static inline bool debounce_settle(struct debounce *debounce, int64_t now) {
    if (debounce_due(debounce) > now) {
        return false;
    }
    debounce->stable = debounce->raw;
    debounce->locked_until = now + DEBOUNCE_TIME;
    return true;
}
