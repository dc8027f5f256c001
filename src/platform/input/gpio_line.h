// Reads or drives one pin of a Raspberry Pi's header, through the kernel's GPIO character device
// (version 2).
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Returns a descriptor of the chip that leads to the header, or -1 if this user can open none.
int gpio_line_open_chip(void);

// Makes the pin a debounced input with a pull-up, for a switch to ground. Returns a descriptor that
// is readable while edges are queued, or logs why and returns -1. Closing it releases the pin.
int gpio_line_request(int chip, int pin);

// Makes the pin an output that starts at this level. Returns a descriptor, or logs why and returns
// -1. Closing it releases the pin.
int gpio_line_request_output(int chip, int pin, bool high);

// Sets an output's level. Returns false if the pin cannot be written.
bool gpio_line_write(int line, bool high);

// Takes the oldest queued edge, whose time is on the monotonic clock. Returns false, without
// waiting, if there is none.
bool gpio_line_read_edge(int line, bool *pressed, int64_t *microseconds);

// Reads whether the switch is closed now. Returns false if the pin cannot be read.
bool gpio_line_read_level(int line, bool *pressed);
