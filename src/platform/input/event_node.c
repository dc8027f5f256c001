#include "platform/input/event_node.h"

#include <glib.h>
#include <libudev.h>
#include <unistd.h>

#include "platform/input/evdev.h"
#include "platform/input/libinput_reader.h"

enum {
    // A device reports the switches that are already closed within this time of being opened.
    SETTLE_MICROSECONDS = 150 * 1000,
};

// Exactly one of the two is set.
struct event_node {
    struct evdev *raw;
    struct libinput_reader *other;
};

static void name_port(struct udev_device *device, struct device_info *info) {
    struct udev_device *usb =
        udev_device_get_parent_with_subsystem_devtype(device, "usb", "usb_device");
    g_snprintf(info->port, sizeof(info->port), "%s%s", usb ? "usb-" : "",
               udev_device_get_sysname(usb ? usb : device));
}

// udev announces a device again when it has set it up, so one that is not ready can be passed over.
static bool is_worth_opening(struct udev_device *device, enum input_scope scope) {
    return udev_device_get_devnode(device) && udev_device_get_is_initialized(device) &&
           (scope != INPUTS_JOYSTICKS ||
            udev_device_get_property_value(device, "ID_INPUT_JOYSTICK"));
}

static struct event_node *open_node(const char *path, enum input_scope scope,
                                    struct device_info *info) {
    struct event_node node = {.raw = evdev_open(path, info)};
    if (!node.raw) {
        return NULL;
    }
    enum device_kind kind = device_kind_of(info);
    if (kind == DEVICE_JOYSTICK && scope == INPUTS_JOYSTICKS) {
        evdev_skip_desktop_events(node.raw);
    } else if (kind != DEVICE_OTHER && scope != INPUTS_JOYSTICKS && device_needs_raw_events(info)) {
        if (scope == INPUTS_GRAB_ALL && (kind == DEVICE_KEYBOARD || device_has_typing_keys(info))) {
            evdev_grab(node.raw);
        }
    } else {
        g_clear_pointer(&node.raw, evdev_close);
        if (kind != DEVICE_OTHER && scope != INPUTS_JOYSTICKS) {
            node.other = libinput_reader_open(path, scope == INPUTS_GRAB_ALL);
        }
    }
    return node.raw || node.other ? g_memdup2(&node, sizeof(node)) : NULL;
}

struct event_node *event_node_open(const char *syspath, enum input_scope scope,
                                   struct device_info *info) {
    struct udev *udev = udev_new();
    struct udev_device *device = udev_device_new_from_syspath(udev, syspath);
    struct event_node *node = NULL;
    if (device && is_worth_opening(device, scope)) {
        node = open_node(udev_device_get_devnode(device), scope, info);
    }
    if (node) {
        name_port(device, info);
        g_strlcpy(info->node, udev_device_get_devnode(device), sizeof(info->node));
        info->settles_at = g_get_monotonic_time() + SETTLE_MICROSECONDS;
    }
    udev_device_unref(device);
    udev_unref(udev);
    return node;
}

bool event_node_describe(const char *syspath, struct device_info *info) {
    struct udev *udev = udev_new();
    struct udev_device *device = udev_device_new_from_syspath(udev, syspath);
    const char *path = device ? udev_device_get_devnode(device) : NULL;
    struct evdev *evdev = path && access(path, R_OK) == 0 ? evdev_open(path, info) : NULL;
    bool is_described = evdev;
    if (is_described) {
        name_port(device, info);
        g_strlcpy(info->node, path, sizeof(info->node));
    }
    evdev_close(evdev);
    udev_device_unref(device);
    udev_unref(udev);
    return is_described;
}

void event_node_close(struct event_node *node) {
    if (node) {
        evdev_close(node->raw);
        libinput_reader_close(node->other);
        g_free(node);
    }
}

int event_node_descriptor(const struct event_node *node) {
    return node->raw ? evdev_descriptor(node->raw) : libinput_reader_descriptor(node->other);
}

bool event_node_read(struct event_node *node, int id, device_listener *listener, void *data) {
    return node->raw ? evdev_read(node->raw, id, listener, data)
                     : libinput_reader_read(node->other, id, listener, data);
}
