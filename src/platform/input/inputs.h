// The machine's live input devices, as they come and go. Opening one can block for seconds, so a
// thread of their own reads them.
#pragma once

#include "input/device.h"

enum inputs_scope {
    INPUTS_JOYSTICKS, // beside a window, which has its own keyboard and mouse
    INPUTS_ALL,
    INPUTS_GRAB_ALL, // and keeps their events from the console
};

struct inputs;

// The listener is only ever called from inputs_deliver and inputs_destroy.
struct inputs *inputs_create(enum inputs_scope scope, device_listener *listener, void *data);

// Passes on everything that has happened, without waiting.
void inputs_deliver(struct inputs *inputs);

// Reports every device as removed.
void inputs_destroy(struct inputs *inputs);
