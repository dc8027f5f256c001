#include "platform/system/hotplug.h"

#include <glib.h>
#include <libudev.h>

#include "base/log.h"

struct hotplug {
    struct udev *udev;
    struct udev_monitor *monitor;
    struct loop_source *source;
    hotplug_listener *listener;
    void *data;
};

// The socket reports an error only when it has overflowed, and reading it clears that.
static void on_monitor(void *data, uint32_t events G_GNUC_UNUSED) {
    struct hotplug *hotplug = data;
    for (struct udev_device *device; (device = udev_monitor_receive_device(hotplug->monitor));) {
        struct hotplug_event event = {udev_device_get_syspath(device),
                                      g_strcmp0(udev_device_get_action(device), "remove") == 0};
        hotplug->listener(hotplug->data, &event);
        udev_device_unref(device);
    }
}

struct hotplug *hotplug_create(struct loop *loop, const char *const *subsystems,
                               hotplug_listener *listener, void *data) {
    struct hotplug *hotplug = g_new0(struct hotplug, 1);
    *hotplug = (struct hotplug){.udev = udev_new(), .listener = listener, .data = data};
    hotplug->monitor = udev_monitor_new_from_netlink(hotplug->udev, "udev");
    for (; hotplug->monitor && *subsystems; subsystems++) {
        udev_monitor_filter_add_match_subsystem_devtype(hotplug->monitor, *subsystems, NULL);
    }
    if (hotplug->monitor && udev_monitor_enable_receiving(hotplug->monitor) >= 0) {
        hotplug->source = loop_add_descriptor(loop, udev_monitor_get_fd(hotplug->monitor), EPOLLIN,
                                              on_monitor, hotplug);
    }
    if (!hotplug->source) {
        log_errno("cannot listen to udev, so devices that are plugged in later go unnoticed");
        hotplug_destroy(hotplug);
        return NULL;
    }
    return hotplug;
}

void hotplug_destroy(struct hotplug *hotplug) {
    if (hotplug) {
        loop_remove(hotplug->source);
        udev_monitor_unref(hotplug->monitor);
        udev_unref(hotplug->udev);
        g_free(hotplug);
    }
}

void hotplug_list(const char *subsystem, const char *pattern, hotplug_listener *listener,
                  void *data) {
    struct udev *udev = udev_new();
    struct udev_enumerate *search = udev_enumerate_new(udev);
    udev_enumerate_add_match_subsystem(search, subsystem);
    udev_enumerate_add_match_sysname(search, pattern);
    udev_enumerate_scan_devices(search);
    struct udev_list_entry *entry;
    udev_list_entry_foreach (entry, udev_enumerate_get_list_entry(search)) {
        listener(data, &(struct hotplug_event){.syspath = udev_list_entry_get_name(entry)});
    }
    udev_enumerate_unref(search);
    udev_unref(udev);
}
