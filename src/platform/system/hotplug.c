#include "platform/system/hotplug.h"

#include <stddef.h>

#include "base/log.h"

struct udev_monitor *hotplug_watch(struct udev *udev, const char *const *subsystems) {
    struct udev_monitor *monitor = udev_monitor_new_from_netlink(udev, "udev");
    for (; monitor && *subsystems; subsystems++) {
        udev_monitor_filter_add_match_subsystem_devtype(monitor, *subsystems, NULL);
    }
    if (!monitor || udev_monitor_enable_receiving(monitor) < 0) {
        log_errno("cannot listen to udev, so devices that are plugged in later go unnoticed");
        return udev_monitor_unref(monitor);
    }
    return monitor;
}

int hotplug_descriptor(struct udev_monitor *monitor) {
    return monitor ? udev_monitor_get_fd(monitor) : -1;
}
