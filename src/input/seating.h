// Decides which player each device controls. A seat is the place of one player. A panel is a device
// that has a seat to itself: a joystick, or a keyboard encoder for one player.
#pragma once

#include "input/preset.h"

enum {
    SEAT_NONE = 0,
    SEAT_BOTH = 3, // One player's seat is 1 << player.
};

// This is a connected device, with what the mapper has worked out about it.
struct input_device {
    int id;
    struct device_info info;
    enum device_kind kind; // It is DEVICE_OTHER if a preset says to ignore the device.
    char address[240];     // It tells identical devices apart, and is the same at every power-on.
    const struct preset *shipped, *learned; // Either may be NULL.
    unsigned seats; // It has a bit for each player that the device controls.
    bool used;      // Someone has pressed something on the device.
};

// This holds the address of the last panel that each player used. It starts as {0}.
struct last_panels {
    char addresses[MAX_PLAYERS][sizeof(((struct input_device *)0)->address)];
};

// Gives seats to the devices that lack one. A panel keeps its seat while others come and go, and
// gets it back when it returns. But if a device has just `arrived` and no panel has been used yet,
// all are assigned again in the order of their ports, because boards come up in any order at
// power-on.
void seating_arrange(struct input_device **input_devices, int count,
                     const struct settings *settings, struct last_panels *last_panels,
                     bool arrived);

// Records that something was pressed on a device.
void seating_note_use(struct input_device *input_device, struct last_panels *last_panels);
