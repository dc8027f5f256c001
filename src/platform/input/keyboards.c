#include "platform/input/keyboards.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <libinput.h>
#include <linux/input.h>
#include <unistd.h>

#include "base/controls.h"

enum {
    WHEEL_CLICK = 120, // as libinput counts it
    MOTION_PER_CLICK = 12,
};

struct member {
    int id;
    struct libinput_device *device;
    struct device_event finger;
    bool points_absolutely; // a tablet, or a touch screen that poses as a mouse
};

struct keyboards {
    struct libinput *libinput;
    bool grab;
    GList *to_grab; // descriptors
    GList *members;
    device_listener *listener;
    void *data;
};

static int open_node(const char *path, int flags, void *data) {
    struct keyboards *keyboards = data;
    int descriptor = open(path, flags | O_CLOEXEC);
    if (descriptor < 0) {
        return -errno;
    }
    if (keyboards->grab) {
        keyboards->to_grab = g_list_prepend(keyboards->to_grab, GINT_TO_POINTER(descriptor));
    }
    return descriptor;
}

static void close_node(int descriptor, void *data) {
    struct keyboards *keyboards = data;
    keyboards->to_grab = g_list_remove(keyboards->to_grab, GINT_TO_POINTER(descriptor));
    close(descriptor);
}

// Not while a key is down, such as the Enter that started the program: the console would never see
// it come up.
static void grab_idle_nodes(struct keyboards *keyboards) {
    for (GList *link = keyboards->to_grab, *next; link; link = next) {
        next = link->next;
        int descriptor = GPOINTER_TO_INT(link->data);
        unsigned char down[KEY_CNT / 8] = {0};
        static const unsigned char none[KEY_CNT / 8];
        ioctl(descriptor, EVIOCGKEY(sizeof(down)), down);
        if (memcmp(down, none, sizeof(down)) == 0) {
            ioctl(descriptor, EVIOCGRAB, 1);
            keyboards->to_grab = g_list_delete_link(keyboards->to_grab, link);
        }
    }
}

struct keyboards *keyboards_create(bool grab, device_listener *listener, void *data) {
    static const struct libinput_interface interface = {open_node, close_node};
    struct keyboards *keyboards = g_new0(struct keyboards, 1);
    *keyboards = (struct keyboards){.grab = grab, .listener = listener, .data = data};
    keyboards->libinput = libinput_path_create_context(&interface, keyboards);
    return keyboards;
}

void keyboards_destroy(struct keyboards *keyboards) {
    if (keyboards) {
        while (keyboards->members) {
            keyboards_remove(keyboards, ((struct member *)keyboards->members->data)->id);
        }
        libinput_unref(keyboards->libinput);
        g_free(keyboards);
    }
}

bool keyboards_add(struct keyboards *keyboards, const char *path, int id) {
    struct libinput_device *device = libinput_path_add_device(keyboards->libinput, path);
    if (!device) {
        return false;
    }
    // A trackball's buttons are buttons, at once, and its ball never scrolls.
    libinput_device_config_scroll_set_method(device, LIBINPUT_CONFIG_SCROLL_NO_SCROLL);
    libinput_device_config_middle_emulation_set_enabled(device,
                                                        LIBINPUT_CONFIG_MIDDLE_EMULATION_DISABLED);
    struct member *member = g_new0(struct member, 1);
    *member = (struct member){id, libinput_device_ref(device),
                              .finger = {.kind = DEVICE_FINGER, .device = id}};
    libinput_device_set_user_data(device, member);
    keyboards->members = g_list_prepend(keyboards->members, member);
    return true;
}

static void forget(struct keyboards *keyboards, struct member *member) {
    keyboards->members = g_list_remove(keyboards->members, member);
    libinput_device_set_user_data(member->device, NULL);
    libinput_device_unref(member->device);
    g_free(member);
}

void keyboards_remove(struct keyboards *keyboards, int id) {
    for (GList *link = keyboards->members; link; link = link->next) {
        struct member *member = link->data;
        if (member->id == id) {
            libinput_path_remove_device(member->device);
            forget(keyboards, member);
            return;
        }
    }
}

int keyboards_descriptor(const struct keyboards *keyboards) {
    return libinput_get_fd(keyboards->libinput);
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

static struct device_event translate_pointer(struct member *member, struct libinput_event *raw) {
    struct libinput_event_pointer *pointer = libinput_event_get_pointer_event(raw);
    enum libinput_event_type type = libinput_event_get_type(raw);
    struct device_event event = {.kind = DEVICE_MOTION, .device = member->id};
    if (type == LIBINPUT_EVENT_POINTER_MOTION) {
        event.x = libinput_event_pointer_get_dx_unaccelerated(pointer);
        event.y = libinput_event_pointer_get_dy_unaccelerated(pointer);
    } else if (type == LIBINPUT_EVENT_POINTER_SCROLL_WHEEL) {
        event.x = wheel_motion(pointer, LIBINPUT_POINTER_AXIS_SCROLL_VERTICAL) +
                  wheel_motion(pointer, LIBINPUT_POINTER_AXIS_SCROLL_HORIZONTAL);
    } else if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE) {
        member->points_absolutely = true;
        member->finger.x = libinput_event_pointer_get_absolute_x_transformed(pointer, TOUCH_FULL);
        member->finger.y = libinput_event_pointer_get_absolute_y_transformed(pointer, TOUCH_FULL);
        event = member->finger;
    } else {
        event.kind = DEVICE_KEY;
        event.code = (int)libinput_event_pointer_get_button(pointer);
        event.value =
            libinput_event_pointer_get_button_state(pointer) == LIBINPUT_BUTTON_STATE_PRESSED;
        if (member->points_absolutely && event.code == BTN_LEFT) {
            member->finger.value = event.value;
            event = member->finger;
        }
    }
    event.microseconds = (int64_t)libinput_event_pointer_get_time_usec(pointer);
    return event;
}

// Only the first finger counts.
static struct device_event translate_touch(struct member *member, struct libinput_event *raw) {
    struct libinput_event_touch *touch = libinput_event_get_touch_event(raw);
    enum libinput_event_type type = libinput_event_get_type(raw);
    if (libinput_event_touch_get_slot(touch) <= 0) {
        member->finger.value =
            type == LIBINPUT_EVENT_TOUCH_DOWN || type == LIBINPUT_EVENT_TOUCH_MOTION;
        if (member->finger.value) {
            member->finger.x = libinput_event_touch_get_x_transformed(touch, TOUCH_FULL);
            member->finger.y = libinput_event_touch_get_y_transformed(touch, TOUCH_FULL);
        }
    }
    member->finger.microseconds = (int64_t)libinput_event_touch_get_time_usec(touch);
    return member->finger;
}

static struct device_event translate_key(const struct member *member, struct libinput_event *raw) {
    struct libinput_event_keyboard *key = libinput_event_get_keyboard_event(raw);
    return (struct device_event){
        DEVICE_KEY, member->id, (int64_t)libinput_event_keyboard_get_time_usec(key),
        (int)libinput_event_keyboard_get_key(key),
        .value = libinput_event_keyboard_get_key_state(key) == LIBINPUT_KEY_STATE_PRESSED};
}

static void handle(struct keyboards *keyboards, struct member *member, struct libinput_event *raw) {
    struct device_event event;
    switch (libinput_event_get_type(raw)) {
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        event = translate_key(member, raw);
        break;
    case LIBINPUT_EVENT_POINTER_MOTION:
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
    case LIBINPUT_EVENT_POINTER_BUTTON:
    case LIBINPUT_EVENT_POINTER_SCROLL_WHEEL:
        event = translate_pointer(member, raw);
        break;
    case LIBINPUT_EVENT_TOUCH_DOWN:
    case LIBINPUT_EVENT_TOUCH_MOTION:
    case LIBINPUT_EVENT_TOUCH_UP:
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        event = translate_touch(member, raw);
        break;
    case LIBINPUT_EVENT_DEVICE_REMOVED:
        forget(keyboards, member);
        return;
    default:
        return;
    }
    keyboards->listener(keyboards->data, &event);
}

void keyboards_read(struct keyboards *keyboards) {
    libinput_dispatch(keyboards->libinput);
    for (struct libinput_event *raw; (raw = libinput_get_event(keyboards->libinput));) {
        struct member *member = libinput_device_get_user_data(libinput_event_get_device(raw));
        if (member) {
            handle(keyboards, member, raw);
        }
        libinput_event_destroy(raw);
    }
    grab_idle_nodes(keyboards);
}
