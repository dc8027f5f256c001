// One event node, through libevdev. It describes any device, and reads sticks and pads, which
// libinput leaves alone.
#pragma once

#include "input/device.h"

struct evdev;

// Fills `info` but for its port. Logs why and returns NULL on failure.
struct evdev *evdev_open(const char *path, struct device_info *info);
void evdev_close(struct evdev *evdev);

int evdev_descriptor(const struct evdev *evdev);

// Passes on all that is waiting, as events of device `id`. Returns false once it is unplugged.
bool evdev_read(struct evdev *evdev, int id, device_listener *listener, void *data);
