// Reports, through udev, that devices of some kinds have come, gone or changed.
#pragma once

#include "platform/loop/loop.h"

struct hotplug_event {
    const char *syspath; // This is the device's folder under /sys. It lasts only for the call.
    bool removed;
};

typedef void hotplug_listener(void *data, const struct hotplug_event *event);

struct hotplug;

// Calls `listener` from the loop for each event in these subsystems, such as "input". The list ends
// with NULL. Logs why and returns NULL on failure.
struct hotplug *hotplug_create(struct loop *loop, const char *const *subsystems,
                               hotplug_listener *listener, void *data);

// Stops listening. NULL is allowed.
void hotplug_destroy(struct hotplug *hotplug);

// Calls `listener` at once for each device in the subsystem that is present and whose name matches
// the shell pattern. Call it after hotplug_create, so that no device is missed in between.
void hotplug_list(const char *subsystem, const char *pattern, hotplug_listener *listener,
                  void *data);
