#include "platform/input/evdev.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <libevdev/libevdev.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"

struct evdev {
    struct libevdev *device;
    struct device_info info;
    bool wants_grab, skips_desktop_events;
};

static void describe(const struct libevdev *device, struct device_info *info) {
    *info = (struct device_info){
        .bus = libevdev_get_id_bustype(device),
        .version = libevdev_get_id_version(device),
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
        const struct input_absinfo *axis = libevdev_get_abs_info(device, code);
        if (axis) {
            info->axes[code] = (struct axis_range){axis->minimum, axis->maximum,    axis->fuzz,
                                                   axis->flat,    axis->resolution, true};
        }
    }
    for (unsigned code = 0; code < REL_CNT; code++) {
        info->relative_axes |= (unsigned)libevdev_has_event_code(device, EV_REL, code) << code;
    }
    for (unsigned code = 0; code < INPUT_PROP_CNT; code++) {
        info->properties |= (unsigned)libevdev_has_property(device, code) << code;
    }
}

bool evdev_grab_if_idle(int descriptor) {
    unsigned char down[KEY_CNT / 8] = {0};
    static const unsigned char none[KEY_CNT / 8];
    ioctl(descriptor, EVIOCGKEY(sizeof(down)), down);
    bool is_idle = memcmp(down, none, sizeof(down)) == 0;
    if (is_idle) {
        ioctl(descriptor, EVIOCGRAB, 1);
    }
    return is_idle;
}

void evdev_grab(struct evdev *evdev) {
    evdev->wants_grab = !evdev_grab_if_idle(evdev_descriptor(evdev));
}

void evdev_skip_desktop_events(struct evdev *evdev) {
    evdev->skips_desktop_events = true;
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
    evdev->info = *info;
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

// Returns false for an event that is of no interest.
static bool translate(const struct evdev *evdev, const struct input_event *raw,
                      struct device_event *event) {
    *event = (struct device_event){raw->type == EV_KEY ? DEVICE_KEY : DEVICE_AXIS,
                                   .microseconds = raw->input_event_sec * INT64_C(1000000) +
                                                   raw->input_event_usec,
                                   .code = raw->code, .value = raw->value};
    if (raw->type == EV_REL) {
        return !evdev->skips_desktop_events &&
               device_read_motion(&evdev->info, raw->code, raw->value, event);
    }
    bool is_typing = raw->code <= KEY_DELETE && device_has_typing_keys(&evdev->info);
    return raw->type == EV_ABS ||
           (raw->type == EV_KEY && !(evdev->skips_desktop_events && is_typing));
}

bool evdev_read(struct evdev *evdev, int id, device_listener *listener, void *data) {
    // After an overflow, sync mode generates the events that were lost, so no button stays down.
    bool syncing = false;
    for (;;) {
        struct input_event raw;
        int status = libevdev_next_event(
            evdev->device, syncing ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL, &raw);
        if (status < 0 && !(syncing && status == -EAGAIN)) {
            if (evdev->wants_grab) {
                evdev_grab(evdev);
            }
            return status == -EAGAIN || status == -EINTR;
        }
        syncing = status == LIBEVDEV_READ_STATUS_SYNC;
        struct device_event event;
        if (status >= 0 && translate(evdev, &raw, &event)) {
            event.device = id;
            listener(data, &event);
        }
    }
}
