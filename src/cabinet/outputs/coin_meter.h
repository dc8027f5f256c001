// Decides when the coin meter gets a pulse. The store counts the pulses that are owed. A coin adds
// one in the same commit as its credit, and a pulse is sent only once the disk no longer owes it.
// So a power cut can cost the meter the one pulse that was about to be sent, but never repeats one.
#pragma once

#include "store/store.h"

// It starts as {0}, apart from `store`.
struct coin_meter {
    struct store *store;
    int pulses;     // The pulses that have been sent since power-on.
    int unsaved;    // These pulses are owed, and the disk knows nothing of them.
    bool has_taken; // One pulse has been taken off the store's count, and waits for the disk.
    int on_ticks, busy_ticks;
};

// Call this at power-on, and whenever the store has read something new from the disk.
void coin_meter_recover(struct coin_meter *meter);

void coin_meter_add_coin(struct coin_meter *meter);

// Asks for a pulse that stands for no coin.
void coin_meter_add_test_pulse(struct coin_meter *meter);

// Forgets all that is owed, because no meter is fitted.
void coin_meter_forget(struct coin_meter *meter);

// Lets one tick pass, before the store's commit. Nothing is sent unless the meter `is_ready`.
void coin_meter_step(struct coin_meter *meter, bool is_ready, int pulse_milliseconds);

// Returns the number of pulses that are still to be sent.
int coin_meter_owed(const struct coin_meter *meter);

// Puts all that is still owed into the store, for the next start.
void coin_meter_finish(struct coin_meter *meter);
