#include "input/joystick_check.h"

#include <string.h>

#include "input/device_bindings.h"

enum {
    // This is the size of a spare pad node that any pin of an encoder could be assigned to.
    SPARE_NODE_BUTTONS = 32,
};

// BTN_SELECT and BTN_START are left out, because the kernel also gives them to the "system control"
// nodes of keyboards and mainboards.
static bool is_joystick_button(int code) {
    return (code >= BTN_0 && code <= BTN_9) || (code >= BTN_JOYSTICK && code < BTN_SELECT) ||
           (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT) || code >= BTN_TRIGGER_HAPPY;
}

static int count_buttons(const struct device_info *info) {
    int count = 0;
    for (int code = BTN_MISC; code < KEY_CNT; code++) {
        count += info->has_key[code] && (is_joystick_button(code) || (count && code < BTN_DIGI));
    }
    return count;
}

// Returns true if the binding has an axis or a joystick's button that the device has.
static bool uses_joystick(const struct device_info *info, const struct binding *binding) {
    for (int i = 0; i < binding->count; i++) {
        struct source source = binding->sources[i];
        if (device_has_source(info, source) && (source.type == EV_ABS || source.code >= BTN_MISC)) {
            return true;
        }
    }
    return false;
}

static bool has_directions(const struct input_device *device, const struct settings *settings) {
    // The d-pads of some handhelds and GPIO boards send the arrow keys.
    bool found = device->info.has_key[KEY_UP] && device->info.has_key[KEY_LEFT] &&
                 !device_has_typing_keys(&device->info);
    for (enum control control = CONTROL_UP; control <= CONTROL_RIGHT; control++) {
        struct binding binding = device_bindings_of_pad(device, control);
        found |= device->pad.origin ? binding.count > 0 : uses_joystick(&device->info, &binding);
        for (int player = 0; player < MAX_PLAYERS; player++) {
            found |=
                uses_joystick(&device->info, &settings->players[player].bindings[control].binding);
        }
    }
    return found;
}

static bool can_point(const struct device_info *info) {
    return info->has_motion || device_has_spinner(info) || info->has_key[BTN_LEFT];
}

// Every joystick and pad numbers its buttons from one of two codes. The kernel puts the usages that
// it does not know on the axes after ABS_MISC, and a sleep key marks a system control node.
static bool is_oddly_made(const struct device_info *info) {
    return (!info->has_key[BTN_TRIGGER] && !info->has_key[BTN_SOUTH]) || info->has_key[BTN_LEFT] ||
           info->has_key[BTN_TOUCH] || info->has_key[KEY_SLEEP] ||
           device_has_axis(info, ABS_MISC + 1) || count_buttons(info) >= SPARE_NODE_BUTTONS;
}

static bool has_keyboard_node(const struct input_device *device, struct input_device **devices,
                              int count) {
    for (int i = 0; i < count && device->info.vendor; i++) {
        const struct device_info *other = &devices[i]->info;
        if (devices[i] != device && other->vendor == device->info.vendor &&
            other->product == device->info.product && device_has_typing_keys(other)) {
            return true;
        }
    }
    return false;
}

// Twins are trusted together, so that their ports still decide which is player 1.
static bool has_been_played(const struct input_device *device, struct input_device **devices,
                            int count) {
    bool played = device->played || device->played_before;
    for (int i = 0; i < count; i++) {
        played |= devices[i]->played && seating_are_twins(device, devices[i]) &&
                  strcmp(device->info.port, devices[i]->info.port) != 0;
    }
    return played;
}

static enum doubt doubt_about_joystick(const struct input_device *device,
                                       struct input_device **devices, int count,
                                       const struct settings *settings) {
    const struct device_info *info = &device->info;
    bool is_named =
        !device->is_spare_node && (device_is_called(info, settings->players[0].device) ||
                                   device_is_called(info, settings->players[1].device));
    if (is_named || device->shipped ||
        (device->learned &&
         uses_joystick(info, &device->learned->players[0].bindings[CONTROL_UP].binding))) {
        return DOUBT_NONE;
    }
    if (count_buttons(info) == 0) {
        return DOUBT_NO_BUTTONS;
    }
    if (!has_directions(device, settings)) {
        return DOUBT_NO_DIRECTIONS;
    }
    if (device->played || (device->pad.origin && !device->is_spare_node)) {
        return DOUBT_NONE;
    }
    if (device_has_typing_keys(info)) {
        return DOUBT_UNPLAYED;
    }
    bool is_suspect =
        device->is_spare_node || is_oddly_made(info) || has_keyboard_node(device, devices, count);
    return is_suspect && !has_been_played(device, devices, count) ? DOUBT_UNPLAYED : DOUBT_NONE;
}

// Returns what a node that looks like a joystick is used as.
static enum device_kind kind_in_use(const struct input_device *device) {
    const struct device_info *info = &device->info;
    if (device->doubt == DOUBT_NONE) {
        return DEVICE_JOYSTICK;
    }
    if (device_has_typing_keys(info) || (device->doubt == DOUBT_NO_BUTTONS &&
                                         info->has_key[KEY_UP] && info->has_key[KEY_LEFTCTRL])) {
        return DEVICE_KEYBOARD;
    }
    return can_point(info)                     ? DEVICE_POINTER
           : device->doubt == DOUBT_NO_BUTTONS ? DEVICE_OTHER
                                               : DEVICE_JOYSTICK;
}

void joystick_check_all(struct input_device **devices, int count, const struct settings *settings) {
    for (int i = 0; i < count; i++) {
        struct input_device *device = devices[i];
        if (device->looks_like == DEVICE_JOYSTICK) {
            device->doubt = doubt_about_joystick(device, devices, count, settings);
            device->kind = kind_in_use(device);
        } else {
            device->doubt = device->info.bus == DEVICE_BUS_CEC ? DOUBT_REMOTE : DOUBT_NONE;
            device->kind = device->looks_like;
        }
    }
}

static bool steers_with(const struct input_device *device, int axis) {
    for (enum control control = CONTROL_UP; control <= CONTROL_RIGHT; control++) {
        struct binding binding = device_bindings_of_pad(device, control);
        if (binding_has(&binding, (struct source){EV_ABS, axis, 1})) {
            return true;
        }
    }
    return false;
}

// An idle node may send one report of zeros, which reads as up and left on its axes and as up on
// its hat. So a first reading there counts only once the axis leaves it.
static bool is_push(struct input_device *device, int axis, int value) {
    bool is_known = device->axes_seen[axis].is_known;
    int before = device->axes_seen[axis].push;
    int now = controls_push(device_lean(&device->info, axis, value), before);
    device->axes_seen[axis].is_known = true;
    device->axes_seen[axis].push = now;
    return is_known ? now != before : now > 0 || (now < 0 && axis == ABS_HAT0X);
}

bool joystick_check_is_play(struct input_device *device, const struct device_event *event) {
    bool has_settled = event->microseconds >= device->info.settles_at;
    if (event->kind == DEVICE_KEY && event->value == 1 && has_settled) {
        bool is_mouse_button = event->code >= BTN_MOUSE && event->code < BTN_JOYSTICK;
        bool is_pen = event->code >= BTN_DIGI && event->code < BTN_WHEEL;
        return device->looks_like != DEVICE_JOYSTICK || is_joystick_button(event->code) ||
               (event->code >= BTN_MISC && event->code < KEY_OK && !is_mouse_button && !is_pen);
    }
    // The axes of a keyboard, a mouse or a tablet move when those are used as what they are.
    return event->kind == DEVICE_AXIS && device->kind == DEVICE_JOYSTICK && event->code >= 0 &&
           event->code < ABS_CNT && !device->info.has_key[BTN_TOUCH] &&
           steers_with(device, event->code) && is_push(device, event->code, event->value) &&
           has_settled;
}
