// Buttons wired to a Raspberry Pi's pins. To the rest of the program they are one
// keyboard encoder, so they are debounced and seated like any other.
#pragma once

#include "input/defaults.h"

struct gpio;

// Returns NULL if the settings name no pin.
struct gpio *gpio_create(const struct settings *settings, enum key_layout layout,
                         device_listener *listener, void *data);
void gpio_destroy(struct gpio *gpio);

// Passes on everything that has happened, without waiting. Until it has the pins, it tries for them
// once a second.
void gpio_deliver(struct gpio *gpio);
