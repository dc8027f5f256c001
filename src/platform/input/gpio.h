// Reads buttons that are wired to a Raspberry Pi's pins. To the rest of the program they are one
// keyboard encoder, so they are debounced and assigned to players like any other.
#pragma once

#include "input/defaults.h"
#include "platform/loop/loop.h"

struct gpio;

// Requests the pins that the settings name in the loop's next round, and then once a second until
// it has them. `listener` is called from the loop, with the keys that `layout` gives the controls.
// Returns NULL if the settings name no pin.
struct gpio *gpio_create(struct loop *loop, const struct settings *settings, enum key_layout layout,
                         device_listener *listener, void *data);

// Releases the pins, and reports the device as removed. NULL is allowed.
void gpio_destroy(struct gpio *gpio);
