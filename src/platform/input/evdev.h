// Reads one event node, through libevdev. It describes any device, and reads the joysticks, pads
// and spinners that libinput ignores.
#pragma once

#include "input/device.h"

struct evdev;

// Opens the node and fills in `info`, except for its port. It can block. Logs why and returns NULL
// on failure.
struct evdev *evdev_open(const char *path, struct device_info *info);

// Closes the node, which can block too. NULL is allowed.
void evdev_close(struct evdev *evdev);

// Keeps the node's events from the console, as soon as no key is down.
void evdev_grab(struct evdev *evdev);

// Leaves out the keys and the motion that a desktop passes to the window anyway.
void evdev_skip_desktop_events(struct evdev *evdev);

// Returns a descriptor that is readable while events are waiting.
int evdev_descriptor(const struct evdev *evdev);

// Passes on all waiting events, as those of device `id`. Returns false once it is unplugged.
bool evdev_read(struct evdev *evdev, int id, device_listener *listener, void *data);

// Asks the kernel not to queue scan codes for this open event node. Nothing here reads them, and
// they would fill a third of the queue that holds presses during a long frame.
void evdev_drop_scan_codes(int descriptor);

// Grabs an open event node and returns true, unless a key is down, such as the Enter that started
// the program. The console would never see that key come up.
bool evdev_grab_if_idle(int descriptor);
