// Which player each device feeds.
#pragma once

#include "input/preset.h"

enum {
    SEAT_NONE = 0,
    SEAT_BOTH = 3, // otherwise 1 << player
};

struct input_device {
    int id;
    struct device_info info;
    enum device_kind kind; // DEVICE_OTHER too for a node that a preset ignores
    char address[240];     // tells it from its twins, and is the same at every power-on
    const struct preset *shipped, *learned; // or NULL
    unsigned seats;                         // a bit for each player that it feeds
    bool used;                              // someone has pressed something on it
};

// The address of the last panel that each player used. Starts as {0}.
struct regulars {
    char addresses[MAX_PLAYERS][sizeof(((struct input_device *)0)->address)];
};

// Gives seats to the input_devices that lack one. A panel keeps its seat while others come and go,
// and gets it back when it returns. But when one has `arrived` and none has ever been used, all are
// dealt again in the order of their ports, because boards come up in any order at power-on.
void seating_arrange(struct input_device **input_devices, int count,
                     const struct settings *settings, struct regulars *regulars, bool arrived);

// Notes a press on it.
void seating_note_use(struct input_device *input_device, struct regulars *regulars);
