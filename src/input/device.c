#include "input/device.h"

#include <glib.h>

#include "base/controls.h"

static bool has_any_key(const struct device_info *info, int first, int last) {
    for (int code = first; code <= last; code++) {
        if (info->has_key[code]) {
            return true;
        }
    }
    return false;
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
    return has_position || has_hat || has_odd_buttons ? DEVICE_JOYSTICK : DEVICE_OTHER;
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

void device_set_name(struct device_info *info, const char *name) {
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
