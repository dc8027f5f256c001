// Checks tries at the PIN, and makes people wait after wrong ones. The wait is counted in ticks and
// kept in the store, so neither a power cut nor the clock can shorten it.
#pragma once

#include "config/settings.h"
#include "store/store.h"

struct pin_lock {
    struct store *store;
    const struct cabinet_settings *settings;
    char file_digest[65]; // This stands for what marquee.ini said at power-on.
    int ticks;            // The ticks since the stored wait or count of tries last changed.
};

// The settings must be fresh from the file. If that has changed, wrong tries are forgotten.
void pin_lock_init(struct pin_lock *lock, struct store *store, const struct settings *settings);

// Makes that check again, for a store that has been read late.
void pin_lock_reload(struct pin_lock *lock);

// Lets one tick pass.
void pin_lock_step(struct pin_lock *lock);

// Returns the length of the PIN, or 0 if there is none.
int pin_lock_digits(const struct pin_lock *lock);

// Returns the seconds until the next try.
int pin_lock_wait(const struct pin_lock *lock);

// Returns true for the right PIN, unless it comes during a wait. A wrong one starts a wait.
bool pin_lock_try(struct pin_lock *lock, const char *digits);
