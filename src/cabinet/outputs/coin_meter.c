#include "cabinet/outputs/coin_meter.h"

#include "base/common.h"
#include "base/geometry.h"

static void clear_saved(struct coin_meter *meter) {
    store_set(meter->store, KIND_COUNT, COUNT_METER_OWED, NULL);
}

// A store that was restored from its last good copy may owe pulses that have been sent since.
void coin_meter_recover(struct coin_meter *meter) {
    if (store_status(meter->store) == STORE_RESTORED) {
        clear_saved(meter);
    }
}

// The meter matters most when the books cannot be saved, so those coins do not wait for the disk.
void coin_meter_add_coin(struct coin_meter *meter) {
    if (store_is_failing(meter->store)) {
        meter->unsaved++;
    } else {
        store_add_count(meter->store, COUNT_METER_OWED, 1);
    }
}

void coin_meter_add_test_pulse(struct coin_meter *meter) {
    meter->unsaved++;
}

void coin_meter_forget(struct coin_meter *meter) {
    clear_saved(meter);
    meter->unsaved = 0;
    meter->has_taken = false;
}

static void send_pulse(struct coin_meter *meter, int milliseconds) {
    meter->pulses++;
    meter->on_ticks = (milliseconds * TICKS_PER_SECOND + 999) / 1000;
    meter->busy_ticks = 2 * meter->on_ticks;
}

void coin_meter_step(struct coin_meter *meter, bool is_ready, int pulse_milliseconds) {
    count_down(&meter->on_ticks);
    count_down(&meter->busy_ticks);
    if (!is_ready || meter->busy_ticks > 0 || coin_meter_owed(meter) == 0) {
        return;
    }
    // The store is asked in this order, so that a save that fails in between is seen as failing.
    bool is_saving = store_is_saving(meter->store);
    bool is_failing = store_is_failing(meter->store);
    if (meter->has_taken && !is_saving && !is_failing) {
        meter->has_taken = false;
        send_pulse(meter, pulse_milliseconds);
    } else if (meter->unsaved > 0) {
        meter->unsaved--;
        send_pulse(meter, pulse_milliseconds);
    } else if (!meter->has_taken && !is_failing) {
        store_add_count(meter->store, COUNT_METER_OWED, -1);
        meter->has_taken = true;
    }
}

int coin_meter_owed(const struct coin_meter *meter) {
    return store_count(meter->store, COUNT_METER_OWED) + meter->unsaved + meter->has_taken;
}

void coin_meter_finish(struct coin_meter *meter) {
    if (meter->unsaved > 0 || meter->has_taken) {
        store_add_count(meter->store, COUNT_METER_OWED, meter->unsaved + meter->has_taken);
    }
}
