#include "platform/input/evdev.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <libevdev/libevdev.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"

struct evdev {
    struct libevdev *device;
};

static void describe(const struct libevdev *device, struct device_info *info) {
    *info = (struct device_info){
        .vendor = libevdev_get_id_vendor(device),
        .product = libevdev_get_id_product(device),
        .has_motion = libevdev_has_event_code(device, EV_REL, REL_X) ||
                      libevdev_has_event_code(device, EV_REL, REL_Y),
        .is_sensor = libevdev_has_property(device, INPUT_PROP_ACCELEROMETER),
    };
    device_set_name(info, libevdev_get_name(device));
    for (int code = 0; code < KEY_CNT; code++) {
        info->has_key[code] = libevdev_has_event_code(device, EV_KEY, code);
    }
    for (int code = 0; code < ABS_CNT; code++) {
        info->axes[code] = (struct axis_range){libevdev_get_abs_minimum(device, code),
                                               libevdev_get_abs_maximum(device, code)};
    }
}

void evdev_drop_scan_codes(int descriptor) {
    // A mask of no size lets no code of its type through.
    ioctl(descriptor, EVIOCSMASK, &(struct input_mask){.type = EV_MSC});
}

struct evdev *evdev_open(const char *path, struct device_info *info) {
    struct libevdev *device = NULL;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    int error = descriptor < 0 ? errno : -libevdev_new_from_fd(descriptor, &device);
    if (error) {
        log_line("cannot read %s: %s%s", path, g_strerror(error),
                 error == EACCES ? " (is this user in the group input?)" : "");
        if (descriptor >= 0) {
            close(descriptor);
        }
        return NULL;
    }
    libevdev_set_clock_id(device, CLOCK_MONOTONIC);
    evdev_drop_scan_codes(descriptor);
    describe(device, info);
    struct evdev *evdev = g_new0(struct evdev, 1);
    evdev->device = device;
    return evdev;
}

void evdev_close(struct evdev *evdev) {
    if (evdev) {
        close(evdev_descriptor(evdev));
        libevdev_free(evdev->device);
        g_free(evdev);
    }
}

int evdev_descriptor(const struct evdev *evdev) {
    return libevdev_get_fd(evdev->device);
}

bool evdev_read(struct evdev *evdev, int id, device_listener *listener, void *data) {
    // After an overflow, sync mode generates the events that were lost, so no button stays down.
    bool syncing = false;
    for (;;) {
        struct input_event raw;
        int status = libevdev_next_event(
            evdev->device, syncing ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL, &raw);
        if (status < 0 && !(syncing && status == -EAGAIN)) {
            return status == -EAGAIN || status == -EINTR;
        }
        syncing = status == LIBEVDEV_READ_STATUS_SYNC;
        if (status >= 0 && (raw.type == EV_KEY || raw.type == EV_ABS)) {
            listener(data, &(struct device_event){raw.type == EV_KEY ? DEVICE_KEY : DEVICE_AXIS, id,
                                                  raw.input_event_sec * INT64_C(1000000) +
                                                      raw.input_event_usec,
                                                  raw.code, .value = raw.value});
        }
    }
}
