#include "input/pads/pad_guess.h"

enum {
    BUTTON_CONTROLS = CONTROL_COUNT - CONTROL_BUTTON1,
};

static const struct source directions[][3] = {
    [CONTROL_UP] = {{EV_ABS, ABS_Y, -1}, {EV_ABS, ABS_HAT0Y, -1}, {EV_KEY, BTN_DPAD_UP, 0}},
    [CONTROL_DOWN] = {{EV_ABS, ABS_Y, 1}, {EV_ABS, ABS_HAT0Y, 1}, {EV_KEY, BTN_DPAD_DOWN, 0}},
    [CONTROL_LEFT] = {{EV_ABS, ABS_X, -1}, {EV_ABS, ABS_HAT0X, -1}, {EV_KEY, BTN_DPAD_LEFT, 0}},
    [CONTROL_RIGHT] = {{EV_ABS, ABS_X, 1}, {EV_ABS, ABS_HAT0X, 1}, {EV_KEY, BTN_DPAD_RIGHT, 0}},
};

// The xpad driver reports the d-pad of wireless pads, fight sticks and dance mats as these.
static const int xpad_directions[] = {[CONTROL_UP] = BTN_TRIGGER_HAPPY3,
                                      [CONTROL_DOWN] = BTN_TRIGGER_HAPPY4,
                                      [CONTROL_LEFT] = BTN_TRIGGER_HAPPY1,
                                      [CONTROL_RIGHT] = BTN_TRIGGER_HAPPY2};

// These are buttons 1 to 6, start and coin.
static const int named_buttons[BUTTON_CONTROLS] = {BTN_SOUTH, BTN_EAST, BTN_X,     BTN_Y,
                                                   BTN_TL,    BTN_TR,   BTN_START, BTN_SELECT};

// A pad whose buttons are only numbered from BTN_SOUTH has every code up to its last.
bool pad_guess_has_named_buttons(const struct device_info *info) {
    return info->has_key[BTN_SOUTH] && info->has_key[BTN_START] &&
           device_count_keys(info, BTN_SOUTH, BTN_START) <= BTN_START - BTN_SOUTH;
}

// Pads for Android are numbered so that the kernel's names come out right. They report their
// triggers as an accelerator and a brake.
static bool is_for_android(const struct device_info *info) {
    return info->has_key[BTN_SOUTH] && info->has_key[BTN_START] && device_has_axis(info, ABS_GAS) &&
           device_has_axis(info, ABS_BRAKE);
}

// Pads that follow the Xbox's numbering have ten or eleven buttons, two sticks, two triggers and a
// hat.
static bool is_numbered_like_xbox(const struct device_info *info) {
    int buttons = device_count_keys(info, BTN_SOUTH, BTN_THUMBR);
    bool has_all_axes = device_has_axis(info, ABS_HAT0X);
    for (int axis = ABS_X; axis <= ABS_RZ; axis++) {
        has_all_axes &= device_has_axis(info, axis);
    }
    return has_all_axes && info->has_key[BTN_C] && (buttons == 10 || buttons == 11);
}

// Encoder boards number their buttons, and label the ninth select and the tenth start. A board
// with fewer gives its last ones to start and coin, once it has the two that games need.
static int numbered_button(const struct device_info *info, enum control control) {
    int codes[10] = {0};
    int wanted = is_numbered_like_xbox(info) ? 8 : COUNT_OF(codes);
    int count = 0;
    for (int code = BTN_MISC; code < KEY_CNT && count < wanted; code++) {
        bool is_direction = code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT;
        if (info->has_key[code] && !is_direction) {
            codes[count++] = code;
        }
    }
    bool has_start = count > 2;
    bool has_coin = count > 7;
    if (control == CONTROL_START) {
        return has_start ? codes[count - 1] : 0;
    }
    if (control == CONTROL_COIN) {
        return has_coin ? codes[count - 2] : 0;
    }
    int index = (int)control - CONTROL_BUTTON1;
    return index < count - has_start - has_coin ? codes[index] : 0;
}

static int named_button(const struct device_info *info, enum control control) {
    int code = named_buttons[control - CONTROL_BUTTON1];
    // The first Xbox's pad has a black and a white button in place of shoulder buttons.
    if (!info->has_key[code] && (code == BTN_TL || code == BTN_TR)) {
        return code == BTN_TL ? BTN_C : BTN_Z;
    }
    // Pads for Android may send the key for Back in place of Select.
    return !info->has_key[code] && code == BTN_SELECT ? KEY_BACK : code;
}

struct binding pad_guess(const struct device_info *info, enum control control) {
    struct binding binding = {0};
    bool is_named = pad_guess_has_named_buttons(info);
    if (control <= CONTROL_RIGHT) {
        for (int i = 0; i < COUNT_OF(directions[0]); i++) {
            binding_add(&binding, directions[control][i]);
        }
        if (is_named && device_count_keys(info, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY4) == 4) {
            binding_add_key(&binding, xpad_directions[control]);
        }
    } else if (is_named || is_for_android(info)) {
        binding_add_key(&binding, named_button(info, control));
    } else {
        binding_add_key(&binding, numbered_button(info, control));
        // Fifteen buttons may be numbered either way. Each way leaves the other's two unused.
        if (control >= CONTROL_START && device_count_keys(info, BTN_SOUTH, BTN_THUMBR) == 15) {
            binding_add_key(&binding, named_button(info, control));
        }
    }
    return binding;
}
