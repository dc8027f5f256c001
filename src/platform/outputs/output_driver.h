// Drives the lamps, the coin meter, the coin lock-out and the pads' motors as the cabinet says. The
// main thread only compares states, and workers touch the devices. The meter has a worker to
// itself, so neither a slow frame nor a slow pad can change the length of its pulse.
#pragma once

#include "cabinet/outputs/output_state.h"
#include "config/settings.h"
#include "input/device.h"
#include "platform/loop/loop.h"

struct output_driver;

// `settings` must outlive the driver. Unless it is `in_cabinet`, it only rumbles pads.
struct output_driver *output_driver_create(struct loop *loop, const struct settings *settings,
                                           bool in_cabinet);

// Finishes the meter's pulse, switches every output off, and frees the driver.
void output_driver_destroy(struct output_driver *driver);

// Takes note of the keyboards and pads that come and go.
void output_driver_handle_event(struct output_driver *driver, const struct device_event *event);

// Call this after each frame's ticks. It never blocks.
void output_driver_update(struct output_driver *driver, const struct output_state *state);

struct output_feedback output_driver_feedback(const struct output_driver *driver);
