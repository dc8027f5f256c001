#include "input/defaults.h"

#include <glib.h>
#include <libevdev/libevdev.h>
#include <string.h>

// Each player's keys are in the order of enum control.
static const int layouts[][MAX_PLAYERS][CONTROL_COUNT] = {
    [LAYOUT_MAME] = {{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE,
                      KEY_LEFTSHIFT, KEY_Z, KEY_X, KEY_1, KEY_5},
                     {KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_Q, KEY_W, KEY_I, KEY_K, KEY_2,
                      KEY_6}},
    [LAYOUT_DESKTOP] = {{KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, KEY_F, KEY_G, KEY_H, KEY_R, KEY_T,
                         KEY_1, KEY_5},
                        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ENTER,
                         KEY_RIGHTSHIFT, KEY_SLASH, KEY_DOT, KEY_COMMA, KEY_M, KEY_2, KEY_6}},
};

static const struct source joystick_directions[][3] = {
    [CONTROL_UP] = {{EV_ABS, ABS_Y, -1}, {EV_ABS, ABS_HAT0Y, -1}, {EV_KEY, BTN_DPAD_UP, 0}},
    [CONTROL_DOWN] = {{EV_ABS, ABS_Y, 1}, {EV_ABS, ABS_HAT0Y, 1}, {EV_KEY, BTN_DPAD_DOWN, 0}},
    [CONTROL_LEFT] = {{EV_ABS, ABS_X, -1}, {EV_ABS, ABS_HAT0X, -1}, {EV_KEY, BTN_DPAD_LEFT, 0}},
    [CONTROL_RIGHT] = {{EV_ABS, ABS_X, 1}, {EV_ABS, ABS_HAT0X, 1}, {EV_KEY, BTN_DPAD_RIGHT, 0}},
};

// These are buttons 1 to 6, start and coin, on a pad that names its buttons.
static const int pad_buttons[] = {BTN_SOUTH, BTN_EAST, BTN_X,     BTN_Y,
                                  BTN_TL,    BTN_TR,   BTN_START, BTN_SELECT};

static void add_key(struct binding *binding, int code) {
    if (code) {
        binding_add(binding, (struct source){EV_KEY, code, 0});
    }
}

enum key_layout defaults_key_layout(const struct settings *settings, bool in_window) {
    bool desktop = settings->cabinet.keyboard == KEYBOARD_DESKTOP ||
                   (in_window && settings->cabinet.keyboard == KEYBOARD_AUTO);
    return desktop ? LAYOUT_DESKTOP : LAYOUT_MAME;
}

void defaults_add_keys(enum key_layout layout, int player, enum control control,
                       struct binding *binding) {
    add_key(binding, layouts[layout][player][control]);
}

// Encoder boards number their buttons, and label the ninth select and the tenth start. A board
// with fewer gives its last ones to start and coin, once it has the two that games need.
static int numbered_button(const struct device_info *info, enum control control) {
    int codes[10] = {0};
    int count = 0;
    for (int code = BTN_MISC; code < KEY_CNT && count < COUNT_OF(codes); code++) {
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

void defaults_add_joystick(const struct device_info *info, enum control control,
                           struct binding *binding) {
    if (control <= CONTROL_RIGHT) {
        for (int i = 0; i < COUNT_OF(joystick_directions[0]); i++) {
            binding_add(binding, joystick_directions[control][i]);
        }
    } else if (info->has_key[BTN_SOUTH] && info->has_key[BTN_START] && !info->has_key[BTN_C]) {
        // A pad with BTN_C is one that the kernel has merely numbered from BTN_SOUTH on.
        add_key(binding, pad_buttons[control - CONTROL_BUTTON1]);
    } else {
        add_key(binding, numbered_button(info, control));
    }
}

void defaults_add_pointer(enum control control, struct binding *binding) {
    static const int buttons[CONTROL_COUNT] = {[CONTROL_BUTTON1] = BTN_LEFT,
                                               [CONTROL_BUTTON2] = BTN_RIGHT,
                                               [CONTROL_BUTTON3] = BTN_MIDDLE};
    add_key(binding, buttons[control]);
}

bool defaults_override(const struct optional_binding *setting, struct binding *binding) {
    if (setting->is_set) {
        *binding = setting->binding;
    }
    return setting->is_set;
}

char *defaults_key_cap(const struct settings *settings, enum key_layout layout, int player,
                       enum control control) {
    static const char *const caps[KEY_CNT] = {
        [KEY_UP] = "↑",  [KEY_DOWN] = "↓",  [KEY_LEFT] = "←",  [KEY_RIGHT] = "→",
        [KEY_DOT] = ".", [KEY_COMMA] = ",", [KEY_SLASH] = "/", [KEY_RIGHTSHIFT] = "Shift",
    };
    struct binding binding = {0};
    defaults_add_keys(layout, player, control, &binding);
    defaults_override(&settings->players[player].bindings[control], &binding);
    for (int i = 0; i < binding.count; i++) {
        struct source source = binding.sources[i];
        const char *name = libevdev_event_code_get_name(source.type, source.code);
        if (!name || !g_str_has_prefix(name, "KEY_")) {
            continue;
        }
        if (caps[source.code]) {
            return g_strdup(caps[source.code]);
        }
        char *cap = g_ascii_strdown(name + strlen("KEY_"), -1);
        cap[0] = g_ascii_toupper(cap[0]);
        return cap;
    }
    return NULL;
}
