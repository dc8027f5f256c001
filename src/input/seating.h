// Which player each device feeds.
#pragma once

#include "config/settings.h"
#include "input/device.h"

enum {
    SEAT_NONE = 0,
    SEAT_BOTH = 3, // otherwise 1 << player
};

struct guest {
    struct device_info info;
    enum device_kind kind;
    unsigned seats; // a bit for each player that it feeds
    bool used;      // someone has pressed something on it
};

// Gives seats to the guests that lack one. A stick keeps its seat while others come and go, but
// for one case: when a stick `arrived` and none has been used yet, they are all dealt again in the
// order of their ports, because boards come up in any order at power-on.
void seating_arrange(struct guest **guests, int count, const struct settings *settings,
                     bool arrived);
