#include "platform/input/libinput_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <libinput.h>
#include <linux/input.h>
#include <stdio.h>
#include <unistd.h>

#include "base/controls.h"
#include "platform/input/evdev.h"

enum {
    WHEEL_CLICK = 120, // libinput counts one click of a wheel as this much.
};

struct libinput_reader {
    struct libinput *libinput;
    int node; // This is the descriptor that libinput has opened, or -1.
    bool wants_grab;
    struct device_event finger;
    bool points_absolutely; // It is a tablet, or a touch screen that poses as a mouse.
};

static int open_node(const char *path, int flags, void *data) {
    struct libinput_reader *reader = data;
    reader->node = open(path, flags | O_CLOEXEC);
    if (reader->node < 0) {
        return -errno;
    }
    evdev_drop_scan_codes(reader->node);
    return reader->node;
}

static void close_node(int descriptor, void *data) {
    struct libinput_reader *reader = data;
    reader->node = -1;
    close(descriptor);
}

// libinput calls it a "client bug" when an event waits for 20 ms, as it does behind any long frame.
// Its other messages go to standard error, as they would by default.
G_GNUC_PRINTF(3, 0)
static void log_message(struct libinput *libinput G_GNUC_UNUSED,
                        enum libinput_log_priority priority G_GNUC_UNUSED, const char *format,
                        va_list arguments) {
    if (!strstr(format, "your system is too slow")) {
        g_autofree char *text = g_strdup_vprintf(format, arguments);
        fprintf(stderr, "libinput: %s", text);
    }
}

static void grab_if_idle(struct libinput_reader *reader) {
    reader->wants_grab = reader->wants_grab && !evdev_grab_if_idle(reader->node);
}

struct libinput_reader *libinput_reader_open(const char *path, bool grab) {
    static const struct libinput_interface interface = {open_node, close_node};
    struct libinput_reader *reader = g_new0(struct libinput_reader, 1);
    *reader =
        (struct libinput_reader){.node = -1, .wants_grab = grab, .finger.kind = DEVICE_FINGER};
    reader->libinput = libinput_path_create_context(&interface, reader);
    struct libinput_device *device = NULL;
    if (reader->libinput) {
        libinput_log_set_handler(reader->libinput, log_message);
        device = libinput_path_add_device(reader->libinput, path);
    }
    if (!device) {
        libinput_reader_close(reader);
        return NULL;
    }
    // A trackball's buttons must act at once, and its ball must never scroll.
    libinput_device_config_scroll_set_method(device, LIBINPUT_CONFIG_SCROLL_NO_SCROLL);
    libinput_device_config_middle_emulation_set_enabled(device,
                                                        LIBINPUT_CONFIG_MIDDLE_EMULATION_DISABLED);
    grab_if_idle(reader);
    return reader;
}

void libinput_reader_close(struct libinput_reader *reader) {
    if (reader) {
        libinput_unref(reader->libinput);
        g_free(reader);
    }
}

int libinput_reader_descriptor(const struct libinput_reader *reader) {
    return libinput_get_fd(reader->libinput);
}

// Some spinners report as a wheel.
static double wheel_motion(struct libinput_event_pointer *pointer,
                           enum libinput_pointer_axis axis) {
    if (!libinput_event_pointer_has_axis(pointer, axis)) {
        return 0;
    }
    return libinput_event_pointer_get_scroll_value_v120(pointer, axis) * MOTION_PER_CLICK /
           WHEEL_CLICK;
}

static struct device_event translate_pointer(struct libinput_reader *reader,
                                             struct libinput_event *raw) {
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(raw);
    enum libinput_event_type type = libinput_event_get_type(raw);
    struct device_event event = {.kind = DEVICE_MOTION};
    if (type == LIBINPUT_EVENT_POINTER_MOTION) {
        event.x = libinput_event_pointer_get_dx_unaccelerated(pointer);
        event.y = libinput_event_pointer_get_dy_unaccelerated(pointer);
    } else if (type == LIBINPUT_EVENT_POINTER_SCROLL_WHEEL) {
        event.x = wheel_motion(pointer, LIBINPUT_POINTER_AXIS_SCROLL_VERTICAL) +
                  wheel_motion(pointer, LIBINPUT_POINTER_AXIS_SCROLL_HORIZONTAL);
    } else if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE) {
        reader->points_absolutely = true;
        reader->finger.x = libinput_event_pointer_get_absolute_x_transformed(pointer, TOUCH_FULL);
        reader->finger.y = libinput_event_pointer_get_absolute_y_transformed(pointer, TOUCH_FULL);
        event = reader->finger;
    } else {
        event.kind = DEVICE_KEY;
        event.code = (int)libinput_event_pointer_get_button(pointer);
        event.value =
            libinput_event_pointer_get_button_state(pointer) == LIBINPUT_BUTTON_STATE_PRESSED;
        if (reader->points_absolutely && event.code == BTN_LEFT) {
            reader->finger.value = event.value;
            event = reader->finger;
        }
    }
    event.microseconds = (int64_t)libinput_event_pointer_get_time_usec(pointer);
    return event;
}

// Only the first finger counts.
static struct device_event translate_touch(struct libinput_reader *reader,
                                           struct libinput_event *raw) {
    struct libinput_event_touch *touch = libinput_event_get_touch_event(raw);
    enum libinput_event_type type = libinput_event_get_type(raw);
    if (libinput_event_touch_get_slot(touch) <= 0) {
        reader->finger.value =
            type == LIBINPUT_EVENT_TOUCH_DOWN || type == LIBINPUT_EVENT_TOUCH_MOTION;
        if (reader->finger.value) {
            reader->finger.x = libinput_event_touch_get_x_transformed(touch, TOUCH_FULL);
            reader->finger.y = libinput_event_touch_get_y_transformed(touch, TOUCH_FULL);
        }
    }
    reader->finger.microseconds = (int64_t)libinput_event_touch_get_time_usec(touch);
    return reader->finger;
}

static struct device_event translate_key(struct libinput_event *raw) {
    struct libinput_event_keyboard *key = libinput_event_get_keyboard_event(raw);
    return (struct device_event){
        DEVICE_KEY, .microseconds = (int64_t)libinput_event_keyboard_get_time_usec(key),
        .code = (int)libinput_event_keyboard_get_key(key),
        .value = libinput_event_keyboard_get_key_state(key) == LIBINPUT_KEY_STATE_PRESSED};
}

// Returns false for a kind of event that is of no interest.
static bool translate(struct libinput_reader *reader, struct libinput_event *raw,
                      struct device_event *event) {
    switch (libinput_event_get_type(raw)) {
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        *event = translate_key(raw);
        return true;
    case LIBINPUT_EVENT_POINTER_MOTION:
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
    case LIBINPUT_EVENT_POINTER_BUTTON:
    case LIBINPUT_EVENT_POINTER_SCROLL_WHEEL:
        *event = translate_pointer(reader, raw);
        return true;
    case LIBINPUT_EVENT_TOUCH_DOWN:
    case LIBINPUT_EVENT_TOUCH_MOTION:
    case LIBINPUT_EVENT_TOUCH_UP:
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        *event = translate_touch(reader, raw);
        return true;
    default:
        return false;
    }
}

bool libinput_reader_read(struct libinput_reader *reader, int id, device_listener *listener,
                          void *data) {
    libinput_dispatch(reader->libinput);
    for (struct libinput_event *raw; (raw = libinput_get_event(reader->libinput));) {
        struct device_event event;
        if (translate(reader, raw, &event)) {
            event.device = id;
            listener(data, &event);
        }
        libinput_event_destroy(raw);
    }
    grab_if_idle(reader);
    return reader->node >= 0;
}
