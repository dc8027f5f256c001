#include "input/device.h"

#include <glib.h>

#include "base/controls.h"

enum {
    TYPING_KEYS = 10, // The media nodes of keyboards have two or three keys of the main block.
    BOTH_POINTER_AXES = 1 << REL_X | 1 << REL_Y,
    WHEELS = 1 << REL_WHEEL | 1 << REL_HWHEEL,
    DIALS = 1 << REL_DIAL | 1 << REL_Z | 1 << REL_RX | 1 << REL_RY | 1 << REL_RZ,
};

int device_count_keys(const struct device_info *info, int first, int last) {
    int count = 0;
    for (int code = first; code <= last; code++) {
        count += info->has_key[code];
    }
    return count;
}

static bool has_any_key(const struct device_info *info, int first, int last) {
    return device_count_keys(info, first, last) > 0;
}

bool device_has_typing_keys(const struct device_info *info) {
    return device_count_keys(info, KEY_ESC, KEY_SPACE) >= TYPING_KEYS;
}

bool device_has_axis(const struct device_info *info, int axis) {
    return info->axes[axis].is_listed || info->axes[axis].max > info->axes[axis].min;
}

bool device_has_source(const struct device_info *info, struct source source) {
    return source.type == EV_KEY ? info->has_key[source.code] : device_has_axis(info, source.code);
}

bool device_has_spinner(const struct device_info *info) {
    return info->relative_axes & (WHEELS | DIALS);
}

enum device_kind device_kind_of(const struct device_info *info) {
    bool has_position = info->axes[ABS_X].max > info->axes[ABS_X].min;
    bool has_hat = info->axes[ABS_HAT0X].max > info->axes[ABS_HAT0X].min;
    if (info->is_sensor) {
        return DEVICE_OTHER;
    }
    if (has_any_key(info, BTN_JOYSTICK, BTN_THUMBR) ||
        has_any_key(info, BTN_DPAD_UP, BTN_DPAD_RIGHT)) {
        return DEVICE_JOYSTICK;
    }
    if (info->has_key[BTN_TOUCH] && has_position) {
        return info->has_key[BTN_TOOL_FINGER] ? DEVICE_POINTER : DEVICE_TOUCH;
    }
    if (info->has_motion || info->has_key[BTN_LEFT]) {
        return has_any_key(info, KEY_ESC, KEY_SPACE) ? DEVICE_KEYBOARD : DEVICE_POINTER;
    }
    // Power buttons, lids and the like have keys too, but none with a code this low.
    if (has_any_key(info, KEY_ESC, KEY_DELETE)) {
        return DEVICE_KEYBOARD;
    }
    bool has_odd_buttons = has_any_key(info, BTN_0, BTN_9) ||
                           has_any_key(info, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
    if (has_position || has_hat || has_odd_buttons) {
        return DEVICE_JOYSTICK;
    }
    return device_has_spinner(info) ? DEVICE_POINTER : DEVICE_OTHER;
}

// libinput ignores joysticks and dials, and rejects a device with only one of X and Y. It leaves it
// to udev to say what is a mouse, and udev asks for a mouse button.
bool device_needs_raw_events(const struct device_info *info) {
    enum device_kind kind = device_kind_of(info);
    unsigned pointer_axes = info->relative_axes & BOTH_POINTER_AXES;
    bool is_mouse = pointer_axes == BOTH_POINTER_AXES && info->has_key[BTN_LEFT];
    if (kind == DEVICE_JOYSTICK || device_has_axis(info, ABS_X)) {
        return kind == DEVICE_JOYSTICK;
    }
    return (info->relative_axes & DIALS) || (info->relative_axes && !is_mouse);
}

bool device_read_motion(const struct device_info *info, int axis, int step,
                        struct device_event *event) {
    if (axis < 0 || axis >= REL_CNT || !(1U << axis & (BOTH_POINTER_AXES | WHEELS | DIALS))) {
        return false;
    }
    event->kind = DEVICE_MOTION;
    if (1U << axis & WHEELS || axis == REL_DIAL) {
        // A wheel counts up as it rolls away from the hand, and that is back along a list.
        event->x = (double)step * (axis == REL_WHEEL ? -MOTION_PER_CLICK : MOTION_PER_CLICK);
    } else {
        *(axis == REL_Y && info->relative_axes & 1U << REL_X ? &event->y : &event->x) = step;
    }
    return true;
}

const char *device_kind_name(enum device_kind kind) {
    static const char *const names[] = {"other", "stick", "keyboard", "pointer", "touch screen"};
    return names[kind];
}

static char *normalize_name(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *normal = g_string_new(NULL);
    for (const char *c = valid; *c; c++) {
        if (*c != ' ' && !g_ascii_iscntrl(*c)) {
            g_string_append_c(normal, *c);
        } else if (!g_str_has_suffix(normal->str, " ")) {
            g_string_append_c(normal, ' ');
        }
    }
    return g_strstrip(g_string_free(normal, FALSE));
}

// This is CRC-16/ARC, as SDL uses it.
static unsigned crc_of(const char *name) {
    unsigned crc = 0;
    for (; *name; name++) {
        crc ^= (uint8_t)*name;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xa001 : 0);
        }
    }
    return crc;
}

void device_set_name(struct device_info *info, const char *name) {
    info->name_crc = crc_of(name);
    g_autofree char *normal = normalize_name(name);
    g_strlcpy(info->name, normal, sizeof(info->name));
}

int device_lean(const struct device_info *info, int axis, int value) {
    struct axis_range range = info->axes[axis];
    if (range.max <= range.min) {
        return 0;
    }
    double share = ((double)value - range.min) / ((double)range.max - range.min);
    return (int)lround(clamp(2 * share - 1, -1, 1) * AXIS_FULL);
}

bool device_is_called(const struct device_info *info, const char *setting) {
    g_autofree char *wanted = normalize_name(setting);
    return g_ascii_strcasecmp(wanted, info->port) == 0 ||
           g_ascii_strcasecmp(wanted, info->name) == 0;
}
