// Word from udev that devices of some kinds have come, gone or changed.
#pragma once

#include <libudev.h>

// `subsystems` ends with NULL. Logs why and returns NULL on failure.
struct udev_monitor *hotplug_watch(struct udev *udev, const char *const *subsystems);

// For poll. A NULL monitor gives -1, which poll skips.
int hotplug_descriptor(struct udev_monitor *monitor);
