// Stands in for system/hotplug.c, so that a test can play the part of udev. It defines functions,
// so only one file of a suite may include it.
#pragma once

#include "platform/system/hotplug.h"
#include "support/testing.h"

static struct hotplug {
    hotplug_listener *listener;
    void *data;
    const char *present[4]; // hotplug_list reports these, up to the first NULL.
} fake_hotplug;

// NOLINTBEGIN(misc-definitions-in-headers)
struct hotplug *hotplug_create(struct loop *loop G_GNUC_UNUSED,
                               const char *const *subsystems G_GNUC_UNUSED,
                               hotplug_listener *listener, void *data) {
    fake_hotplug.listener = listener;
    fake_hotplug.data = data;
    return &fake_hotplug;
}

void hotplug_destroy(struct hotplug *hotplug) {
    *hotplug = (struct hotplug){0};
}

void hotplug_list(const char *subsystem G_GNUC_UNUSED, const char *pattern G_GNUC_UNUSED,
                  hotplug_listener *listener, void *data) {
    for (const char **path = fake_hotplug.present; *path; path++) {
        listener(data, &(struct hotplug_event){*path});
    }
}
// NOLINTEND(misc-definitions-in-headers)

static inline void fake_hotplug_announce(const char *syspath, bool removed) {
    fake_hotplug.listener(fake_hotplug.data, &(struct hotplug_event){syspath, removed});
}
